import { named } from '../../text/names.js';
import { capitalised, code } from '../../text/prose.js';
import { button, buttonRows } from '../buttons.js';
import { BUILD } from '../characters/buttons.js';
import { fieldsOf } from '../lists.js';
import { menuRows } from '../menus.js';
import { COLOURS } from '../message.js';
import { lines, plain, proseWithin } from '../text.js';
import { ASK_FOR_A_ROLL, HELP_TOPIC, MY_LIBRARY, MY_SHEET, OPEN_TABLE, SHOW_THE_FIGHT, START_A_FIGHT, THE_PARTY, THE_TABLE, } from './buttons.js';
/** Its id is the value of its option. */
export const START = named('start');
const topicMenu = (topics) => menuRows(HELP_TOPIC, {}, { options: topics.map(({ id, name }) => ({ name: capitalised(name), value: id })) });
function situation({ game, isGm, characterName, mayOpenTable }) {
    if (game && isGm)
        return `You are a GM here, playing ${plain(game.name)}.`;
    if (characterName)
        return `You play ${plain(characterName)}${game ? ' here' : ''}.`;
    if (game)
        return `This table plays ${plain(game.name)}, and you have no character here yet.`;
    return mayOpenTable
        ? 'There is no table in this channel yet. Whoever opens one is its GM.'
        : 'Roll any dice with `/roll`.';
}
/** `example` is a game whose sheet text to show. */
export function startMessage(bearings, topics, example) {
    const { mayOpenTable, game, isGm, characterName, hasParty, hasFight } = bearings;
    const isInServer = mayOpenTable || game !== undefined;
    const offered = [
        mayOpenTable && OPEN_TABLE,
        characterName ? MY_SHEET : !isGm && isInServer && BUILD,
        isGm && ASK_FOR_A_ROLL,
        hasFight ? SHOW_THE_FIGHT : isGm && START_A_FIGHT,
        hasParty && THE_PARTY,
        game && THE_TABLE,
        isGm && MY_LIBRARY,
    ];
    const typed = code(`/character create name:Lailyn sheet:${example.guide.example}`);
    return {
        content: lines(`**Tableside** · ${situation(bearings)}`, offered.includes(BUILD) && `-# To type a sheet in instead: ${proseWithin(typed, 1000)}`, '-# An unofficial bot. The About topic has the credits.'),
        components: [...buttonRows(offered.map((kind) => kind && button(kind, {}))), ...topicMenu(topics)],
    };
}
export function helpMessage({ name, blocks }, topics) {
    return {
        content: `**Tableside help** · ${plain(name)}`,
        embeds: [{ fields: fieldsOf(blocks, 5900).fields, color: COLOURS.plain }],
        components: topicMenu([START, ...topics]),
    };
}
