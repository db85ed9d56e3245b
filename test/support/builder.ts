import { buttonsOf, menusOf } from './people.ts';

/** A player at one private message, who counts each press, menu and form. */
export async function tapping(person, line) {
  let last = await person.run(line);
  const { message } = last;
  const posted = last.messages.filter(({ onlyFor }) => !onlyFor);
  async function step(act) {
    last = await act();
    player.steps++;
    posted.push(...last.messages.filter((each) => !each.onlyFor && !posted.includes(each)));
    return last;
  }
  const player = {
    message,
    /** What the channel has got. */
    posted,
    steps: 0,
    options: () => menusOf(message).flatMap(({ options }) => options.map(({ label }) => label)),
    can: (label) => buttonsOf(message).some((each) => each.label === label && !each.disabled),
    press: (label) => step(() => person.press(message, label)),
    choose: (...labels) => step(() => person.choose(message, ...labels)),
    submit: (values) => step(() => last.submit(values)),
    /** On whatever the last step brought up, such as a question. */
    answer: (label) => step(() => last.press(label)),
    /** Each is a label, or a list of them for one menu. */
    async chooseAll(...choices) {
      for (const choice of choices) await player.choose(...[choice].flat());
    },
  };
  return player;
}
