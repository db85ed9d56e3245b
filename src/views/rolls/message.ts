import type { APIEmbed } from 'discord.js';
import { isSecret, type Result, type SeenRoll, type Verdict } from '../../play/disclose.ts';
import { STALE_AFTER } from '../../play/rolls/circumstances.ts';
import { clip, signed } from '../../text/prose.ts';
import { button, buttonRows } from '../buttons.ts';
import { ADJUST, APPLY } from '../fights/buttons.ts';
import { hitText } from '../fights/hit.ts';
import { FULL, firstRows, lengthOf } from '../lists.ts';
import { COLOURS, MARKS, MAX, type Message } from '../message.ts';
import { JOIN } from '../tables/buttons.ts';
import { ago, dotted, lines, plain, written } from '../text.ts';
import { PUSH, REVEAL, ROLL_AGAIN, SEE_RESULT, VOID } from './buttons.ts';
import { poolLines } from './dice.ts';
import { lineShowsAllDice, rollLine } from './roll.ts';

// A roll as a message of its own. Its line has the whole result, and the rest says nothing that the line does.

const LINE_ROOM = 1200;
const REASONS_ROOM = 600;

function marginText({ margin }: Verdict): string | undefined {
  if (margin === undefined) return undefined;
  return margin === 0 ? 'exactly the DR' : `${Math.abs(margin)} ${margin > 0 ? 'over' : 'under'}`;
}

/** `7.5 over · DEX +2.5 · Adept · Poisoned`, not yet escaped. */
function reasonsText({ verdict, working }: Result): string {
  const { modifiers = [], reasons = [] } = working?.plan ?? {};
  const named = modifiers.map(({ name, value }) => `${name} ${signed(value)}`);
  return dotted(verdict && marginText(verdict), ...named, ...reasons);
}

function rulesNotes({ plan, rolled, first, passedOver }: NonNullable<Result['working']>): string[] {
  const rows = plan.notes.map(plain);
  if (passedOver !== undefined) rows.push(`The new roll of ${passedOver} was no better.`);
  else if (first) rows.push(`At first it was ${first.total}.`);
  if (rolled.rounded) rows.push('A division was rounded down.');
  return rows;
}

/** Dice that the line had no room for, and all notes. The dice give way first. */
function notesText({ at }: SeenRoll, result: Result): string {
  const { working, verdict, note } = result;
  const isStale = verdict?.setAt !== undefined && at - verdict.setAt > STALE_AFTER;
  const remarks = lines(
    note && `Note: ${written(note)}`,
    verdict?.note && `GM: ${written(verdict.note)}`,
    isStale && `This difficulty was set ${ago(verdict?.setAt ?? 0)}.`,
  );
  if (!working) return remarks;
  const [rows, room] = [rulesNotes(working), MAX.description - 2 * REASONS_ROOM - remarks.length - 2];
  const dice = lineShowsAllDice(result, LINE_ROOM)
    ? []
    : poolLines(working.rolled.pools, Math.max(200, room - lengthOf(rows) - 1));
  return lines(...firstRows([...dice, ...rows], room), remarks);
}

/** An embed of one line is four lines tall on a phone, so without a picture or a note the reasons go in small text. */
function withDetails(content: string, roll: SeenRoll): Pick<Message, 'content' | 'embeds'> {
  const { result, voided, name } = roll;
  if (!result) return { content, embeds: [] };
  const { verdict, portrait } = result;
  const tone = voided ? undefined : verdict?.outcome.tone;
  const reasons = clip(reasonsText(result), REASONS_ROOM);
  const notes = notesText(roll, result);
  const small = lines(content, reasons && `-# ${tone ? `${MARKS[tone]} ` : ''}${plain(reasons)}`);
  if (!notes && !portrait && small.length <= MAX.content) return { content: small, embeds: [] };
  // A footer has no markup, and shows its picture only beside some text.
  const embed: APIEmbed = portrait
    ? { description: notes || undefined, footer: { text: reasons || (name ?? 'Someone'), icon_url: portrait } }
    : { description: lines(plain(reasons), notes) };
  return { content, embeds: [{ ...embed, color: COLOURS[tone ?? 'plain'] }] };
}

function rollMessage(roll: SeenRoll, components: Message['components']): Message {
  return {
    ...withDetails(lines(rollLine(roll, FULL, LINE_ROOM, '\n'), roll.hit && hitText(roll.hit)), roll),
    components,
  };
}

const joinButton = ({ id: rollId, joinId }: SeenRoll) =>
  joinId !== undefined && button(JOIN, { characterId: joinId, rollId });

/** Reveal can't be undone, so nothing before it goes away and lets it slide under a second tap. */
const gmButtons = ({ id: rollId, canApply, visibility }: SeenRoll) => [
  visibility !== 'public' && button(REVEAL, { rollId }),
  canApply && button(APPLY, { rollId }),
  canApply && button(ADJUST, { rollId }),
];

const pushButtons = ({ id: rollId, offers, result }: SeenRoll) =>
  offers.map(({ index, name }) => button(PUSH, { rollId, index, step: result?.pushes.length ?? 0 }, { label: name }));

/** As the channel sees it. */
export function publicRollMessage(roll: SeenRoll): Message {
  const { id: rollId, result, atTable, canRepeat, isCheck } = roll;
  const hasSecret = !result?.working || isSecret(result.verdict);
  const components = buttonRows(
    [
      // A row of buttons is a third of a check's height, so at a table that one is left to Roll options.
      canRepeat && !(isCheck && atTable) && button(ROLL_AGAIN, { rollId }),
      joinButton(roll),
      atTable && hasSecret && button(SEE_RESULT, { rollId }),
      ...(atTable ? gmButtons(roll) : []),
    ],
    pushButtons(roll),
  );
  // Away from a table, nothing can happen to a roll.
  return { ...rollMessage(roll, components), live: atTable ? { kind: 'roll', id: rollId } : undefined };
}

/** What one reader may do about a roll. */
export type Powers = Readonly<{ isGm: boolean; isRoller: boolean; mayPush: boolean }>;

export function privateRollMessage(roll: SeenRoll, { isGm, isRoller, mayPush }: Powers): Message {
  const { id: rollId, atTable, visibility, voided, canRepeat } = roll;
  const forGm = isGm && atTable && visibility !== 'private';
  const components = buttonRows(
    [
      isRoller && canRepeat && button(ROLL_AGAIN, { rollId }),
      joinButton(roll),
      forGm && button(VOID, { rollId }, voided ? { label: 'Voided', disabled: true } : {}),
      ...(forGm ? gmButtons(roll) : []),
    ],
    mayPush ? pushButtons(roll) : [],
  );
  return rollMessage(roll, components);
}
