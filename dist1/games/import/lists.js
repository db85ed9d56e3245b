import { looksLikeHeading } from './titles.js';
import { afterHeading, holdsLines, isValue } from './vocabulary.js';
const HAS_DICE = /\dd\d|\bd\d/i;
export const hasColonAfter = (label, text) => /^ ?[:=：]/.test(text.slice(label.length));
export function belongsTo({ field, isHeaded }, phrase, vocabulary) {
    const other = vocabulary.starting(phrase);
    if (other?.field.isGear)
        return field.takes === 'phrase' || isHeaded || other.rest === '';
    const opensAnother = other && (holdsLines(other.field) || (other.rest === '' && other.field.takes === 'words'));
    if (opensAnother || looksLikeHeading(phrase) || (vocabulary.isEntry(phrase) && !HAS_DICE.test(phrase)))
        return false;
    return isHeaded || (field.takes === 'list' && !other && !/\d/.test(phrase) && !vocabulary.resembles(phrase));
}
/** Sheets list weapons and attacks under either word. One with dice is an attack. */
export function listedEntry({ id, name }, text, vocabulary) {
    if (id !== 'wields' && id !== 'attack')
        return `${name} ${text}`;
    if (vocabulary.named(text)?.isGear)
        return `Wields ${text}`;
    return `${HAS_DICE.test(text) ? 'Attack' : name} ${text}`;
}
/** In prose, "Warrior since birth" is a sentence. Only a heading, a label with its colon or a plain number is not. */
export function endsProse(text, vocabulary) {
    const { field, label = '', rest = '' } = vocabulary.starting(text) ?? {};
    if (!field)
        return afterHeading(text) !== undefined;
    const isLabelled = hasColonAfter(label, text) || /^["“„]/.test(rest);
    return isLabelled || (rest === '' && holdsLines(field)) || isValue(rest.split(/, |; /)[0] ?? '');
}
