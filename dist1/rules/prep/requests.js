import { readLine } from '../../dice/index.js';
import { LIMITS } from '../../text/limits.js';
import { code, isLongerThan, quote } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { choiceRule, switchRule } from '../house-rules.js';
import { labelled, lineName, writeLabelled } from './lines.js';
// Lore and traps, as a library keeps them.
const SKILL = { skill: 'skill|check|save|roll', ability: 'ability' };
const needsSkill = () => refuse('invalid', `Say what they roll, with a line such as ${code('Skill: Perception')}.`);
export function readLore(text) {
    const { values, rest } = labelled(text, { ...SKILL, topic: 'topic' });
    // Each line keeps its number, for a refusal to name.
    const scale = rest.map((line, index) => '\n'.repeat(line.number - (rest[index - 1]?.number ?? 1)) + line.text);
    return { ...values, topic: withinNote(values.topic), skill: values.skill ?? needsSkill(), scale: scale.join('') };
}
export const writeLore = ({ skill, ability, topic, scale }) => [...writeLabelled({ Topic: topic, Skill: skill, Ability: ability }), scale].join('\n').trim();
function withinNote(text) {
    if (text && isLongerThan(text, LIMITS.note))
        refuse('limit', `${quote(text)} can be ${LIMITS.note} characters at most.`);
    return text;
}
const hiddenRule = switchRule('Hidden', '', 'off');
const visibilityRule = choiceRule('Visibility', '', ['public'], ['gm'], ['blind']);
export function readTrap(text) {
    const { values, rest } = labelled(text, {
        ...SKILL,
        rating: 'dr|dc|difficulty|rating',
        damage: 'damage',
        hidden: 'hidden',
        visibility: 'visibility',
        note: 'note',
    });
    if (rest[0])
        refuse('invalid', `${lineName(rest[0])} should start with Skill, Ability, DR, Hidden, Visibility, Damage or Note.`);
    if (values.damage)
        readLine(values.damage, { saved: [] });
    return {
        ...values,
        skill: values.skill ?? needsSkill(),
        note: withinNote(values.note),
        hidden: 'hidden' in values && hiddenRule.read(values.hidden ?? 'on', 'off') === 'on',
        visibility: values.visibility ? visibilityRule.read(values.visibility, 'public') : undefined,
    };
}
export const writeTrap = ({ skill, ability, rating, hidden, visibility, damage, note }) => writeLabelled({
    Skill: skill,
    Ability: ability,
    DR: rating,
    Hidden: hidden && 'yes',
    Visibility: visibility !== 'public' && visibility,
    Damage: damage,
    Note: note,
}).join('\n');
