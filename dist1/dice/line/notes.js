import { DICE } from './words.js';
const setOf = (words) => new Set(words.split(/\s+/));
/** Wherever these are, they may be asking for something. */
const INSTRUCTIONS = setOf(`plus minus times twice thrice double doubled triple half halve halved divide divided
  multiply multiplied subtract keep keeping drop dropping highest lowest reroll rerolling explode exploding dis`);
/** However it is spelt or shortened. */
const ADVANTAGE = /^(?:adv(?!anc|ent|ers|[io])|disad)/;
/** These may be when they come straight after the roll. Some are other bots' modifiers. */
const OPENERS = setOf(`add and or less more over under above below best worst high low crit critical min max maximum
  maximised maximized average round rounded repeat sort sorted count success successes hits target vs versus dc dr ac tn
  mod modifier bonus penalty prof proficiency one two three four five six seven eight nine ten
  ea ie ir rr ra mi ma cs cf sa sd kh kl dh dl ro`);
const ABILITIES = setOf(`str dex con int wis cha agi strength dexterity constitution intelligence wisdom charisma
  agility`);
/** After a saved roll's name, any word but these may be the rest of a longer name. */
export const mightBeName = (text) => !/^(?:to|at|on|for|against) /.test(text);
const ARITHMETIC = /[\p{N}+*/=<>≤≥@^%]|(?<!\p{L})-(?! +\p{L})/u;
/** Whether words that follow a roll, with no `#` before them, could be meant to change it. `text` is in lower case. */
export function mightBeRoll(text, { isBare, isSheetValue, isSavedRoll }) {
    if (ARITHMETIC.test(text) || DICE.test(text))
        return true;
    const words = text.replaceAll('-', '').match(/[\p{L}\p{M}]+/gu) ?? [];
    const [first = '', second = ''] = words;
    if (OPENERS.has(first === 'with' ? second : first) || /^[a-z]$/.test(text))
        return true;
    if (words.some((word) => INSTRUCTIONS.has(word) || ADVANTAGE.test(word)))
        return true;
    const name = words.join(' ');
    if (ABILITIES.has(name) || isSavedRoll(name))
        return true;
    if (!isBare || name === '')
        return false;
    return words.some((word) => ABILITIES.has(word)) || isSheetValue(name.replace(/ (?:check|roll)$| /g, ''));
}
