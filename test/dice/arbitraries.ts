import fc from 'fast-check';

const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(''));
const modifier = fc.constantFrom(
  'kh2',
  'kl1',
  'k1',
  'dh1',
  'dl1',
  'r=1',
  'ro<3',
  'ro>1',
  'min2',
  'max2',
  '!=3',
  '!=1',
  '!!=3',
  '!!=1',
);

const pools = joined(
  fc.integer({ min: 0, max: 3 }),
  fc.constantFrom('d2', 'd3', 'd4', 'dF'),
  fc.array(modifier, { maxLength: 3 }).map((modifiers) => modifiers.join('')),
  fc.constantFrom('', '', '>=2', '<3', '>=3f1', '>1f<3'),
);

const term = fc.oneof(pools, fc.constantFrom('1', '2.5', '-3'));

export const expressions = fc.oneof(
  pools,
  joined(term, fc.constantFrom('+', '-', '*'), term),
  joined(fc.constantFrom('(', '-('), term, fc.constantFrom('+', '-'), term, fc.constantFrom(')/2', ')*2')),
);
