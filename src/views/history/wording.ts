import { STASH } from '../../play/characters/items.ts';
import type { ActionKind, Fact, SeenAction } from '../../play/disclose.ts';
import { changesText } from '../../rules/sheet/sentences.ts';
import { capitalised, channel, listOf, listOrCount, person, withTags } from '../../text/prose.ts';
import { clockBar } from '../clocks/clock.ts';
import { giftText } from './gifts.ts';

// The journal's facts as prose.

/** What to call an action that has nothing else to say for itself. */
const NAMES: Readonly<Partial<Record<ActionKind, string>>> = {
  switch: 'a switch of character',
  'seat request': 'a request for a seat',
  share: 'sharing lore',
  award: 'an award',
  'party roll': 'a roll for the party',
  'contest answer': 'a roll in a contest',
};

const TABLE_EVENTS = {
  'new edition': 'the table plays a new version of its game',
  opened: 'the table opens',
  closed: 'the table closes',
  reopened: 'the table opens again',
  deleted: 'the table is deleted',
  'bot removed': 'the bot is removed from the server',
  'bot added': 'the bot is back in the server',
} as const;

const ROLL_EVENTS = {
  voided: 'is void',
  restored: 'counts again',
  revealed: 'is revealed',
  applied: 'hits',
  lifted: 'no longer hits',
  pushed: 'is pushed',
} as const;

function fightersText({ event, npcs, players }: Extract<Fact, { type: 'fighters' }>, isUndo: boolean): string {
  const names = npcs.length > 6 ? [listOrCount(npcs)] : npcs;
  const who = listOf([
    ...names,
    ...(players > 0 ? [players === 1 ? 'one of the party' : `${players} of the party`] : []),
  ]);
  if (isUndo) return `the fight goes on ${event === 'added' ? 'with' : 'without'} ${who}`;
  const verb = event === 'added' ? 'join' : 'leave';
  return `${who} ${verb}${npcs.length + players === 1 ? 's' : ''} the fight`;
}

function homebrewText(
  { event, kind, name, traits: listed, gmGeneration }: Extract<Fact, { type: 'homebrew' }>,
  isUndo: boolean,
): string {
  const traits = gmGeneration === undefined ? listed : `${listed}; hidden`;
  if (event === 'removed') return `the homebrew ${kind} ${name} is gone`;
  if (isUndo) return `the homebrew ${kind} ${name} is back (${traits})`;
  return event === 'added'
    ? `the table has a new ${kind}, ${name} (${traits})`
    : `the ${kind} ${name} works differently here (${traits})`;
}

/**
 * It starts in lower case unless it starts with a name. An undo's facts say how things are afterwards, and must not read
 * as what was taken back.
 */
function factText(fact: Fact, isUndo: boolean): string {
  switch (fact.type) {
    case 'text':
      return fact.text;
    case 'character':
      if (fact.event === 'left') return `${fact.name} leaves the table`;
      return `${fact.name} is ${isUndo && fact.event === 'created' ? 'back' : fact.event}`;
    case 'joined':
      return `${fact.name} joins the table${fact.changes.length > 0 ? `. Changed while away: ${changesText(fact.name, fact.changes)}` : ''}`;
    case 'renamed':
      return isUndo ? `${fact.from} is called ${fact.to} again` : `${fact.from} is now called ${fact.to}`;
    case 'sheet':
      return changesText(fact.name, fact.changes, isUndo);
    case 'stash':
      return changesText(STASH, fact.changes, isUndo);
    case 'table':
      return TABLE_EVENTS[fact.event];
    case 'house rule':
      return `the house rule ${fact.name} is ${isUndo ? `back to ${fact.to}` : `now ${fact.to} (was ${fact.from})`}`;
    case 'game':
      return `the game ${fact.name} is ${fact.event}`;
    case 'homebrew':
      return homebrewText(fact, isUndo);
    case 'channel':
      return `${channel(fact.channelId)} is ${fact.event === 'linked' ? 'now' : 'no longer'} part of the table`;
    case 'gm':
      return `${person(fact.userId)} is ${fact.event === 'added' ? 'now' : 'no longer'} a GM`;
    case 'difficulty set':
      if (fact.rating === undefined) return isUndo ? 'the hidden difficulty is back' : 'a hidden difficulty is set';
      return `the difficulty is ${isUndo ? 'back' : 'set'} to ${fact.rating}${fact.hidden ? ', hidden' : ''}`;
    case 'difficulty cleared':
      return 'the difficulty is cleared';
    case 'request':
      return `the ${fact.kind === 'lore' ? `lore on ${fact.about}` : `${fact.about} ${fact.kind}`} is ${fact.event}`;
    case 'fight':
      if (fact.event === 'reordered') return isUndo ? 'the turn order is as it was' : 'the turn order changes';
      if (isUndo) return `the fight is ${fact.event === 'started' ? 'on again' : 'off'}`;
      return fact.event === 'started' ? 'a fight starts' : 'the fight ends';
    case 'fighters':
      return fightersText(fact, isUndo);
    case 'turn':
      return `${isUndo ? 'the turn goes back' : 'a turn ends'}, in round ${fact.round}`;
    case 'roll':
      return `roll #${fact.rollId} ${ROLL_EVENTS[fact.event]}`;
    case 'clock':
      return fact.event === 'removed'
        ? `the clock ${fact.name} is gone`
        : `the clock ${fact.name} is ${isUndo ? 'back ' : ''}at ${clockBar(fact)}`;
    case 'library':
      if (fact.event === 'removed') return `your library no longer has ${fact.name}`;
      return `your library has ${fact.name}${isUndo ? ' as it was' : ''}`;
    case 'saved roll':
      if (fact.event === 'removed') return `the saved roll ${fact.name} is gone`;
      return `the roll ${fact.name} is ${isUndo ? 'back' : 'saved'}`;
  }
}

/** A name keeps the spelling that its owner gave it. */
const startsWithName = (fact: Fact): boolean =>
  ['text', 'character', 'joined', 'renamed', 'sheet'].includes(fact.type) ||
  (fact.type === 'fighters' && fact.npcs.length > 0);

function sentenceOf(fact: Fact, isUndo: boolean): string {
  const text = factText(fact, isUndo);
  // What format version 1 logged is the step that was taken back.
  if (isUndo) return `${fact.type === 'text' ? 'Undone:' : 'Undone, so'} ${text}`;
  return startsWithName(fact) ? text : capitalised(text);
}

/** A line for each fact, or one for a gift. One that belongs to another scene than `hereId` says which. */
export function actionLines({ kind, facts, note }: SeenAction, hereId?: string): string[] {
  const gift = kind === 'item move' && giftText(facts);
  if (gift) return [gift];
  return facts.map((fact) => {
    const where = fact.sceneId && fact.sceneId !== hereId ? `, in ${channel(fact.sceneId)}` : '';
    return `${sentenceOf(fact, kind === 'undo')}${where}${note ? ` · ${withTags(note)}` : ''}`;
  });
}

export const actionText = (action: SeenAction, hereId?: string): string =>
  actionLines(action, hereId).join('; ') || (NAMES[action.kind] ?? "a change that you can't see here");
