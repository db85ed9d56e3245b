# yaml-language-server: $schema=game.schema.json
name: Percentile
credit: The roll-under mechanic of the Basic Roleplaying family of games, with names and lists of our own.
about:
  - Advantage doubles the number to roll under, and disadvantage halves it.
values:
  - names: [STR, CON, SIZ, INT, POW, DEX, CHA]
    min: 1
    max: 50
    default: 10
    start: [15, 13, 13, 11, 11, 9, 9]
    modifier: "@score * 5"
ranks: { max: 200, start: [70, 60, 60, 50, 50, 40, 40] }
skills:
  {
    Brawl: 25,
    Climb: 30,
    Dodge: 20,
    First Aid: 30,
    Listen: 25,
    Lore: 10,
    Melee: 20,
    Persuade: 15,
    Repair: 15,
    Ride: 10,
    Shoot: 15,
    Spot: 25,
    Stealth: 10,
    Swim: 25,
    Track: 10,
  }
counters:
  Health: { max: ceil((@CON + @SIZ) / 2) }
rolls:
  check:
    let: { chance: "@value + @skill + @bonus", ease: "(@advantage > 0) - (@disadvantage > 0)" }
    dice: 1d100
    under: if(@ease > 0, 2 * @chance, if(@ease < 0, ceil(@chance / 2), @chance))
    outcomes:
      - { when: target <= 0, name: Failure, kind: failure }
      - { when: total = 1 or total <= round(target / 20), name: Critical, kind: critical }
      - { when: total = 100 or total >= 101 - round((100 - target) / 20), name: Fumble, kind: fumble }
      - { when: total >= 96 or (total > target and total > 5), name: Failure, kind: failure }
      - { when: total <= round(target / 5), name: Special, kind: success }
      - { name: Success, kind: success }
attack: { roll: check, hits: [critical, success] }
turns: { by: "@DEX" }
