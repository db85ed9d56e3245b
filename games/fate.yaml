# yaml-language-server: $schema=game.schema.json
name: Fate
credit: >-
  This work is based on Fate Core System and Fate Accelerated Edition (found at http://www.faterpg.com/), products of Evil
  Hat Productions, LLC, developed, authored, and edited by Leonard Balsera, Brian Engard, Jeremy Keller, Ryan Macklin,
  Mike Olson, Clark Valentine, Amanda Valentine, Fred Hicks, and Rob Donoghue, and licensed for our use under the Creative
  Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).
about:
  - Use the six approaches or the skills, and leave the others at 0. Turns go by Quick or Notice, whichever is higher.
values:
  - {
      names: [Careful, Clever, Flashy, Forceful, Quick, Sneaky],
      min: -2,
      max: 8,
      default: 0,
      start: [3, 2, 2, 1, 1, 0],
    }
  - { names: [Refresh], min: 1, max: 10, default: 3, rolled: false }
ranks: { min: -2, max: 8, default: 0 }
skills:
  [
    Athletics,
    Burglary,
    Contacts,
    Crafts,
    Deceive,
    Drive,
    Empathy,
    Fight,
    Investigate,
    Lore,
    Notice,
    Physique,
    Provoke,
    Rapport,
    Resources,
    Shoot,
    Stealth,
    Will,
    Academics,
  ]
counters:
  Fate Points: { start: "@Refresh" }
  Stress: { max: 3, start: 0 }
difficulties:
  {
    Horrifying: -4,
    Catastrophic: -3,
    Terrible: -2,
    Poor: -1,
    Mediocre: 0,
    Average: 1,
    Fair: 2,
    Good: 3,
    Great: 4,
    Superb: 5,
    Fantastic: 6,
    Epic: 7,
    Legendary: 8,
  }
rolls:
  action:
    dice: 4dF + @value + @skill
    ladder: true
    outcomes:
      - { when: margin >= 3, name: Success with style, kind: critical }
      - { when: margin >= 1, name: Success, kind: success }
      - { when: margin = 0, name: Tie, kind: tie }
      - { name: Failure, kind: failure }
    pushes:
      - { name: Invoke +2, total: total + 2, times: 10, cost: { Fate Points: 1 } }
      - { name: Invoke to reroll, times: 10, cost: { Fate Points: 1 } }
turns: { by: "max(@Quick, @Notice)" }
