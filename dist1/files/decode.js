import { detect } from 'chardet';
import iconv from 'iconv-lite';
import { withoutControls } from '../text/prose.js';
import { refuse } from '../text/refusal.js';
/** `encoding` is there where it had to be guessed. */
export function decode(bytes) {
    const encoding = detect(bytes) ?? 'UTF-8';
    if (!iconv.encodingExists(encoding))
        refuse('unreadable', 'That file is not text that can be read. Save it as UTF-8.');
    const text = withoutControls(iconv.decode(Buffer.from(bytes), encoding));
    return { text, encoding: /^(UTF|ASCII)/.test(encoding) ? undefined : encoding };
}
