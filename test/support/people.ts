import { snowflake } from '../../src/standin/world.ts';

export function textOf({ content, embeds }) {
  const inEmbeds = embeds.flatMap(({ title, description, fields = [] }) => [
    title,
    description,
    ...fields.flatMap(({ name, value }) => [name, value]),
  ]);
  return [content, ...inEmbeds].filter(Boolean).join('\n');
}

export const buttonsOf = (message) => message?.components.flatMap((row) => row.components) ?? [];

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
    form: exchange.form,
    formValues: Object.fromEntries(
      exchange.form?.components.map(({ component }) => [component.custom_id, component.value]) ?? [],
    ),
    /** A button that has gone since is pressed as on a screen that has fallen behind. */
    press(label, presser = person) {
      const gone = !holding(label) && atFirst.find((each) => each.label === label);
      return gone ? presser.pressId(gone.message, gone.custom_id) : presser.press(holding(label), label);
    },
    submit: (values) => outcomeOf(person, () => person.visitor.submit(exchange, values)),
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
