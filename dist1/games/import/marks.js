// Checkboxes and pips.
const TICKED = /^(?:yes|y|true|x|1|on|[✓✔☑☒✅]\ufe0f?|\[x\])$/iu;
const UNTICKED = /^(?:no|n|false|0|off|[☐⬜❌]\ufe0f?|\[ \])$/iu;
/** Whether a flag's cell sets it. Nothing, if the cell says neither. */
export const isTicked = (cell) => TICKED.test(cell) ? true : UNTICKED.test(cell) ? false : undefined;
/** Beside a name that takes a number, 1 and 0 are that number. */
export const isCheckbox = (cell) => !/\d/.test(cell) && isTicked(cell) !== undefined;
/** Sheets show 0 for a skill that is not ticked, and that must not be read as taking it with no points. */
export const valueBeside = (checkbox, value) => value === '' || (value === '0' && !isTicked(checkbox)) ? checkbox : value;
/** `●●●○○` is 3. */
export const withPipsCounted = (text) => text.replace(/(?<![●○])(?=[●○]{3})(●{0,10})○{0,10}(?![●○])/g, (_, full) => String(full.length));
