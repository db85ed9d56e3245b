import type { Guide } from '../../rules/game.ts';
import { code } from '../../text/prose.ts';

export const guide: Guide = {
  source: 'iandarpg.com',
  example: 'STR 3, DEX 2.5, Warrior 5, PWS Medium, PWS Polearm, Stealth 3, Thieving Tools 2, Wields Flail, Health 30',
  entries: [
    `Abilities and skills: ${code('STR 3')}, ${code('Stealth 3')}, ${code('Thieving Tools 2')}.`,
    `Classes, the first class first: ${code('Warrior 3, Elemancer 2')}.`,
    `Choices: ${code('PWS Medium')} (or ${code('Medium 3')}, where the level gives 3), ${code('Elemancy INT')}, ${code('Gunsword uses Large')}, and a GM's ${code('Exception Stealth')}.`,
    `Unspent: ${code('SP 1')}, ${code('Background Action Points 6')}, ${code('Background Tool Points 2')}.`,
    `Defence: ${code('Armor 2')} or ${code('Heavy Armor 4')} (worn), ${code('Base Armor 2')}, ${code('Size Small')}; or directly, ${code('DEF 5')} and ${code('RaDEF 8')}.`,
    `${code('Creature')} lifts the limits to 10 and takes Weapon Skills directly: ${code('Creature, STR 8, Large 7')}. At a table, a GM enters it. A size from Tiny to Colossal needs ${code('DEF')} and ${code('RaDEF')}.`,
  ],
  rules: [
    'A check rolls a d10 for each point of proficiency and adds an ability. For a tool, the GM names the ability.',
    "Damage rolls the weapon's base die for each point of proficiency and adds STR or DEX. There is no roll to hit.",
    'At proficiency 0, one die is halved before the ability is added.',
    'One advantage sets half of the dice, rounded up, to their highest face; two set them all. Disadvantage does the same with the lowest.',
    'Action and Weapon Skills start at 1, tools at 0. One SP buys one point of an Action or Tool Skill, up to 5. Each new level brings 1 SP.',
    'Proficient Weapon Skills are 2 at level 1 and gain a point at levels 5, 9, 13 and 17. Elemancy does the same by Elemancer levels alone.',
  ],
  rulings: [
    'A total equal to the DR succeeds, and a tied contest is a tie.',
    `Partial success reaches 2 below a DR of up to 5, 3 up to 10, 4 up to 16, 5 up to 22, and 6 above. House rule: ${code('outcomes')}.`,
    `A halved die keeps its half. House rule: ${code('rounding')}.`,
    `Any advantage with any disadvantage is a normal roll. House rule: ${code('cancelling')}.`,
    'A single die with advantage is its maximum, then halved at proficiency 0. Among dice of two sizes, the d10s are fixed first.',
    'Abilities are 2 until entered. The first class decides the number of Proficient Weapon Skills: Warrior 2, Elemancer none, others 1.',
    "A Background's 6 Action and 2 Tool points are spent before SP. Any other points are a GM's award, and 6 in a skill is a GM's exception.",
    "A weapon check adds the ability named, else the weapon's own, else DEX for Archery, Firearm and Throwing and STR for the rest.",
    'Where a weapon allows STR or DEX, the higher is used. Elemancy uses the highest of INT, WIS and CHA until one is chosen.',
    'Archery, Firearm, Throwing and Elemancy meet RaDEF; the rest meet DEF. A Mechanical weapon asks once which skill it uses.',
    'Medicine Kit is never less than Medicine minus 1. A Meteor Hammer fixes its one die before advantage is counted. A save of 0 rolls no dice.',
    `Wounds give disadvantage, as in the latest edition. House rule: ${code('wounds')}.`,
    'A level adds CON and a roll of the class die, or its average rounded up. Every even level offers +1 to one ability or +0.5 to two, up to 5.',
    'A change of CON moves maximum Health by that much for each level, unless the same edit gives Health.',
    `A new character shares 14 points, from 0.5 to 4 in each ability. Rolled abilities are never rolled again. House rule: ${code('abilities')}.`,
    "The builder's spreads and suggestions are ours. Its bonuses stop at 5, and a Heritage's +1 to a save is a bonus on the roll.",
    'Money and trinkets are rolled quietly, and the money limits which armor is on offer. A higher level starts with fixed Health.',
  ],
  uncertain: [
    'Skills, weapons, saves, defence and the difficulty ladder come from the April 2023 edition. Later pages win where they differ. The size of an ability increase is the older one.',
    'The pages give both 14 and 16 points for abilities. The tools of the sample Backgrounds are left to the player.',
    'The Spectrum of Success is named on that page but not defined, so the partial band is taken from the older ladder.',
    'The catalog marks no ability for several Mechanical weapons, so they use STR. It does not say which defence Elemancy meets. Rapier stands for the swords that allow DEX.',
    `Feats, a Heritage's features that change no number, a shield's disadvantage, quality, help from allies, resistances and rolled DRs are not modelled. Use ${code('/effect add')}, ${code('bonus')} or Adjust for them.`,
  ],
};
