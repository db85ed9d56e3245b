import { defineButton } from '../buttons.js';
export const LIBRARY_PAGE = defineButton({ name: 'library-page', label: 'Library', args: ['kind', 'page'] });
export const LIBRARY_OPEN = defineButton({ name: 'library-open', label: 'Open an entry', args: ['kind', 'page'] });
export const LIBRARY_USE = defineButton({ name: 'library-use', label: 'Use', args: ['entryId'], isMain: true });
export const LIBRARY_EDIT = defineButton({ name: 'library-edit', label: 'Edit', args: ['entryId'] });
export const LIBRARY_REMOVE = defineButton({ name: 'library-remove', label: 'Remove', args: ['entryId'] });
