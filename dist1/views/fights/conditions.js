import { counted, listOrCount } from '../../text/prose.js';
import { prose } from '../text.js';
const stateText = ({ name, rounds, isRemoved }) => isRemoved ? `no longer ${name}` : `${name}${rounds ? ` for ${counted(rounds, 'round')}` : ''}`;
/** `Ork 1 and Ork 2 are Prone for 2 rounds.` A line for each change, with all who share it. */
export function conditionLines(changes) {
    return [...new Set(changes.map(stateText))].map((state) => {
        const names = changes.filter((each) => stateText(each) === state).map(({ bearer }) => bearer);
        const who = listOrCount(names, 10);
        return prose(`${who} ${names.length > 1 ? 'are' : 'is'} ${state}.`);
    });
}
