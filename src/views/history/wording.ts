import type { ActionKind, Fact, SeenAction } from '../../play/disclose.ts';
import { changesText } from '../../rules/sheet/text.ts';
import { capitalised, channel, listOf, person, withTags } from '../../text/prose.ts';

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
  'new edition': 'The table plays a new version of its game',
  opened: 'Table opened',
  closed: 'Table closed',
  reopened: 'Table reopened',
  deleted: 'Table deleted',
  'bot removed': 'The bot was removed from the server',
  'bot added': 'The bot is back in the server',
} as const;

const ROLL_EVENTS = {
  voided: 'is void',
  restored: 'counts again',
  revealed: 'is revealed',
  applied: 'hits',
  pushed: 'is pushed',
} as const;

function fightersText({ event, npcs, players }: Extract<Fact, { type: 'fighters' }>, isUndo: boolean): string {
  const names = npcs.length > 6 ? [`${npcs[0]} and ${npcs.length - 1} more`] : npcs;
  const who = listOf([
    ...names,
    ...(players > 0 ? [players === 1 ? 'one of the party' : `${players} of the party`] : []),
  ]);
  if (isUndo) return `the fight goes on ${event === 'added' ? 'with' : 'without'} ${who}`;
  return `${capitalised(who)} ${event === 'added' ? 'added to' : 'removed from'} the fight`;
}

/** An undo's facts say how things are afterwards, and must not read as what was taken back. */
function factText(fact: Fact, isUndo: boolean): string {
  switch (fact.type) {
    case 'text':
      return fact.text;
    case 'character':
      return `${fact.name} ${fact.event === 'left' ? 'left the table' : `${isUndo ? 'is ' : ''}${fact.event}`}`;
    case 'joined':
      return `${fact.name} joined the table${fact.changes.length > 0 ? `, changed while away: ${changesText(fact.changes)}` : ''}`;
    case 'renamed':
      return `Name: ${fact.from} → ${fact.to}`;
    case 'sheet':
      return `${fact.name}: ${changesText(fact.changes)}`;
    case 'stash':
      return `The party's stash: ${changesText(fact.changes)}`;
    case 'table':
      return TABLE_EVENTS[fact.event];
    case 'house rule':
      return `House rule ${fact.name}: ${fact.from} → ${fact.to}`;
    case 'game':
      return `Game ${fact.name} ${fact.event}`;
    case 'homebrew':
      if (isUndo) return `homebrew ${fact.name} is ${fact.event === 'removed' ? 'gone' : `back, as ${fact.traits}`}`;
      return fact.event === 'removed'
        ? `Homebrew removed: ${fact.name}`
        : `Homebrew ${fact.kind} ${fact.event}: ${fact.name} (${fact.traits})`;
    case 'channel':
      return `${channel(fact.channelId)} ${fact.event === 'linked' ? 'added to' : 'taken off'} the table`;
    case 'gm':
      return `${person(fact.userId)} ${fact.event === 'added' ? 'became a GM' : 'stopped being a GM'}`;
    case 'difficulty set':
      if (fact.rating === undefined) return isUndo ? 'the hidden difficulty is back' : 'Difficulty set: hidden';
      return `${isUndo ? 'the difficulty is back to' : 'Difficulty set:'} ${fact.rating}${fact.hidden ? ', hidden' : ''}`;
    case 'difficulty cleared':
      return isUndo ? 'the difficulty is cleared' : 'Difficulty cleared';
    case 'request': {
      const what = fact.kind === 'lore' ? `lore on ${fact.about}` : `${fact.about} ${fact.kind}`;
      return isUndo ? `the ${what} is ${fact.event}` : `${capitalised(what)} ${fact.event}`;
    }
    case 'fight':
      return isUndo ? `the fight is ${fact.event === 'started' ? 'on again' : 'off'}` : `Fight ${fact.event}`;
    case 'fighters':
      return fightersText(fact, isUndo);
    case 'turn':
      return isUndo ? `the turn goes back, in round ${fact.round}` : `A turn ended, in round ${fact.round}`;
    case 'roll':
      if (fact.event === 'lifted') return `the hit of roll #${fact.rollId}`;
      return `${isUndo ? 'roll' : 'Roll'} #${fact.rollId} ${ROLL_EVENTS[fact.event]}`;
    case 'saved roll':
      return isUndo
        ? `saved roll ${fact.name} is ${fact.event === 'saved' ? 'back' : 'gone'}`
        : `Saved roll ${fact.name} ${fact.event}`;
  }
}

/** A step reads as what was taken back; anything else says how things are now. */
const undoneBefore = (fact: Fact): string =>
  ['text', 'sheet', 'stash', 'renamed', 'house rule'].includes(fact.type) ||
  (fact.type === 'roll' && fact.event === 'lifted')
    ? 'Undone: '
    : 'Undone, so ';

/** A line for each fact. One that belongs to another scene than `hereId` says which. */
export function actionLines({ kind, facts, note }: SeenAction, hereId?: string): string[] {
  const isUndo = kind === 'undo';
  return facts.map((fact) => {
    const where = fact.sceneId && fact.sceneId !== hereId ? `, in ${channel(fact.sceneId)}` : '';
    return `${isUndo ? undoneBefore(fact) : ''}${factText(fact, isUndo)}${where}${note ? ` (${withTags(note)})` : ''}`;
  });
}

export const actionText = (action: SeenAction, hereId?: string): string =>
  actionLines(action, hereId).join('; ') || (NAMES[action.kind] ?? "a change that you can't see here");
