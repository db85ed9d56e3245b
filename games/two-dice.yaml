# yaml-language-server: $schema=game.schema.json
name: Two Dice
credit: >-
  Based on Dungeon World by Sage LaTorra and Adam Koebel, under the Creative Commons Attribution 3.0 Unported license
  (http://creativecommons.org/licenses/by/3.0/). Only its rolls are here, under other names, with advantage added.
about:
  - Help is a bonus of 1, and interference one of -2. Health starts as 8 + CON; enter your class's own.
values:
  - names: [STR/Strength, DEX/Dexterity, CON/Constitution, INT/Intelligence, WIS/Wisdom, CHA/Charisma]
    min: 1
    max: 18
    default: 10
    start: [16, 15, 13, 12, 9, 8]
    modifier: { by: "@score", table: { 1: -3, 4: -2, 6: -1, 9: 0, 13: 1, 16: 2, 18: 3 } }
  - { names: [Armor], max: 6, rolled: false }
counters:
  Health: { max: 8 + @CON }
  XP: { start: 0 }
rolls:
  move:
    dice: 2d6 + @value
    advantage: 3d6kh2 + @value
    disadvantage: 3d6kl2 + @value
    outcomes:
      - { when: total >= 10, name: Success, kind: success }
      - { when: total >= 7, name: At a cost, kind: partial }
      - { name: Miss, kind: failure }
  dying: { like: move, called: Last Breath }
attack: { roll: move, hits: [success, partial], less: "@Armor" }
