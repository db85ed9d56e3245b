import { file, openGame } from '../support/game.ts';

/** A table of a shipped game, at which p1 plays Ana. */
export async function tableOf(system, sheet, options) {
  const game = await openGame(options);
  await game.gm.run(`/table open system:${system}`);
  await game.p1.run(`/character create name:Ana sheet:${sheet}`);
  return game;
}

export const add = (person, text, line = '/game add') => person.run(line, { file: file('game.yaml', text) });

export const LANTERN_ROAD = `name: Lantern Road
values:
  - { names: [Grit, Wit, Grace], min: 0, max: 3, default: 1, points: 5 }
  - { names: [Armor], min: 0, max: 3, default: 0 }
skills: { Grit: [Brawl, Climb], Wit: [Lore, Notice], Grace: [Sneak] }
counters:
  Health: { max: 8 + 2 * @Grit, rest: full }
rolls:
  check:
    dice: 2d6 + @value + @skill
    advantage: 3d6kh2 + @value + @skill
    outcomes:
      - { when: all dice = 6, name: Triumph, kind: critical }
      - { when: total >= 10, name: Success, kind: success }
      - { when: total >= 7, name: At a cost, kind: partial }
      - { name: Miss, kind: failure }
attack: { roll: check, hits: [critical, success, partial], less: '@Armor' }
turns: { by: '@Grace' }
`;
