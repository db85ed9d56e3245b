// A sheet as it is written out and shown.
export {};
