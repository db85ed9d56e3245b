import type { SeenFighter } from '../../play/disclose.ts';
import type { Aftermath } from '../../play/fights/fights.ts';
import type { TrackedTurn, Tracker } from '../../play/fights/tracker.ts';
import { counted } from '../../text/prose.ts';
import { button, buttonRows } from '../buttons.ts';
import { healthBar } from '../characters/glance.ts';
import { type Detail, firstFew, listMessage } from '../lists.ts';
import { menuRows } from '../menus.ts';
import type { Message, Row } from '../message.ts';
import { TURN_NUDGE } from '../post/buttons.ts';
import { dotted, dueText, lines, mention, plain, shortName } from '../text.ts';
import {
  NEXT,
  REST,
  TURN_ACT,
  TURN_ATTACK,
  TURN_BACK,
  TURN_CHECK,
  TURN_CONDITION,
  TURN_DAMAGE,
  TURN_DEAD,
  TURN_END,
  TURN_HEAL,
  TURN_SAVE,
  TURN_STABLE,
} from './buttons.ts';

export const healthOfFighter = ({ health, counter, temporary }: SeenFighter, isBar = false): string | undefined =>
  counter ? `${isBar ? healthBar(counter, 5) : health}${temporary ? ` +${temporary}` : ''}` : health;

function rowsOf({ rows }: Tracker, { nameRoom, full }: Detail): string[] {
  return rows.map(({ seen, hasTurn, remarks }) => {
    const name = shortName(seen.name, nameRoom);
    const states = [...seen.conditions, ...remarks];
    const [first = ''] = states;
    const inBrief = states.length > 0 && `${shortName(first, 14)}${states.length > 1 ? ` +${states.length - 1}` : ''}`;
    return dotted(
      hasTurn ? `▶️ **${name}**` : `▫️ ${name}`,
      healthOfFighter(seen, full),
      full ? firstFew(states, 6, ', ') : inBrief,
    );
  });
}

const turnText = (name: string | undefined): string => `${name === undefined ? 'The GM' : plain(name)}'s turn`;

function firstRow(tracker: Tracker, { player }: TrackedTurn): Row[] {
  if (!player) return buttonRows([button(TURN_ACT, tracker)]);
  if (!player.dying)
    return menuRows(TURN_ATTACK, tracker, {
      options: player.attacks.map(({ name, preview }, index) => ({ name, value: String(index), hint: preview })),
    });
  return buttonRows([
    player.save !== undefined && button(TURN_SAVE, tracker, { label: player.save }),
    // A game without saves leaves dying to the GM's word, and has no Stable.
    (player.save !== undefined || player.dying === 'failed') && button(TURN_STABLE, tracker),
    player.dying === 'failed' && button(TURN_DEAD, tracker),
  ]);
}

/** Everyone sees the same buttons, in the same places from turn to turn. `ping` is for its first posting only. */
export function turnCard(tracker: Tracker, ping: boolean): Message {
  const { turn, round, ended, needsFoes, foesAreDown, mayGoBack } = tracker;
  const heading = dotted(
    `**Round ${round}**`,
    turn && `${turnText(turn.name)} (${turn.userIds.map(mention).join(' ')})`,
  );
  const ending = lines(
    ended.length > 0 &&
      `${firstFew(
        ended.map(({ name, effect }) => `${name} is no longer ${effect}.`),
        4,
        ' ',
      )}`,
    turn?.player?.dying === 'failed' && 'Their saves are over. The GM says whether they are dead or stable.',
    foesAreDown && 'Every enemy in sight is down. A GM can end the fight.',
    needsFoes && 'Add foes with `/fight add`.',
    tracker.dueAt !== null && `-# This turn is ${dueText(tracker.dueAt)}`,
  );
  return {
    ...listMessage(heading, (detail) => rowsOf(tracker, detail), ending),
    components: [
      ...(turn ? firstRow(tracker, turn) : []),
      ...buttonRows(turn ? [TURN_CHECK, TURN_HEAL, TURN_CONDITION].map((kind) => button(kind, tracker)) : [], [
        button(TURN_BACK, tracker, { disabled: !mayGoBack }),
        button(NEXT, tracker),
        button(TURN_DAMAGE, tracker),
        button(TURN_END, tracker),
        tracker.dueAt !== null && button(TURN_NUDGE, tracker),
      ]),
    ],
    pings: ping ? turn?.userIds : [],
  };
}

/** What is left of a card once its turn is over. */
export const retiredCard = (round: number, name: string | undefined): Message => ({
  content: `-# Round ${round} · ${turnText(name)}`,
});

export const WENT_BACK: Message = { content: '-# Back to the turn before.' };

/** For a GM, with the numbers. */
export const gmTrackerMessage = (tracker: Tracker): Message =>
  listMessage('**Health** · only GMs see this', (detail) => rowsOf(tracker, detail));

export function fightOverMessage({ rounds, fallen, costs }: Aftermath): Message {
  return {
    ...listMessage(`**The fight is over** after ${counted(rounds, 'round')}`, ({ nameRoom }) => [
      fallen.length > 0 ? `Fallen: ${fallen.map((name) => shortName(name, nameRoom)).join(', ')}` : 'Nobody fell.',
      ...costs.map(
        ({ seen, cost }) => `${shortName(seen.name, nameRoom)} lost ${cost} Health, and is at ${seen.health}.`,
      ),
    ]),
    components: buttonRows([button(REST, {})]),
  };
}
