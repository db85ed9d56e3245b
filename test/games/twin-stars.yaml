name: Twin Stars
credit: Written from docs/games.md, to test that page.
about:
  - Roll a bright d12 and a dark one. Whichever is higher colours the result.
values:
  - { names: [Might, Finesse, Presence, Knowledge], min: -1, max: 3, default: 0 }
  - { names: [Level], min: 1, max: 10, rolled: false }
ranks: { max: 2, words: { trained: 1, master: 2 } }
skills:
  Might: [Climb, Smash]
  Finesse: [Hide, Shoot]
  Presence: [Charm, Command]
  Knowledge: [Recall, Track]
derived:
  Tier: { by: "@Level", table: { 1: 1, 2: 2, 5: 3, 8: 4 } }
counters:
  Health: { max: 5 + @Tier }
  Hope: { max: 6, start: 2 }
difficulties: { Easy: 10, Hard: 15, Dire: 20 }
rolls:
  action:
    let: { plus: "@value + @skill * @Tier" }
    dice: 1d12[bright] + 1d12[dark] + @plus
    advantage: 1d12[bright] + 1d12[dark] + 1d6 + @plus
    disadvantage: 1d12[bright] + 1d12[dark] - 1d6 + @plus
    target: 12
    outcomes:
      - { when: bright = dark, name: Stars align, kind: critical }
      - { when: margin >= 0 and bright > dark, name: Bright success, kind: success }
      - { when: margin >= 0, name: Dark success, kind: partial }
      - { when: bright > dark, name: Bright failure, kind: failure }
      - { name: Dark failure, kind: fumble }
    pushes:
      - { name: Spend hope, when: margin < 0, total: total + 2, cost: { Hope: 1 } }
turns: { by: "@Finesse" }
