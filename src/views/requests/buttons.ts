import { defineButton } from '../buttons.ts';

export const ROLL = defineButton({ name: 'roll', label: 'Roll', args: ['requestId'], isMain: true });
export const ROLL_WITH = defineButton({ name: 'roll-with', label: 'Roll with…', args: ['requestId'] });
export const ROLL_FOR_THE_REST = defineButton({ name: 'rest', label: 'Roll for the rest', args: ['requestId'] });
export const RESULTS = defineButton({ name: 'results', label: 'Results', args: ['requestId', 'page'] });
export const REVEAL_ALL = defineButton({ name: 'reveal-all', label: 'Reveal', args: ['requestId'] });
export const CLOSE = defineButton({ name: 'close', label: 'Close', args: ['requestId'] });
export const VOID_ENTRY = defineButton({ name: 'void-entry', label: 'Void', args: ['rollId', 'requestId'] });
export const VOID_CHOSEN = defineButton({ name: 'void-chosen', label: 'Void a roll', args: ['requestId', 'page'] });
export const RECALL = defineButton({ name: 'recall', label: 'Recall', args: ['requestId'], isMain: true });
export const SHARE = defineButton({ name: 'share', label: 'Share', args: ['requestId'], isMain: true });
export const PUSH_ENTRY = defineButton({ name: 'push-entry', label: 'Push…', args: ['requestId'] });
