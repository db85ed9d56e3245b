import { referenceTo } from '../../play/characters/find.ts';
import { kindText, searchLibrary } from '../../play/library/find.ts';
import { PREP_KINDS, type PrepKind } from '../../rules/prep/kinds.ts';
import type { Suggest } from '../framework/command.ts';
import { required, text } from '../options.ts';

export const KINDS = Object.entries(PREP_KINDS).map(([value, name]) => ({ name, value: value as PrepKind }));

export const kind = { type: 'text', description: 'What kind of entry', choices: KINDS } as const;

const entries: Suggest = (typed, ctx) =>
  searchLibrary(ctx, typed, {}).map((each, _, all) => ({
    name: `${each.name} · ${kindText(each)}`,
    value: all.some((other) => other !== each && other.key === each.key) ? referenceTo(each) : each.name,
  }));

export const entryName = required(text('Which entry', entries));
