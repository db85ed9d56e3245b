# yaml-language-server: $schema=game.schema.json
name: 5E
credit: >-
  5E compatible. This work includes material from the System Reference Document 5.2.1 ("SRD 5.2.1") by Wizards of the
  Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution
  4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
about:
  - Health starts as if from a d8. Enter your own, as in Health 24.
  - In /roll, @DEXmod is the modifier and @DEX the score.
values:
  - names: [STR/Strength, DEX/Dexterity, CON/Constitution, INT/Intelligence, WIS/Wisdom, CHA/Charisma]
    min: 1
    max: 30
    default: 10
    start: [15, 14, 13, 12, 10, 8]
    modifier: floor((@score - 10) / 2)
  - { names: [Level], min: 1, max: 20, rolled: false }
  - { names: [AC/Armor Class], max: 30, default: 10, rolled: false }
  - { names: [Critical From], min: 15, max: 20, default: 20, rolled: false }
ranks:
  max: 2
  step: 0.5
  words: { proficient: 1, expert: 2, expertise: 2, half: 0.5 }
  start: [1, 1, 1, 1, 1, 1]
skills:
  STR: { Athletics: 0, STR Save/Strength Save: 0, Melee Attack: 1 }
  DEX: { Acrobatics: 0, Sleight of Hand: 0, Stealth: 0, DEX Save/Dexterity Save: 0, Ranged Attack: 1 }
  CON: [CON Save/Constitution Save]
  INT:
    { Arcana: 0, History: 0, Investigation: 0, Nature: 0, Religion: 0, INT Save/Intelligence Save: 0, Spell Attack: 1 }
  WIS: [Animal Handling, Insight, Medicine, Perception, Survival, WIS Save/Wisdom Save]
  CHA: [Deception, Intimidation, Performance, Persuasion, CHA Save/Charisma Save]
derived:
  Proficiency: 2 + (@Level - 1) / 4
counters:
  Health: { max: "max(@Level, 3 + @Level * (5 + @CONmod))", rest: full }
difficulties: { Very Easy: 5, Easy: 10, Medium: 15, Hard: 20, Very Hard: 25, Nearly Impossible: 30 }
rolls:
  check:
    let: { plus: "@value + floor(@skill * @Proficiency)" }
    dice: 1d20 + @plus
    advantage: 2d20kh1 + @plus
    disadvantage: 2d20kl1 + @plus
  save:
    like: check
    for: [STR Save, DEX Save, CON Save, INT Save, WIS Save, CHA Save]
  attack:
    like: check
    for: [Melee Attack, Ranged Attack, Spell Attack]
    outcomes:
      - { when: dice >= @CriticalFrom, name: Critical hit, kind: critical }
      - { when: dice = 1, name: Natural 1, kind: fumble }
      - { when: margin >= 0, name: Hit, kind: success }
      - { name: Miss, kind: failure }
  death save:
    like: check
    called: Death Save
    outcomes:
      - { when: dice = 20, name: Up with 1 Health, kind: critical }
      - { when: dice = 1, name: Two failures, kind: fumble }
      - { when: total >= 10, name: Success, kind: success }
      - { name: Failure, kind: failure }
attack: { roll: attack, hits: [critical, success], against: "@AC", critical: double dice }
conditions:
  Blinded: { advantage: [attacks against], disadvantage: [attacks], reminder: a check that needs sight fails }
  Charmed: { reminder: can't harm the charmer }
  Deafened: { reminder: a check that needs hearing fails }
  Frightened: { reminder: disadvantage in sight of the source }
  Grappled: {}
  Incapacitated: { reminder: takes no actions }
  Invisible: { advantage: [attacks], disadvantage: [attacks against] }
  Paralyzed: { advantage: [attacks against], fails: [STR Save, DEX Save], includes: [Incapacitated] }
  Petrified: { advantage: [attacks against], fails: [STR Save, DEX Save], includes: [Incapacitated] }
  Poisoned: { disadvantage: [attacks, checks] }
  Prone: { advantage: [melee against], disadvantage: [attacks, ranged against] }
  Restrained: { advantage: [attacks against], disadvantage: [attacks, DEX Save] }
  Stunned: { advantage: [attacks against], fails: [STR Save, DEX Save], includes: [Incapacitated] }
  Unconscious: { advantage: [attacks against], fails: [STR Save, DEX Save], includes: [Incapacitated, Prone] }
dying: { roll: death save, successes: 3, failures: 3, condition: Unconscious }
turns: { by: 1d20 + @DEXmod }
