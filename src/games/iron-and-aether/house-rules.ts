import { choiceRule, switchRule } from '../../rules/house-rules.ts';

export const rounding = choiceRule(
  'rounding',
  'What becomes of the half when a die is halved at proficiency 0.',
  ['keep', 'kept', 'half', 'none', 'exact'],
  ['down', 'round down'],
  ['up', 'round up'],
);

export const cancelling = choiceRule(
  'cancelling',
  'Any: any advantage with any disadvantage is a normal roll. Or they cancel one for one.',
  ['any', 'all'],
  ['one for one', 'one', '1 for 1', 'each'],
);

export const wounds = switchRule(
  'wounds',
  'Under 30% Health, disadvantage on skill checks; under 10%, on saves and attacks too.',
  'on',
);
