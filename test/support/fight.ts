import { buttonsOf } from './people.ts';

/** A fight as its people see it: the newest turn card, and a count of their taps. */
export async function fightAt(game, line) {
  const posted = [];
  game.standIn.on('message', (message) => {
    if (!message.onlyFor && !posted.includes(message)) posted.push(message);
  });
  const hasNext = (message) => buttonsOf(message).some(({ label }) => label === 'Next');
  const fight = {
    posted,
    steps: new Map(),
    get card() {
      return posted.findLast(hasNext);
    },
    /** Such as "2 Ork 1". */
    get turn() {
      return /Round (\d+)\*\* · (.*)'s turn/.exec(fight.card.content).slice(1).join(' ');
    },
    /** One step, by one person. */
    by(person, act) {
      fight.steps.set(person, (fight.steps.get(person) ?? 0) + 1);
      return act();
    },
    press: (person, label, message = fight.card) => fight.by(person, () => person.press(message, label)),
    choose: (person, message, ...labels) => fight.by(person, () => person.choose(message, ...labels)),
    /** Opens the private panel, with an attack from the card's menu or with Act. */
    async panel(person, attack) {
      const { messages } = await (attack ? fight.choose(person, fight.card, attack) : fight.press(person, 'Act'));
      return messages.find(({ onlyFor }) => onlyFor);
    },
    async attack(person, attack, ...targets) {
      return fight.choose(person, await fight.panel(person, attack), ...targets);
    },
    async form(person, label, values) {
      const opened = await fight.press(person, label);
      return fight.by(person, () => opened.submit(values));
    },
    health: (name) => game.sheetOf(name).counters.find((counter) => counter.name === 'Health').value,
    /** A GM passes turns until it is this one. */
    async until(turn) {
      for (let left = 200; fight.turn !== turn && left > 0; left--) await game.gm.press(fight.card, 'Next');
    },
  };
  fight.started = await game.gm.run(line);
  return fight;
}
