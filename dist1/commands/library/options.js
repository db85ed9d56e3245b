import { referenceTo } from '../../play/characters/find.js';
import { kindText, searchLibrary } from '../../play/library/find.js';
import { PREP_KINDS } from '../../rules/prep/kinds.js';
import { required, text } from '../options.js';
export const KINDS = Object.entries(PREP_KINDS).map(([value, name]) => ({ name, value: value }));
export const kind = { type: 'text', description: 'What kind of entry', choices: KINDS };
const entries = (typed, ctx) => searchLibrary(ctx, typed, {}).map((each, _, all) => ({
    name: `${each.name} · ${kindText(each)}`,
    value: all.some((other) => other !== each && other.key === each.key) ? referenceTo(each) : each.name,
}));
export const entryName = required(text('Which entry', entries));
