import { defineButton } from '../buttons.js';
export const NUDGE = defineButton({ name: 'nudge', label: 'Nudge', args: ['requestId'] });
export const TURN_NUDGE = defineButton({ name: 'turn-nudge', label: 'Nudge', args: ['fightId', 'step'] });
