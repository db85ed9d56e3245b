# yaml-language-server: $schema=game.schema.json
name: Ironsworn
credit: >-
  This work is based on Ironsworn (found at www.ironswornrpg.com), created by Shawn Tomkin, and licensed for our use under
  the Creative Commons Attribution 4.0 International License (creativecommons.org/licenses/by/4.0/).
about:
  - Adds are a bonus. For a progress roll, check Progress with the track's score as the bonus.
  - Momentum below 0 cancels an action die that matches it (@cancelled, below). The outcome then goes by the stat and adds alone (@adds).
values:
  - { names: [Edge, Heart, Iron, Shadow, Wits], min: 1, max: 5, start: [3, 2, 2, 1, 1] }
counters:
  Health: { max: 5 }
  Spirit: { max: 5 }
  Supply: { max: 5 }
  Momentum: { min: -6, max: 10, start: 2 }
rolls:
  action:
    for: [Health, Spirit, Supply]
    let: { adds: "min(@value + @bonus, 10)", cancelled: "if(@Momentum < 0, 0 - @Momentum, 7)" }
    dice: min(1d6 + @value + @bonus, 10)
    against: 2d10
    outcomes:
      - { when: "count(against < if(dice = @cancelled, @adds, total)) = 2", name: Strong hit, kind: success }
      - { when: "count(against < if(dice = @cancelled, @adds, total)) = 1", name: Weak hit, kind: partial }
      - { name: Miss, kind: failure }
    tags:
      - { name: Match, when: same(against) }
      - { name: Die cancelled, when: dice = @cancelled }
    pushes:
      - name: Burn momentum
        when: count(against < @Momentum) > count(against < total)
        total: "@Momentum"
        cost: { Momentum: "@Momentum - 2" }
  progress: { like: action, called: Progress, dice: "min(@bonus, 10)", pushes: [] }
