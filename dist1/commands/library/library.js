import { readableNpcs } from '../../play/characters/find.js';
import { libraryArchive } from '../../play/history/archives.js';
import { findPrepared, preparedById } from '../../play/library/find.js';
import { copyOfNpc, saveAll } from '../../play/library/saving.js';
import { LIMITS } from '../../text/limits.js';
import { archiveMessage } from '../../views/history/exports.js';
import { SHELVES } from '../../views/library/library.js';
import { command } from '../framework/command.js';
import { fixable, withForm } from '../framework/forms.js';
import { due, flag, integer, name, system, who } from '../options.js';
import { characters } from '../suggestions.js';
import { importFile } from './importing.js';
import { entryName, KINDS, kind } from './options.js';
import { pageMessage, removed } from './presses.js';
import { useReply } from './using.js';
import { editReply, entryMessage, formFor, savedMessage, unsavedFrom } from './writing.js';
const save = command({
    name: 'library save',
    description: "Keep an NPC, an encounter, lore, a trap or a random table, or copy one of this table's NPCs",
    options: {
        name: name('What to call it', characters((ctx) => readableNpcs(ctx).filter(({ fightId }) => fightId === null))),
        kind,
        text: { type: 'text', description: 'The entry. Leave it out for a form', max: LIMITS.sheetText, long: true },
        system,
    },
    run(args, ctx) {
        const copy = args.name && !args.text && (args.kind ?? 'npc') === 'npc' && copyOfNpc(ctx, args.name);
        if (copy)
            return { private: savedMessage(ctx, saveAll(ctx, [copy])) };
        const chosen = args.kind ?? ctx.dialogue.ask('kind', 'What kind of entry is it?', KINDS);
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
const list = command({
    name: 'library list',
    description: 'Browse your library, and use an entry by tapping',
    options: { kind },
    run: (args, ctx) => ({ private: pageMessage({ kind: SHELVES.indexOf(args.kind), page: 0 }, ctx) }),
});
const remove = command({
    name: 'library remove',
    description: 'Take an entry out of your library',
    options: { name: entryName },
    run: (args, ctx) => ({ private: removed(ctx, findPrepared(ctx, args.name, {})) }),
});
const exportAll = command({
    name: 'library export',
    description: 'Get your whole library as a file',
    run: (_, ctx) => ({
        private: archiveMessage('Here is your library. `/library import` reads it back.', libraryArchive(ctx), 'library'),
    }),
});
export const library = {
    name: 'library',
    description: "A GM's own prep, at each of their tables",
    anywhere: true,
    commands: [save, use, show, edit, list, remove, importFile, exportAll],
};
