/** A double click, as most systems time it, in milliseconds. */
const DOUBLE = 500;

/**
 * Makes a double click, a double tap or Enter twice count once on every button. Waiting for the bot is not enough, since
 * it answers between the two, and another button may have slid under the pointer by then.
 */
export function ignoreRepeats(): void {
  let last: Readonly<{ button: Element | null; at: number }> | undefined;
  const onClick = (event: PointerEvent): void => {
    const button = (event.target as Element).closest('button');
    // The browser counts a mouse's clicks, but not a key's, and not always a finger's.
    const isAgain = button === last?.button && event.timeStamp - last.at < DOUBLE;
    last = event.pointerType === 'mouse' ? undefined : { button, at: event.timeStamp };
    if (button && (event.detail > 1 || (isAgain && last))) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener('click', onClick, { capture: true });
  addEventListener('input', () => {
    last = undefined;
  });
}
