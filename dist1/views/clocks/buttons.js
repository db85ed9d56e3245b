import { defineButton } from '../buttons.js';
export const TICK = defineButton({ name: 'tick', label: 'Tick', args: ['clockId', 'filled'], isMain: true });
export const UNTICK = defineButton({ name: 'untick', label: 'Back', args: ['clockId', 'filled'] });
export const REVEAL_CLOCK = defineButton({ name: 'reveal-clock', label: 'Reveal', args: ['clockId'] });
