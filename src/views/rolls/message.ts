import type { APIEmbed } from 'discord.js';
import { isSecret, type Result, type SeenRoll, type Verdict } from '../../play/disclose.ts';
import { STALE_AFTER } from '../../play/rolls/circumstances.ts';
import { clip, signed } from '../../text/prose.ts';
import { button, buttonRows } from '../buttons.ts';
import { ADJUST, APPLY } from '../fights/buttons.ts';
import { damageLine, hitText } from '../fights/hit.ts';
import type { Detail } from '../lists.ts';
import { FULL, firstRows, lengthOf, listMessage } from '../lists.ts';
import { COLOURS, MARKS, MAX, type Message } from '../message.ts';
import { JOIN } from '../tables/buttons.ts';
import { ago, dotted, lines, plain, proseWithin, shortName, written } from '../text.ts';
import { PUSH, REVEAL, ROLL_AGAIN, SEE_RESULT, VOID } from './buttons.ts';
import { poolLines } from './dice.ts';
import { lineShowsAllDice, rollLine, verdictText } from './roll.ts';

// A roll as a message of its own. Its line has the whole result, and the rest says nothing that the line does.

const LINE_ROOM = 1200;
const REASONS_ROOM = 600;

function marginText({ margin, defence }: Verdict): string | undefined {
  if (margin === undefined || defence) return undefined;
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

const aloneText = (roll: SeenRoll): string =>
  lines(rollLine(roll, FULL, LINE_ROOM, '\n'), roll.result && damageLine(roll.result), roll.hit && hitText(roll.hit));

/** That of the first target that the same dice hit. Shown beside that target, it would read as the miss's above it. */
function sharedDamage(later: readonly SeenRoll[]): string | undefined {
  const next = later.find(({ isShared, result }) => !isShared || result?.damage);
  return next?.isShared && next.result ? damageLine(next.result) : undefined;
}

/** The dice and their damage once, and then a line for each target that they were rolled for. */
function groupRows(rolls: readonly SeenRoll[], detail: Detail): string[] {
  const damages = new Set<string | undefined>();
  return rolls.flatMap((roll, index) => {
    const { result, hit, voided } = roll;
    if (!result) return hit ? hitText(hit) : [];
    const dice = rollLine(
      { ...roll, voided: false, result: { ...result, targetName: null, verdict: undefined } },
      detail,
    );
    const damage = damageLine(result) ?? (roll.isShared ? undefined : sharedDamage(rolls.slice(index + 1)));
    const isNew = !damages.has(damage);
    damages.add(damage);
    const name = shortName(result.targetName ?? 'Someone', detail.nameRoom);
    const verdict = result.verdict ? verdictText(result.verdict) : '';
    const effect = hit && (detail.full ? hitText(hit) : dotted(name, hit.target.health));
    const target = dotted(verdict || !effect ? name + verdict : undefined, effect, voided && '**Void**');
    return [!roll.isShared && dice, isNew && damage, `→ ${target}`].filter((row) => typeof row === 'string');
  });
}

function rollMessage(roll: SeenRoll, components: Message['components']): Message {
  if (roll.followers.length === 0) {
    const text = aloneText(roll);
    const fits = text.length <= MAX.content;
    const { content, embeds } = withDetails(fits ? text : lines(rollLine(roll), roll.hit && hitText(roll.hit)), roll);
    return { content, embeds, components };
  }
  const all = [roll, ...roll.followers];
  const reasons = new Set(
    all.flatMap(({ result }) => (result ? reasonsText({ ...result, verdict: undefined }).split(' · ') : [])),
  );
  const note = roll.result?.note;
  const ending = lines(
    note && `Note: ${written(note)}`,
    dotted(...reasons) && `-# ${proseWithin(dotted(...reasons), REASONS_ROOM)}`,
  );
  return { ...listMessage(roll.result ? '' : rollLine(roll), (detail) => groupRows(all, detail), ending), components };
}

const joinButton = ({ id: rollId, joinId }: SeenRoll) =>
  joinId !== undefined && button(JOIN, { characterId: joinId, rollId });

/** Reveal can't be undone, so nothing before it goes away and lets it slide under a second tap. Nor does Apply go. */
function gmButtons(roll: SeenRoll) {
  const args = { rollId: roll.id };
  const any = (test: (each: SeenRoll) => boolean) => test(roll) || roll.followers.some(test);
  const [canApply, canAdjust] = [any((each) => each.canApply), any((each) => each.canAdjust)];
  return [
    roll.visibility !== 'public' && button(REVEAL, args),
    canApply
      ? button(APPLY, args)
      : canAdjust && roll.hasWaited && button(APPLY, args, { label: 'Applied', disabled: true }),
    canAdjust && button(ADJUST, args),
  ];
}

const hasLanded = (roll: SeenRoll): boolean => !roll.voided && [roll, ...roll.followers].some(({ hit }) => hit);

const pushButtons = ({ id: rollId, offers, result }: SeenRoll) =>
  offers.map(({ index, name }) => button(PUSH, { rollId, index, step: result?.pushes.length ?? 0 }, { label: name }));

/** As the channel sees it. */
export function publicRollMessage(roll: SeenRoll): Message {
  const { id: rollId, result, atTable, canRepeat, isCheck } = roll;
  // What an attack had to beat is the GM's to find in Roll options, or every hit would carry one more button.
  const hasSecret =
    !result || (!roll.canAdjust && !result.verdict?.defence && (!result.working || isSecret(result.verdict)));
  const components = buttonRows(
    [
      // A row of buttons is a third of a check's height, so at a table that one is left to Roll options.
      canRepeat && !(isCheck && atTable) && button(ROLL_AGAIN, { rollId }),
      joinButton(roll),
      atTable && hasSecret && button(SEE_RESULT, { rollId }),
      ...(atTable ? gmButtons(roll) : []),
      atTable && hasLanded(roll) && button(VOID, { rollId }, { label: 'Undo' }),
    ],
    pushButtons(roll),
  );
  // Away from a table, nothing can happen to a roll.
  return Object.assign(rollMessage(roll, components), {
    live: atTable ? ({ kind: 'roll', id: rollId } as const) : undefined,
  });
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
