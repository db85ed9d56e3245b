import { defineButton } from '../buttons.js';
export const JOIN = defineButton({ name: 'join', label: 'Join', args: ['characterId', 'rollId'], isMain: true });
export const APPROVE = defineButton({
    name: 'approve',
    label: 'Approve',
    args: ['characterId', 'revision', 'tableId', 'seatRequestId'],
    isMain: true,
});
export const TAKE_UP = defineButton({ name: 'take-up', label: 'Take up my character', args: [], isMain: true });
