import { LIMITS } from '../text/limits.js';
import { code, quote } from '../text/prose.js';
import { Problems, refuse } from '../text/refusal.js';
const LINE = /^(?:[-*•] )?(.{1,30}?)(?:\+? ?(?:[:=)\t;|：＝）]|[.,](?!\p{Nd})| [-–—] )|\+ )\s*(\S.*)$/u;
export function readScale(text, ratingOf) {
    const lines = text.split('\n');
    if (lines.filter((line) => line.trim() !== '').length > LIMITS.scaleLines) {
        refuse('limit', `A scale has ${LIMITS.scaleLines} lines at most. Put what has the same DR on one line.`);
    }
    const problems = new Problems();
    const scale = lines.flatMap((line, index) => {
        if (line.trim() === '')
            return [];
        const [, rating, known] = LINE.exec(line.trim()) ?? [];
        // A line is never joined to its neighbour: a mistyped rating would then give its secret away too cheaply.
        if (rating === undefined || known === undefined) {
            problems.add('invalid', `Line ${index + 1}, ${quote(line)}, needs a DR and a colon first, as in ${code('8: what they know')}.`);
            return [];
        }
        return problems.attempt(() => ({ rating: ratingOf(rating), text: known })) ?? [];
    });
    problems.refuseIfAny();
    return scale.sort((a, b) => a.rating - b.rating);
}
export const reachedBy = (total, scale) => scale.filter(({ rating }) => total >= rating).map(({ text }) => text);
export const writeScale = (scale) => scale.map(({ rating, text }) => `${rating}: ${text}`).join('\n');
