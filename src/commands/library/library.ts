import { readInWorker } from '../../files/in-worker.ts';
import type { LibraryFile } from '../../files/library-file.ts';
import { joinRemarks } from '../../games/import/written-sheet.ts';
import { settingFor } from '../../play/characters/drafts.ts';
import { readableNpcs, referenceTo } from '../../play/characters/find.ts';
import type { Context } from '../../play/context.ts';
import { currentFight, fightHere } from '../../play/fights/scene.ts';
import { libraryArchive } from '../../play/history/archives.ts';
import {
  findPrepared,
  kindText,
  pageOfLibrary,
  preparedById,
  searchLibrary,
  shelfOf,
  sizeOfLibrary,
} from '../../play/library/find.ts';
import {
  copyOfFight,
  copyOfNpc,
  copyOfRequest,
  removePrepared,
  saveAll,
  unsavedNpcs,
} from '../../play/library/saving.ts';
import { requireGm } from '../../play/permissions.ts';
import { findRequest } from '../../play/requests/requests.ts';
import type { PrepKind } from '../../rules/prep/kinds.ts';
import { PREP_KINDS } from '../../rules/prep/kinds.ts';
import type { Prepared } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { clip, code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { ArgsOfButton } from '../../views/buttons.ts';
import { remarksMessage } from '../../views/characters/remarks.ts';
import { archiveMessage } from '../../views/history/exports.ts';
import { LIBRARY_EDIT, LIBRARY_OPEN, LIBRARY_PAGE, LIBRARY_REMOVE, LIBRARY_USE } from '../../views/library/buttons.ts';
import { libraryMessage, SHELVES } from '../../views/library/library.ts';
import type { Message } from '../../views/message.ts';
import { MAX } from '../../views/message.ts';
import { notice } from '../../views/notices.ts';
import type { CommandGroup, Suggest } from '../framework/command.ts';
import { command, messageCommand, press } from '../framework/command.ts';
import { fixable, withForm } from '../framework/forms.ts';
import { due, flag, integer, name, required, system, text, who } from '../options.ts';
import { withPrivate } from '../replies.ts';
import { characters } from '../suggestions.ts';
import { useReply } from './using.ts';
import { editReply, entryMessage, formFor, savedMessage, shownOf, unsavedFrom } from './writing.ts';

const KINDS = Object.entries(PREP_KINDS).map(([value, name]) => ({ name, value: value as PrepKind }));

const kind = { type: 'text', description: 'What kind of entry', choices: KINDS } as const;

const entries: Suggest = (typed, ctx) =>
  searchLibrary(ctx, typed, {}).map((each, _, all) => ({
    name: `${each.name} · ${kindText(each)}`,
    value: all.some((other) => other !== each && other.key === each.key) ? referenceTo(each) : each.name,
  }));

const entryName = required(text('Which entry', entries));

const save = command({
  name: 'library save',
  description: "Keep an NPC, an encounter, lore, a trap or a random table, or copy one of this table's NPCs",
  options: {
    name: name(
      'What to call it',
      characters((ctx) => readableNpcs(ctx).filter(({ fightId }) => fightId === null)),
    ),
    kind,
    text: { type: 'text', description: 'The entry. Leave it out for a form', max: LIMITS.sheetText, long: true },
    system,
  },
  run(args, ctx) {
    const copy = args.name && !args.text && (args.kind ?? 'npc') === 'npc' && copyOfNpc(ctx, args.name);
    if (copy) return { private: savedMessage(ctx, saveAll(ctx, [copy])) };
    const chosen = args.kind ?? (ctx.dialogue.ask('kind', 'What kind of entry is it?', KINDS) as PrepKind);
    const keep = () => saveAll(ctx, unsavedFrom(ctx, chosen, args.name ?? '', args.text ?? '', args.system));
    return {
      private: savedMessage(ctx, (args.text ? fixable : withForm)(ctx, formFor(chosen, args.name, args.text), keep)),
    };
  },
});

const use = command({
  name: 'library use',
  description: 'GM: put an entry into play here',
  options: {
    name: entryName,
    count: integer('How many of an NPC', 1, LIMITS.combatants),
    hidden: flag("Keeps an NPC out of sight, a trap's DR secret, or a table's result to yourself"),
    who,
    due,
  },
  run: ({ name: typed, ...how }, ctx) => useReply(ctx, findPrepared(ctx, typed, {}), how),
});

const show = command({
  name: 'library show',
  description: 'Read an entry',
  options: { name: entryName },
  run: (args, ctx) => ({ private: entryMessage(ctx, findPrepared(ctx, args.name, {})) }),
});

const edit = command({
  name: 'library edit',
  description: 'Change or rename an entry, in a form',
  options: { name: entryName },
  run(args, ctx) {
    const kept = ctx.dialogue.answer('entryId');
    const entry = kept ? preparedById(ctx, Number(kept)) : findPrepared(ctx, args.name, {});
    ctx.dialogue.keep('entryId', entry.id);
    return editReply(ctx, entry);
  },
});

function pageMessage({ kind: shelfNumber, page: wanted }: ArgsOfButton<'kind' | 'page'>, ctx: Context): Message {
  const shelf = shelfOf(SHELVES[shelfNumber]);
  const total = sizeOfLibrary(ctx, shelf);
  const page = Math.max(0, Math.min(wanted, Math.ceil(total / MAX.options) - 1));
  return libraryMessage(pageOfLibrary(ctx, shelf, page * MAX.options).map(shownOf), total, { kind: shelfNumber, page });
}

const list = command({
  name: 'library list',
  description: 'Browse your library, and use an entry by tapping',
  options: { kind },
  run: (args, ctx) => ({ private: pageMessage({ kind: SHELVES.indexOf(args.kind), page: 0 }, ctx) }),
});

function removed(ctx: Context, entry: Prepared): Message {
  removePrepared(ctx, entry);
  return notice(`${entry.name} is gone from your library. ${code('/undo')} brings it back.`);
}

const remove = command({
  name: 'library remove',
  description: 'Take an entry out of your library',
  options: { name: entryName },
  run: (args, ctx) => ({ private: removed(ctx, findPrepared(ctx, args.name, {})) }),
});

const importFile = command({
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
    const texts = file.texts.map((each) => ({
      ...each,
      name: (isOne && given) || each.name,
      system: null,
      edition: null,
      sheet: null,
    }));
    const saved = saveAll(ctx, [...unsavedNpcs(ctx, file.drafts, isOne ? given : undefined), ...texts]);
    const remarks = remarksMessage(
      joinRemarks(file.drafts.map((draft) => draft.remarks)),
      saved.some(({ sheet }) => sheet?.notes),
      file.encoding,
    );
    return withPrivate({ private: savedMessage(ctx, saved) }, remarks);
  },
});

const exportAll = command({
  name: 'library export',
  description: 'Get your whole library as a file',
  run: (_, ctx) => ({
    private: archiveMessage('Here is your library. `/library import` reads it back.', libraryArchive(ctx), 'library'),
  }),
});

export const library: CommandGroup = {
  name: 'library',
  description: "A GM's own prep, at each of their tables",
  anywhere: true,
  commands: [save, use, show, edit, list, remove, importFile, exportAll],
};

export const saveToLibrary = messageCommand('Save to library', (messageId, ctx) => {
  const shown = ctx.store.requests.shownBy(ctx.caller.channelId, messageId);
  const request = shown && findRequest(ctx, shown.id);
  const fight = fightHere(ctx);
  if (!request && fight?.messageId !== messageId)
    refuse('invalid', "That message is not a request, lore or a fight's turn card.");
  requireGm(ctx, 'save that');
  const value = request && clip(request.kind === 'lore' ? request.detail.topic : request.label, LIMITS.name);
  return withForm(ctx, { title: 'Save to library', fields: [{ key: 'name', label: 'Name', value }] }, (field) => {
    const copies = request
      ? [copyOfRequest(ctx, request, field('name'))]
      : copyOfFight(ctx, currentFight(ctx), field('name'));
    return { private: savedMessage(ctx, saveAll(ctx, copies)) };
  });
});

export const libraryPresses = [
  press({ button: LIBRARY_PAGE, run: (place, ctx) => ({ screen: pageMessage(place, ctx) }) }),
  press({
    button: LIBRARY_OPEN,
    view: pageMessage,
    run: (_, ctx, [id]) => ({ screen: entryMessage(ctx, preparedById(ctx, Number(id))) }),
  }),
  press({
    button: LIBRARY_USE,
    run({ entryId }, ctx) {
      const entry = preparedById(ctx, entryId);
      const { private: told, ...shown } = useReply(ctx, entry);
      // The button goes, so that a second tap can't spring it twice. A table is there to be rolled again.
      return entry.kind === 'table' ? shown : { ...shown, screen: told };
    },
  }),
  press({ button: LIBRARY_EDIT, run: ({ entryId }, ctx) => editReply(ctx, preparedById(ctx, entryId)) }),
  press({ button: LIBRARY_REMOVE, run: ({ entryId }, ctx) => ({ screen: removed(ctx, preparedById(ctx, entryId)) }) }),
];
