import { grouped } from '../text/prose.js';
import { Refusal, refuse } from '../text/refusal.js';
const tooLarge = (most) => refuse('limit', `A file can be ${grouped(most / 1024)} KiB at most here. Check that this is the right file.`);
export async function download({ url, size, filename }, most) {
    if (size > most)
        tooLarge(most);
    const bytes = await fetchCapped(url, most).catch((error) => {
        if (error instanceof Refusal)
            throw error;
        refuse('unreadable', 'That file could not be fetched from Discord. Attach it again.');
    });
    return { name: filename, bytes };
}
async function fetchCapped(url, most) {
    const response = await fetch(url, { signal: AbortSignal.timeout(5000), redirect: 'error' });
    if (!response.ok || !response.body)
        throw new Error(`Status ${response.status}`);
    const chunks = [];
    let received = 0;
    for await (const chunk of response.body) {
        received += chunk.length;
        if (received > most)
            tooLarge(most);
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}
