import { trackCounter } from '../../play/characters/counters.js';
import { actingCharacters } from '../../play/characters/several.js';
import { counterValue, HEALTH } from '../../rules/sheet/counters.js';
import { alone, command } from '../framework/command.js';
import { required, several, text } from '../options.js';
import { changeReply } from '../replies.js';
import { characterInMind, containing } from '../suggestions.js';
const counters = (typed, ctx) => {
    const held = (characterInMind(ctx)?.sheet.counters ?? []).map((counter) => ({
        name: `${counter.name} · ${counterValue(counter)}`,
        value: counter.name,
    }));
    return containing(typed, held.some(({ value }) => value === HEALTH) ? held : [{ name: HEALTH, value: HEALTH }, ...held]);
};
export const track = alone(command({
    name: 'track',
    description: 'Change Health or another counter',
    options: {
        name: required(text('Which counter', counters)),
        change: required(text('Such as -7, +2, 12/30, +5 max or remove')),
        character: several,
    },
    run: (args, ctx) => changeReply(ctx, trackCounter(ctx, actingCharacters(ctx, args.character), args.name, args.change)),
}));
