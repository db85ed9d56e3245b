import { defineButton } from '../buttons.ts';

export const APPLY = defineButton({ name: 'apply', label: 'Apply', args: ['rollId'], isMain: true });
export const ADJUST = defineButton({ name: 'adjust', label: 'Adjust…', args: ['rollId'] });
export const NEXT = defineButton({ name: 'next', label: 'Next', args: ['fightId', 'step'], isMain: true });
