import { currentFight, fightHere } from '../../play/fights/scene.ts';
import { copyOfFight, copyOfRequest, saveAll } from '../../play/library/saving.ts';
import { requireGm } from '../../play/permissions.ts';
import { findRequest } from '../../play/requests/requests.ts';
import { LIMITS } from '../../text/limits.ts';
import { clip } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { messageCommand } from '../framework/command.ts';
import { withForm } from '../framework/forms.ts';
import { savedMessage } from './writing.ts';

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
