import { onTestFinished, vi } from 'vitest';
import { Context } from '../../src/play/context.ts';

/** All that reaches the log, or anyone but the GM and p2, from now on. */
export function watch(game, markers) {
  const { gm, p2, standIn } = game;
  const received = [];
  standIn.on('message', ({ onlyFor, content, embeds, components, files, command }) => {
    if (onlyFor === gm.id || onlyFor === p2.id) return;
    const readable = files.map(({ contentType, data, description }) =>
      contentType === 'image/png' ? description : String(data),
    );
    received.push(JSON.stringify([content, embeds, components, readable, onlyFor ? [] : command?.options]));
  });
  const seeForm = ({ form }, person) => form && person !== gm && person !== p2 && received.push(JSON.stringify(form));
  const everything = () =>
    [...received, ...game.logs.map(({ ms, time, pid, ...line }) => JSON.stringify(line))].join('\n');
  const leaks = () => Object.keys(markers).filter((secret) => markers[secret].test(everything()));
  return { game, received, seeForm, everything, leaks };
}

export function takeReadersForGms() {
  const viewer = vi.spyOn(Context.prototype, 'viewer', 'get').mockImplementation(function () {
    return { userId: this.userId, gmGenerations: [0] };
  });
  onTestFinished(() => viewer.mockRestore());
}
