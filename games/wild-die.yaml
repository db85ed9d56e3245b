# yaml-language-server: $schema=game.schema.json
name: Wild Die
credit: The trait-and-wild-die mechanic known from Savage Worlds, with names and lists of our own.
about:
  - An untrained skill is 0, and rolls a d4 less 2. Each wound takes 1 off. Enter Wild 0 for an extra, who has no wild die.
values:
  - { names: [Agility, Mind, Spirit, Strength, Vigor], min: 4, max: 12, die: true, start: [8, 6, 6, 6, 4] }
  - { names: [Armor], max: 10, rolled: false }
  - { names: [Wild], max: 1, default: 1, rolled: false }
ranks: { max: 12, die: true, start: [8, 6, 6, 6, 4, 4, 4] }
skills: [Athletics, Drive, Fight, Heal, Lore, Notice, Persuade, Repair, Shoot, Sneak, Survive, Threaten]
derived:
  Toughness: 2 + @Vigor / 2 + @Armor
counters:
  Wounds: { max: 4, start: 0 }
  Tokens: { start: 3 }
rolls:
  trait:
    let: { size: "max(4, @value + @skill)", plus: "-2 * (@value + @skill = 0) - min(3, @Wounds)" }
    dice: if(@Wild, max(d(@size)!!, d6!!), d(@size)!!) + @plus
    target: 4
    outcomes:
      - { when: "@Wild and all dice = 1", name: Critical failure, kind: fumble }
      - { when: margin >= 0, name: Success, kind: success }
      - { name: Failure, kind: failure }
    tags:
      - { name: Raises, count: "max(0, margin / 4)" }
    pushes:
      - { name: Spend a token, when: not (@Wild and all dice = 1), best: true, times: 10, cost: { Tokens: 1 } }
attack: { roll: trait, hits: [success], less: "@Armor" }
turns: { by: 1d54 }
