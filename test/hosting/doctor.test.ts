import { expect, test } from 'vitest';
import { PERMISSIONS, USUAL_PERMISSIONS } from '../../src/standin/world.ts';
import { buttonsOf } from '../support/people.ts';
import { hostedTable } from '../support/process.ts';

async function examine(game, ...args) {
  const run = game.launch('doctor', ...args);
  return [await run.exited, run.output];
}

test("advises on a new app's install scopes, and fails an interactions endpoint or another application", async () => {
  const game = await hostedTable();
  const { application } = game.standIn;
  expect(await examine(game)).toEqual([0, expect.stringMatching(/warn +Install.*scope bot.*\nok +Interactions/)]);
  application.installScopes.push('bot');
  application.interactionsEndpoint = 'https://example.invalid/interactions';
  expect(await examine(game)).toEqual([1, expect.stringMatching(/ok +Install.*\nFAIL +Interactions.*Clear it/)]);
  application.id = '100000000000000777';
  expect(await examine(game)).toEqual([1, expect.stringMatching(/FAIL +Token: This database belongs/)]);
});

test('--channel posts, edits and deletes each kind of message, and reports each refusal', async () => {
  const game = await hostedTable();
  const { standIn, channel } = game;
  const samples = new Set();
  const before = [...standIn.messages.byId.keys()];
  standIn.on('message', (message) => samples.add(message));
  const [code, output] = await examine(game, '--channel', channel.id);
  expect([code, output.match(/posted, edited and deleted/g).length, samples.size]).toEqual([0, 16, 16]);
  expect([...samples].flatMap(({ files }) => files.map(({ contentType }) => contentType.split(';')[0]))).toContain(
    'image/png',
  );
  expect([...samples].flatMap(buttonsOf).filter(({ disabled }) => !disabled)).toEqual([]);
  expect([...samples].flatMap(({ pings }) => pings)).toEqual([]);

  channel.botPermissions = USUAL_PERMISSIONS & ~PERMISSIONS.attachFiles;
  standIn.faults.push({ route: /PATCH/, status: 400, code: 50035 });
  const [failed, report] = await examine(game, '--channel', channel.id);
  expect([failed, report.match(/^FAIL.*/gm)]).toEqual([
    1,
    [
      expect.stringMatching(/A new table: could not edit it.*50035/),
      expect.stringMatching(/A chart: could not post it: Missing Permissions/),
      expect.stringMatching(/A file: could not post it: Missing Permissions/),
    ],
  ]);
  expect([[...standIn.messages.byId.keys()], game.takeRejections()]).toEqual([before, [50013, 50013]]);
  expect(await examine(game, '--channel', '#general')).toEqual([1, expect.stringContaining("channel's id")]);
});
