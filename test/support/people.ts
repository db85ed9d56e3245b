import { defaultsOf } from '../../src/standin/message-rules.ts';
import { snowflake } from '../../src/standin/world.ts';

export function textOf({ content, embeds }) {
  const inEmbeds = embeds.flatMap(({ title, description, fields = [], author, footer }) => [
    author?.name,
    title,
    description,
    ...fields.flatMap(({ name, value }) => [name, value]),
    footer?.text,
  ]);
  return [content, ...inEmbeds].filter(Boolean).join('\n');
}

export const controlsOf = (message) => message?.components.flatMap((row) => row.components) ?? [];
export const buttonsOf = (message) => controlsOf(message).filter(({ type }) => type === 2);
export const menusOf = (message) => controlsOf(message).filter(({ type }) => type === 3);
const labelsOf = (menu) => menu.options.map(({ label }) => label);

/** All that a reader could learn from a message. */
export function everythingOf(message) {
  const inControls = controlsOf(message).flatMap(({ label, placeholder, options = [] }) => [
    label,
    placeholder,
    ...options.flatMap(({ label, value, description }) => [label, value, description]),
  ]);
  return [textOf(message), ...inControls].filter(Boolean).join('\n');
}

/** The one of `items` with exactly this label, else the first whose label starts with it or matches it. */
const labelled = (items, wanted) =>
  items.find(({ label }) => label === wanted) ??
  items.find(({ label }) => (wanted instanceof RegExp ? label.search(wanted) >= 0 : label.startsWith(wanted)));

/** Each option of the enabled menus, with where it is. */
const offersOf = (messages) =>
  messages.flatMap((message) =>
    menusOf(message)
      .filter(({ disabled }) => !disabled)
      .flatMap((menu) => menu.options.map(({ label }) => ({ label, menu, message }))),
  );

function requireLabelled(items, wanted) {
  const found = labelled(items, wanted);
  if (!found) throw new Error(`No ${wanted} option among: ${items.map(({ label }) => label).join(' | ') || 'none'}`);
  return found;
}

function chooseAmong(offers, labels, person) {
  const { menu, message } = requireLabelled(offers, labels[0]);
  const values = labels.map((label) => requireLabelled(menu.options, label).value);
  return person.chooseIds(message, menu.custom_id, values);
}

/** A form's menu takes values or labels. Anything else is sent as it is, as a value that was never offered. */
function answerTo(input, given) {
  if (input.type !== 3 || given === undefined) return given;
  const { options } = input;
  const valueFor = (wanted) => {
    const exact = options.find(({ label }) => label === wanted) ?? options.find(({ value }) => value === wanted);
    return (exact ?? labelled(options, wanted))?.value ?? String(wanted);
  };
  return [given].flat().map(valueFor);
}

/** What came of one interaction. `settled` resolves once the bot has sent all that it is going to. */
async function outcomeOf(person, begin) {
  const { standIn, settled } = person.world;
  const messages = new Set();
  const collect = (message) => messages.add(message);
  standIn.on('message', collect);
  const exchange = await begin().answered;
  await settled(exchange);
  standIn.off('message', collect);
  const all = [...messages];
  const joined = (some) => some.map(textOf).join('\n');
  const holding = (label) => all.find((message) => buttonsOf(message).some((each) => each.label === label));
  const atFirst = all.flatMap((message) =>
    buttonsOf(message).map(({ label, custom_id }) => ({ message, label, custom_id })),
  );
  const offeredAtFirst = offersOf(all);
  const inputs = exchange.form?.components.map(({ component }) => component) ?? [];
  return {
    exchange,
    messages: all,
    /** The answer itself, which later edits keep up to date. */
    message: exchange.original,
    /** The first public message that this made, or else touched. */
    posted: all.find(({ id, onlyFor }) => !onlyFor && id > exchange.id) ?? all.find(({ onlyFor }) => !onlyFor),
    text: joined(all),
    publicText: joined(all.filter(({ onlyFor }) => !onlyFor)),
    privateText: joined(all.filter(({ onlyFor }) => onlyFor)),
    files: all.flatMap(({ files }) => files),
    buttons: all.flatMap(buttonsOf).map(({ label }) => label),
    menus: all.flatMap(menusOf),
    options: all.flatMap(menusOf).flatMap(labelsOf),
    form: exchange.form,
    formValues: Object.fromEntries(
      inputs.map((input) => [input.custom_id, input.type === 3 ? defaultsOf(input) : input.value]),
    ),
    formOptions: Object.fromEntries(
      inputs.filter(({ type }) => type === 3).map((menu) => [menu.custom_id, labelsOf(menu)]),
    ),
    /** A button that has gone since is pressed as on a screen that has fallen behind. */
    press(label, presser = person) {
      const gone = !holding(label) && atFirst.find((each) => each.label === label);
      return gone ? presser.pressId(gone.message, gone.custom_id) : presser.press(holding(label), label);
    },
    /** So is an option that has gone since. */
    choose: (...labels) => chooseAmong([...offersOf(all), ...offeredAtFirst], labels, person),
    submit(values = {}) {
      const answers = inputs.map((input) => [input.custom_id, answerTo(input, values[input.custom_id])]);
      return outcomeOf(person, () => person.visitor.submit(exchange, Object.fromEntries(answers)));
    },
  };
}

export class Person {
  constructor(world, user, channel) {
    Object.assign(this, { world, user, channel, id: user.id, visitor: world.standIn.visit(user, channel) });
  }

  in(channel) {
    return new Person(this.world, this.user, channel);
  }

  run(line, values) {
    return outcomeOf(this, () => this.visitor.run(line, values));
  }

  press(message, label) {
    const button = buttonsOf(message).find((each) => each.label === label);
    if (!button) throw new Error(`No ${label} button on: ${message && textOf(message)}`);
    return this.pressId(message, button.custom_id);
  }

  pressId(message, customId) {
    return outcomeOf(this, () => this.visitor.press(message, customId));
  }

  choose(message, ...labels) {
    return chooseAmong(offersOf([message]), labels, this);
  }

  chooseIds(message, customId, values) {
    return outcomeOf(this, () => this.visitor.choose(message, customId, values));
  }

  runOn(message, name) {
    return outcomeOf(this, () => this.visitor.runOn(message, name));
  }

  async suggestions(line, focused) {
    const { choices } = await this.visitor.suggest(line, focused).answered;
    return choices.map(({ name }) => name);
  }
}

/** A server with one channel and the usual people in it. */
export function populate(world) {
  const guildId = '200000000000000002';
  world.standIn.guildIds.add(guildId);
  const newChannel = (fields) => ({ id: snowflake(), name: 'general', guildId, ...fields });
  const channel = newChannel();
  const person = (name, fields) => new Person(world, { id: snowflake(), name, ...fields }, channel);
  return {
    guildId,
    channel,
    newChannel,
    newThread: () => newChannel({ parentId: channel.id }),
    person,
    gm: person('gm'),
    p1: person('p1'),
    p2: person('p2'),
    p3: person('p3'),
    stranger: person('stranger'),
    moderator: person('moderator', { managesChannels: true }),
  };
}

/** Presses a button in the Roll options of what an outcome posted. */
export const viaOptions = async ({ posted }, label, person) =>
  (await person.runOn(posted, 'Roll options')).press(label);

/** A roll's text without the small line of reasons. */
export const resultOf = ({ content }) => content.replace(/\n-# .*$/, '');
