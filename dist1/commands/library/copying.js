import { currentFight, fightHere } from '../../play/fights/scene.js';
import { copyOfFight, copyOfRequest, saveAll } from '../../play/library/saving.js';
import { requireGm } from '../../play/permissions.js';
import { findRequest } from '../../play/requests/requests.js';
import { LIMITS } from '../../text/limits.js';
import { clip } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { messageCommand } from '../framework/command.js';
import { withForm } from '../framework/forms.js';
import { savedMessage } from './writing.js';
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
