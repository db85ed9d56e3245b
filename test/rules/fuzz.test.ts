import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unlessRefused } from '../../src/text/refusal.ts';
import { PARSERS, shapesFor, textOf } from '../support/parsers.ts';

test.each(PARSERS)('$name: any input is read or refused', (parser) => {
  const sizes = fc.constantFrom(0, 0, 30, Math.min(parser.size, 2000));
  const outcomes = new Set();
  fc.assert(
    fc.property(shapesFor(parser), sizes, (shape, size) => {
      // Anything but a refusal is thrown on, and fails the test.
      outcomes.add(unlessRefused(() => [parser.read(textOf(shape, size))]) ? 'read' : 'refused');
    }),
    { numRuns: 1000 },
  );
  // Inputs that were all refused would not have got far.
  expect(outcomes).toContain('read');
});
