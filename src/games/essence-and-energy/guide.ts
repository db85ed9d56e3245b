import type { Guide } from '../../rules/game.ts';
import { code } from '../../text/prose.ts';

export const guide: Guide = {
  source: 'essenceandenergy.com',
  example:
    'Level 3, Mental 5, Might 4, Psyche 2, Survival 0, Intimidate (Might) total 4, One-Handed 1, Attack Sword 1d8+@Might with One-Handed, Health 24',
  entries: [
    `Level and statistics: ${code('Level 3')}, ${code('Mental 5')}.`,
    `A listed skill is expertise, and its number is its skill points: ${code('Survival 2')}. Or give its total before modifiers: ${code('Survival total 5')}.`,
    `Where a skill has several statistics, name one: ${code('Intimidate (Might) 1')}. ${code('Survival untrained')} takes expertise away.`,
    `Defence: ${code('Defends with Dodge')} (Unarmored until it is entered), ${code('Reduction 2')}, ${code('Armor Dice 2d4')}.`,
    `Unspent: ${code('Talents 6')}, ${code('Picks 7')}, ${code('Combat Picks 3')}.`,
    `${code('Psyche 5 kept')} holds points above the cap, which do not count until it rises.`,
  ],
  rules: [
    "A check is a d10 plus the skill's total. A knowledge check is the same, against one DR or a scale of them.",
    'An untrained total is half the statistic minus 1, and at least 0. An expertise total is half the statistic plus 1, plus skill points.',
    'Instincts are expertise from the start. Traits and masteries can take a total below 0.',
    'A new character picks seven expertise skills, three at most from combat and channeling. Later ones cost talents: 2 for a basic skill.',
    'Where a skill has several statistics, the one chosen with its expertise stays.',
    "An attack is a d10 plus its skill, against the target's d10 plus its defence skill. A hit rolls damage, less the target's Reduction. Bare hands deal Might.",
  ],
  rulings: [
    `A total equal to the DR succeeds, and a tied contest is a tie. Results are Success or Failure. House rule: ${code('outcomes')}.`,
    `Statistics are 2 until entered, and half of one rounds down. House rule: ${code('rounding')}.`,
    "The page's steps leave the +1 out of an expertise total and its formula has it; the formula is used.",
    'Modifiers are added after the floor of 0 on an untrained total.',
    'Skill points are capped at the lower of the statistic and level + 2. If the statistic falls, points above the cap are kept but do not count.',
    `Only the price of basic expertise is published. Other purchases ask for ${code('cost')} until the table sets them. House rule: ${code('prices')}.`,
    `Checks do not chain unless the table asks for it; then a 10 is rolled again and added, five times at most. House rule: ${code('chaining')}.`,
    `There is no advantage; use ${code('bonus')}. At a table, only a GM can correct a chosen statistic.`,
    'Turn order is d10 + Reaction. Ties go to the higher Reaction, then to chance.',
    'The attacker wins a tie. A 10 is marked critical, and what that does is for the GM to say.',
    `An attack without ${code('with')} uses Martial Arts, or Archery if it is ranged. Armor Dice take the place of the defender's d10.`,
    `Reduction counts once for each attack, and not against one that is ${code('piercing')} or uses a channeling skill. Resistance rounds down, and ${code('chaining')} covers damage too.`,
    "Conditions are only names. At 0 Health a player's character is Dying until healed, and the rest is the GM's.",
    `How much Health and Essence a rest restores is not published, so a table's first rest asks. House rule: ${code('rest')}.`,
    "A new character has 25 points or eleven d4s, with 1 to 4 in each statistic. Whoever rolls keeps the dice. The builder's spreads are ours.",
    `The multipliers for Health, Essence and Mental Health are not published, so the builder asks for the three numbers until the table sets them. House rule: ${code('pools')}.`,
    'Each level after the first adds Vitality to Health.',
  ],
  uncertain: [
    `The official skill table was not available. The list of 46 may be incomplete, and every untrained statistic is a guess. A GM corrects one with ${code('/homebrew skill')}.`,
    'Most sections are inferred, as are the uses of Might, Persona, Thievery and Vitality, and the statistics of Guts, Reaction, Stamina, Archery and Gun.',
    'One page starts Unarmored as expertise, but the skills page exempts only instincts, so it starts untrained.',
    'A species is only a name. The builder leaves out cultures, mutations, traits and equipment.',
    `Tier bonuses are entered with ${code('/effect add')}. Weapons' dice are entered as attacks. Lucky rolls and the level + 4 cap on statistics are not modelled.`,
  ],
};
