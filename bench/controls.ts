import { once } from 'node:events';

export const controlsOf = ({ components }) => components.flatMap((row) => row.components);

/**
 * The first menu whose id starts with `route`, and what to choose in it: the option whose label starts with `label`, or
 * else as few of the first as it takes.
 */
export function choiceIn(messages, route = '', label = '') {
  for (const message of messages) {
    for (const { custom_id, options = [], min_values } of controlsOf(message)) {
      const values = options.filter((option) => option.label.startsWith(label)).map(({ value }) => value);
      if (custom_id.startsWith(route) && values.length > 0) return [message, custom_id, values.slice(0, min_values)];
    }
  }
  throw new Error(`No menu ${route} offers ${label || 'anything'}`);
}

export const canPress = ({ messages }, label) =>
  messages.flatMap(controlsOf).some((control) => control.label === label && !control.disabled);

/** What a builder's last form needs. */
export const blanksOf = ({ exchange }, name) =>
  Object.fromEntries(
    exchange.form.components.map(({ component: { custom_id } }) => [custom_id, custom_id === 'name' ? name : '9']),
  );

/** The first option of each of a form's menus. */
export const firstsOf = ({ exchange }) =>
  Object.fromEntries(
    exchange.form.components.flatMap(({ component: { custom_id, options } }) =>
      options ? [[custom_id, [options[0].value]]] : [],
    ),
  );

/** Labels would otherwise grow with each step of one message. */
export const called = (label, outcome) => ({ ...outcome, label });

/** A message may follow the answer, and Discord's 50 requests a second can hold it back. */
export async function firstAmong(standIn, messages, isIt) {
  while (!messages.some(isIt)) {
    const [next] = await once(standIn, 'message', { signal: AbortSignal.timeout(20_000) }).catch(() => {
      throw new Error(`What the next step needs did not follow: ${messages.map(({ content }) => content).join('\n')}`);
    });
    messages.push(next);
  }
  return messages.find(isIt);
}

/** The message with a button or a menu. */
export const holderAmong = (standIn, messages, isIt) =>
  firstAmong(standIn, messages, (message) => controlsOf(message).some(isIt));
