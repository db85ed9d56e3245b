import { readInWorker } from '../../files/in-worker.ts';
import type { LibraryFile } from '../../files/library-file.ts';
import { joinRemarks } from '../../games/import/written-sheet.ts';
import { settingFor } from '../../play/characters/drafts.ts';
import { asUnsaved, saveAll, unsavedNpcs } from '../../play/library/saving.ts';
import type { PrepKind } from '../../rules/prep/kinds.ts';
import { LIMITS } from '../../text/limits.ts';
import { remarksMessage } from '../../views/characters/remarks.ts';
import { command } from '../framework/command.ts';
import { name, required, system } from '../options.ts';
import { withPrivate } from '../replies.ts';
import { kind } from './options.ts';
import { savedMessage } from './writing.ts';

export const importFile = command({
  name: 'library import',
  description: 'Add many entries from a file: stat blocks, a spreadsheet, random tables or an export',
  options: {
    file: required({
      type: 'file',
      description: `.xlsx, CSV, TSV, text, Markdown or JSON, up to ${LIMITS.campaignFileBytes / 2 ** 20} MiB`,
      max: LIMITS.campaignFileBytes,
      read: (file, ctx, args): Promise<LibraryFile> =>
        readInWorker('library', file, {
          setting: settingFor(ctx, args.system?.toString()),
          kind: args.kind as PrepKind | undefined,
        }),
    }),
    kind: { ...kind, description: 'What the file holds, if not NPCs or numbered tables' },
    name: name("What to call a file's only entry"),
    system,
  },
  run({ file, name: given }, ctx) {
    for (const edition of file.editions) ctx.store.editions.keep(edition);
    const isOne = file.drafts.length + file.texts.length === 1;
    const texts = file.texts.map((each) => asUnsaved({ ...each, name: (isOne && given) || each.name }));
    const saved = saveAll(ctx, [...unsavedNpcs(ctx, file.drafts, isOne ? given : undefined), ...texts]);
    const remarks = remarksMessage(
      joinRemarks(file.drafts.map((draft) => draft.remarks)),
      saved.some(({ sheet }) => sheet?.notes),
      file.encoding,
    );
    return withPrivate({ private: savedMessage(ctx, saved) }, remarks);
  },
});
