import type { APIEmbed } from 'discord.js';
import type { Result, SeenDifficulty, SeenRoll, Verdict } from '../../play/disclose.ts';
import { STALE_AFTER } from '../../play/rolls/circumstances.ts';
import { signed } from '../../text/prose.ts';
import { button, buttonRows } from '../buttons.ts';
import { ADJUST, APPLY } from '../fights/buttons.ts';
import { hitText } from '../fights/hit.ts';
import { type Detail, FULL, firstRows, lengthOf } from '../lists.ts';
import { COLOURS, MAX, type Message } from '../message.ts';
import { JOIN } from '../tables/buttons.ts';
import { ago, dotted, lines, mention, plain, shortName, written } from '../text.ts';
import { REVEAL, ROLL_AGAIN, SEE_RESULT, VOID } from './buttons.ts';
import { poolLines, workingText } from './dice.ts';

const DICE_IN_A_LINE = 20;

const ratingText = ({ rating }: SeenDifficulty): string => (rating === undefined ? 'a hidden DR' : `DR ${rating}`);

export const rollerOf = (roll: SeenRoll, { nameRoom }: Detail = FULL): string =>
  roll.name === null ? mention(roll.userId) : shortName(roll.name, nameRoom);

/** `3d10 [4, 7, 9] + 2.5 = **22.5**`, once for each repetition, in the most detail that fits. */
export function totalsText({ working, totals }: Result, room: number): string[] {
  if (working) {
    const { expression } = working.plan;
    const each = expression.kind === 'repeat' ? expression.operand : expression;
    const { pools } = working.rolled;
    const perTotal = pools.length / totals.length;
    const couldFit = totals.length === 1 || totals.length * workingText(each, pools, 0).length <= room;
    for (const most of couldFit ? [DICE_IN_A_LINE, 4, 0] : []) {
      const texts = totals.map(
        (total, index) =>
          `${workingText(each, pools.slice(index * perTotal, (index + 1) * perTotal), most)} = **${total}**`,
      );
      if (lengthOf(texts) <= room) return texts;
    }
  }
  return firstRows(
    totals.map((total) => `total = **${total}**`),
    Math.max(room, 60),
  );
}

/** The whole roll on one line: `Lailyn · Stealth: 3d10 [4, 7, 9] + 2.5 = **22.5** vs DR 16 · Success`. */
export function rollLine(roll: SeenRoll, detail: Detail = FULL, room = 200, separator = '; '): string {
  const { result } = roll;
  const target = result?.targetName ? ` → ${shortName(result.targetName, detail.nameRoom)}` : '';
  const heading = dotted(rollerOf(roll, detail), roll.label && shortName(roll.label, detail.nameRoom)) + target;
  let line = `${heading}: rolled ${roll.visibility === 'blind' ? 'blind' : 'in secret'}`;
  if (result) {
    const totals = totalsText(result, detail.full ? room : 0);
    const verdict = result.verdict
      ? ` vs ${ratingText(result.verdict.difficulty)} · ${plain(result.verdict.outcome.name)}`
      : '';
    line = `${heading}:${totals.length > 1 && separator === '\n' ? '\n' : ' '}${totals.join(separator)}${verdict}`;
  }
  return roll.voided ? `${line} · **Void**` : line;
}

function verdictTitle({ outcome, margin }: Verdict): string {
  if (margin === undefined) return plain(outcome.name);
  return dotted(
    plain(outcome.name),
    margin === 0 ? 'exactly the DR' : `${Math.abs(margin)} ${margin > 0 ? 'over' : 'under'}`,
  );
}

/** Each die, each modifier by name, and the rules' notes. The dice give way first. */
function workingLines({ plan, rolled }: NonNullable<Result['working']>, room: number): string {
  const rows = plan.notes.map(plain);
  if (plan.modifiers.length > 0) {
    rows.unshift(plan.modifiers.map(({ name, value }) => `${shortName(name, 80)} ${signed(value)}`).join(' · '));
  }
  const dice = poolLines(rolled.pools, Math.max(200, room - lengthOf(rows) - 1));
  return firstRows(dice.concat(rows), room).join('\n');
}

function rollEmbed({ at, voided }: SeenRoll, { working, verdict, note }: Result): APIEmbed[] {
  const isStale = verdict?.setAt !== undefined && at - verdict.setAt > STALE_AFTER;
  const remarks = lines(
    note && `Note: ${written(note)}`,
    verdict?.note && `GM: ${written(verdict.note)}`,
    isStale && `This difficulty was set ${ago(verdict?.setAt ?? 0)}.`,
  );
  const description = lines(working && workingLines(working, MAX.description - remarks.length - 1), remarks);
  if (!description && !verdict) return [];
  return [
    {
      title: verdict && verdictTitle(verdict),
      description: description || undefined,
      color: COLOURS[(!voided && verdict?.outcome.tone) || 'plain'],
    },
  ];
}

/** Whom a roll is drawn for: the channel, or privately a GM or a player. */
export type Reader = 'channel' | 'gm' | 'player';

function rollButtons(roll: SeenRoll, reader: Reader): Message['components'] {
  const { id: rollId, result, visibility, atTable, canApply, voided, joinId } = roll;
  const args = { rollId };
  const forGm = atTable && reader !== 'player' && visibility !== 'private';
  const hasSecret = !result?.working || (result.verdict && result.verdict.margin === undefined);
  return buttonRows([
    joinId !== undefined && button(JOIN, { characterId: joinId, rollId }),
    forGm && canApply && button(APPLY, args),
    forGm && canApply && button(ADJUST, args),
    roll.canRepeat && reader === 'channel' && button(ROLL_AGAIN, args),
    forGm && reader === 'channel' && hasSecret && button(SEE_RESULT, args),
    forGm && visibility !== 'public' && button(REVEAL, args),
    forGm && !voided && button(VOID, args),
  ]);
}

export function rollMessage(roll: SeenRoll, reader: Reader): Message {
  return {
    content: lines(rollLine(roll, FULL, 1200, '\n'), roll.hit && hitText(roll.hit)),
    embeds: roll.result ? rollEmbed(roll, roll.result) : [],
    components: rollButtons(roll, reader),
    // Away from a table, nothing can happen to a roll.
    live: reader === 'channel' && roll.atTable ? { kind: 'roll', id: roll.id } : undefined,
  };
}
