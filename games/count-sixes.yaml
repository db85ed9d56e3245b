# yaml-language-server: $schema=game.schema.json
name: Count Sixes
credit: The dice-pool mechanic known from the Year Zero family of games, with names and lists of our own.
about:
  - A bonus is dice of gear, and a negative one takes dice away. A difficulty is the number of sixes needed.
values:
  - { names: [Strength, Agility, Wits, Empathy], min: 1, max: 5, default: 2, start: [4, 4, 3, 3] }
ranks: { max: 5, start: [3, 2, 2, 1, 1, 1] }
skills:
  Strength: [Brawl, Endure, Lift]
  Agility: [Move, Shoot, Sneak]
  Wits: [Craft, Notice, Survive]
  Empathy: [Heal, Persuade, Sense]
counters:
  Health: { max: ceil((@Strength + @Agility) / 2) + 1, rest: full }
  Resolve: { max: ceil((@Wits + @Empathy) / 2) + 1, rest: full }
switches:
  Locked Ones: { default: true, about: A push leaves the ones as well as the sixes. }
rolls:
  body:
    dice: (max(1, @value + @skill + min(0, @bonus)))d6>=6[own] + (@bonus)d6>=6[gear]
    target: 1
    tags:
      - { name: Harm to gear, count: (pushes > 0) * count(gear = 1) }
    pushes:
      - { name: Push, keep: face = 6 or (face = 1 and @LockedOnes), cost: { Health: count(own = 1) } }
  mind:
    like: body
    for: [Wits, Craft, Notice, Survive, Empathy, Heal, Persuade, Sense]
    pushes:
      - { name: Push, keep: face = 6 or (face = 1 and @LockedOnes), cost: { Resolve: count(own = 1) } }
attack: { roll: body, hits: [success] }
turns: { by: 1d10, first: lowest }
