import { defineButton } from '../buttons.js';
export const APPLY = defineButton({ name: 'apply', label: 'Apply', args: ['rollId'], isMain: true });
export const ADJUST = defineButton({ name: 'adjust', label: 'Adjust…', args: ['rollId'] });
export const NEXT = defineButton({ name: 'next', label: 'Next', args: ['fightId', 'step'], isMain: true });
const ofTurn = (name, label, isMain) => defineButton({ name: `turn-${name}`, label, args: ['fightId', 'step'], isMain });
export const TURN_ATTACK = ofTurn('attack', 'Attack with…');
export const TURN_ACT = ofTurn('act', 'Act', true);
export const TURN_CHECK = ofTurn('check', 'Check');
export const TURN_HEAL = ofTurn('heal', 'Heal');
export const TURN_CONDITION = ofTurn('condition', 'Condition');
export const TURN_DAMAGE = ofTurn('damage', 'Damage');
export const TURN_SAVE = ofTurn('save', 'Save', true);
export const TURN_STABLE = ofTurn('stable', 'Stable');
export const TURN_DEAD = ofTurn('dead', 'Dead');
export const TURN_BACK = ofTurn('back', 'Back');
export const TURN_END = ofTurn('end', 'End fight');
const ofPicker = (name, label) => defineButton({ name: `pick-${name}`, label, args: ['fightId', 'step', 'characterId', 'attack', 'edge', 'made'] });
export const PICK_ATTACK = ofPicker('attack', 'Attack with…');
export const PICK_TARGET = ofPicker('target', 'Whom?');
export const PICK_EDGE = ofPicker('edge', 'Advantage');
export const REST = defineButton({ name: 'take-rest', label: 'Rest…', args: [] });
export const DAMAGE_FAILURES = defineButton({
    name: 'damage-failures',
    label: 'Damage those who failed',
    args: ['requestId'],
});
