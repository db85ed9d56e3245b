import { controlsOf } from './people.ts';

export const routeOf = ({ custom_id }) => custom_id?.split(':')[0];

/** These lead somewhere else with each option. Of any other menu, the first option stands for the rest. */
const TURNERS = ['sheet-page', 'help-topic'];

const usesOf = (message) =>
  controlsOf(message)
    .filter(({ disabled }) => !disabled)
    .flatMap((control) => {
      const { custom_id, options, min_values, label } = control;
      const route = routeOf(control);
      const choosing = (some) => (person) =>
        person.chooseIds(
          message,
          custom_id,
          some.map(({ value }) => value),
        );
      if (!options) return { key: `${route} ${label}`, use: (person) => person.pressId(message, custom_id) };
      if (!TURNERS.includes(route)) return { key: route, use: choosing(options.slice(0, min_values)) };
      return options.map((option) => ({ key: `${route} ${option.value}`, use: choosing([option]) }));
    });

/**
 * Uses each kind of button and menu that can be reached in private from `line`, starting afresh for each. Forms are
 * sent with `typed`, and the first option of any menu. Returns every outcome.
 */
export async function tour(person, line, typed = {}) {
  const outcomes = [];
  const tried = new Set();
  const paths = [[]];
  for (const path of paths) {
    let [outcome, uses] = [undefined, []];
    for (const key of [undefined, ...path]) {
      outcome = await (key ? uses.find((each) => each.key === key)?.use(person) : person.run(line));
      if (!outcome) break;
      outcomes.push(outcome);
      if (outcome.form) {
        const firsts = Object.entries(outcome.formOptions).map(([input, [first]]) => [input, first]);
        outcome = await outcome.submit({ ...Object.fromEntries(firsts), ...typed });
        outcomes.push(outcome);
      }
      uses = outcome.messages.filter(({ onlyFor }) => onlyFor === person.id).flatMap(usesOf);
    }
    for (const { key } of outcome ? uses : []) {
      if (!tried.has(key)) paths.push([...path, key]);
      tried.add(key);
    }
  }
  return outcomes;
}

/** The kinds of button and menu that did something in these outcomes. */
export const routesUsed = (game, outcomes) => [
  ...new Set(outcomes.filter((each) => !game.refusalOf(each)).map(({ exchange }) => routeOf(exchange.payload.data))),
];
