# yaml-language-server: $schema=game.schema.json
name: Freeform
credit: No one's game in particular.
about:
  - A sheet is any named rolls, such as Stealth 2d6+1. A named number is added to a d20, and other rolls can use it as @Name.
open: true
rolls:
  check: { dice: 1d20 }
