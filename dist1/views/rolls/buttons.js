import { defineButton } from '../buttons.js';
export const ROLL_AGAIN = defineButton({ name: 'again', label: 'Roll again', args: ['rollId'] });
export const SEE_RESULT = defineButton({ name: 'see', label: 'See result', args: ['rollId'] });
export const REVEAL = defineButton({ name: 'reveal', label: 'Reveal', args: ['rollId'] });
export const VOID = defineButton({ name: 'void', label: 'Void', args: ['rollId'] });
export const PUSH = defineButton({ name: 'push', label: 'Push', args: ['rollId', 'index', 'step'], isMain: true });
