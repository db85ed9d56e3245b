// What each exported file says that it is.
export const LIBRARY_FORMAT = { format: 'tableside-library', version: 1 };
/** Version 2 added the characters, clocks and stash. */
export const TABLE_FORMAT = { format: 'tableside-table', version: 2 };
