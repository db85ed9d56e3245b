# yaml-language-server: $schema=game.schema.json
name: Forged in the Dark
credit: >-
  This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of One Seven Design,
  developed and authored by John Harper, and licensed for our use under the Creative Commons Attribution 3.0 Unported
  license (http://creativecommons.org/licenses/by/3.0/).
about:
  - Each advantage or point of bonus is one more die. To resist, check Insight, Prowess or Resolve.
ranks: { max: 4, start: [2, 2, 1, 1, 1] }
derived:
  Insight: (@Hunt > 0) + (@Study > 0) + (@Survey > 0) + (@Tinker > 0)
  Prowess: (@Finesse > 0) + (@Prowl > 0) + (@Skirmish > 0) + (@Wreck > 0)
  Resolve: (@Attune > 0) + (@Command > 0) + (@Consort > 0) + (@Sway > 0)
skills: [Hunt, Study, Survey, Tinker, Finesse, Prowl, Skirmish, Wreck, Attune, Command, Consort, Sway]
counters:
  Stress: { max: 9, start: 0 }
  Trauma: { max: 4, start: 0 }
  Harm: { max: 4, start: 0 }
rolls:
  action:
    let: { pool: "@value + @skill + @bonus + @advantage - @disadvantage" }
    dice: if(@pool > 0, (@pool)d6kh1, 2d6kl1)
    outcomes:
      - { when: "@pool > 0 and count(rolled = 6) >= 2", name: Critical, kind: critical }
      - { when: total = 6, name: Success, kind: success }
      - { when: total >= 4, name: Partial success, kind: partial }
      - { name: Bad outcome, kind: failure }
  resistance:
    like: action
    for: [Insight, Prowess, Resolve]
    outcomes:
      - { when: "@pool > 0 and count(rolled = 6) >= 2", name: Clear 1 stress, kind: critical }
      - { when: total = 6, name: No stress, kind: success }
      - { name: Take stress, kind: partial }
    tags:
      - { name: Stress, count: 6 - total }
