import type { SeenFighter } from '../../play/disclose.ts';
import type { Picker, TargetOption } from '../../play/fights/picker.ts';
import { button, buttonRows } from '../buttons.ts';
import type { MenuOption } from '../menus.ts';
import { menuRows } from '../menus.ts';
import type { Message } from '../message.ts';
import { MAX } from '../message.ts';
import { dotted, lines, plain, proseWithin } from '../text.ts';
import { NEXT, PICK_ATTACK, PICK_EDGE, PICK_TARGET } from './buttons.ts';
import { healthOfFighter } from './card.ts';

export const fighterHint = (seen: SeenFighter): string => dotted(healthOfFighter(seen), ...seen.conditions);

const targetOptions = (targets: readonly TargetOption[]): MenuOption[] =>
  targets.map(({ value, seen }) => ({ name: seen.name, value, hint: fighterHint(seen) }));

const SIDES = { enemies: 'All enemies', party: 'The whole party' } as const;

const EDGE_NAMES = ['', 'Advantage', 'Disadvantage'];

export function pickerMessage(picker: Picker): Message {
  const { attacker, attacks, attack, edge, otherSide, made } = picker;
  const chosen = attacks[attack];
  const everyone = otherSide ? [{ name: SIDES[otherSide], value: otherSide }] : [];
  const targets = menuRows(PICK_TARGET, picker, {
    options: chosen ? [...targetOptions(picker.targets), ...everyone] : [],
    most: MAX.options,
  });
  const all = attacks.map(({ name, preview }, index) => ({
    name,
    value: String(index),
    hint: preview,
    isChosen: index === attack,
  }));
  const attackRows = attacks.length > 1 ? menuRows(PICK_ATTACK, picker, { options: all }) : [];
  // Each carries the edge that it gives, so a second tap changes nothing.
  const edgeButton = (index: number) =>
    button(PICK_EDGE, { ...picker, edge: index }, { label: EDGE_NAMES[index] || 'Normal', isMain: index === edge });
  return {
    content: lines(
      dotted(`**${plain(attacker.name)}**`, proseWithin(fighterHint(attacker), 800)),
      chosen
        ? `${plain(chosen.name)} · ${proseWithin(chosen.preview, 400)}${edge > 0 ? `, with ${EDGE_NAMES[edge]?.toLowerCase()}` : ''}`
        : 'There is no attack on this sheet. Add one with `/character set sheet:Attack Bite 2d6+3`.',
      made > 0 && '-# That is rolled. Choose a target for another attack, or end the turn.',
    ),
    components: [
      ...attackRows,
      ...targets,
      ...buttonRows([
        button(NEXT, picker),
        ...(chosen && picker.hasAdvantage ? [1, 2, ...(edge > 0 ? [0] : [])].map(edgeButton) : []),
      ]),
    ],
  };
}

export const TURN_OVER: Message = { content: 'That turn is over.' };
