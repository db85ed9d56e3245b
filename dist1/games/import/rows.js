export const END = { kind: 'end', text: '' };
export const filled = ({ cells }) => cells.filter(Boolean);
export const tableRow = (cells) => ({ kind: 'table', cells });
