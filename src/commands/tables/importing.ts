import { readInWorker } from '../../files/in-worker.ts';
import type { TableFile } from '../../files/table-file.ts';
import { settingFor } from '../../play/characters/drafts.ts';
import { referenceTo } from '../../play/characters/find.ts';
import { requireGm } from '../../play/permissions.ts';
import { takeUp } from '../../play/tables/arrivals.ts';
import { importTable } from '../../play/tables/importing.ts';
import { LIMITS } from '../../text/limits.ts';
import { TAKE_UP } from '../../views/tables/buttons.ts';
import { arrivedMessage, importedMessage } from '../../views/tables/imported.ts';
import { createdReply } from '../characters/create.ts';
import { command, press } from '../framework/command.ts';
import { required } from '../options.ts';
import { use } from './seats.ts';

export const importTableFile = command({
  name: 'table import',
  description: 'Open a campaign here from its exported table.json, or as GM add a file to this one',
  options: {
    file: required({
      type: 'file',
      description: `From /table export, up to ${LIMITS.campaignFileBytes / 2 ** 20} MiB`,
      max: LIMITS.campaignFileBytes,
      read(file, ctx): Promise<TableFile> {
        if (ctx.table) requireGm(ctx, 'import into it');
        return readInWorker('table', file, { setting: settingFor(ctx, undefined) });
      },
    }),
  },
  run({ file }, ctx) {
    const imported = importTable(ctx, file);
    return { public: arrivedMessage(ctx.table?.name ?? '', ctx.userId, imported), private: importedMessage(imported) };
  },
});

export const takeUpPress = press({
  button: TAKE_UP,
  run(_, ctx) {
    const taken = takeUp(ctx);
    return 'character' in taken ? createdReply(ctx, taken) : use.run({ character: referenceTo(taken) }, ctx);
  },
});
