import { ClientError } from '../standin/command-line.ts';
import type { Exchange } from '../standin/exchange.ts';
import type { Form } from '../standin/message-rules.ts';
import type { Posted } from '../standin/messages.ts';
import type { StandIn } from '../standin/standin.ts';
import type { Visitor } from '../standin/visitor.ts';
import { Recent } from '../standin/world.ts';
import type { Act, Outcome, Seat, ShownForm, ShownMessage, View } from './protocol.ts';
import { ABSENT, ideasFor, PEOPLE, PLACES, welcomeTo } from './samples.ts';

const SHOWN = 100;

/** The stand-in as one person sees it from one channel, and what they can do there. */
export class PracticeChannel {
  private readonly forms = new Recent<Exchange>(100);

  constructor(readonly standIn: StandIn) {
    for (const user of [...PEOPLE, ABSENT]) standIn.users.set(user.id, user);
    for (const place of PLACES) standIn.channels.set(place.id, place);
  }

  /** A newcomer starts as the first player, in the first channel. */
  visitor(seat: Partial<Seat>): Visitor {
    const user = PEOPLE.find(({ id }) => id === seat.user) ?? PEOPLE[1];
    const place = PLACES.find(({ id }) => id === seat.channel) ?? PLACES[0];
    if (!user || !place) throw new Error('The practice table has no people');
    return this.standIn.visit(user, place);
  }

  view({ user, channel }: Visitor): View {
    return {
      seat: { user: user.id, channel: channel.id },
      people: [...PEOPLE, ABSENT].map((person) => ({ id: person.id, name: person.name, isAbsent: person === ABSENT })),
      places: PLACES.map(({ id, name, parentId }) => ({ id, name, isThread: parentId !== undefined })),
      messages: this.standIn.messages
        .visibleTo(user.id, channel.id)
        .slice(-SHOWN)
        .map((message) => this.shown(message, user.id)),
      welcome: welcomeTo(channel),
      ideas: ideasFor(user, channel),
    };
  }

  async act(visitor: Visitor, act: Act): Promise<Outcome> {
    if (act.kind === 'dismiss') {
      const message = this.standIn.messages.byId.get(act.messageId);
      if (message?.onlyFor === visitor.user.id) this.standIn.messages.remove(message);
      return {};
    }
    try {
      const exchange = await this.begin(visitor, act).answered;
      const { callbackType, form } = exchange;
      if (!callbackType) return { error: 'The application did not respond.' };
      if (form) this.forms.set(form.custom_id, exchange);
      return { form: form && shownForm(form) };
    } catch (error) {
      if (error instanceof ClientError) return { error: error.message };
      throw error;
    }
  }

  private begin(visitor: Visitor, act: Exclude<Act, { kind: 'dismiss' }>): Exchange {
    if (act.kind === 'command') {
      const { line, file } = act;
      return visitor.run(
        line.trim(),
        file && { [file.option]: { name: file.name, data: Buffer.from(file.base64, 'base64') } },
      );
    }
    const gone = (): never => {
      throw new ClientError('That is no longer there.');
    };
    if (act.kind === 'press') {
      return visitor.press(this.standIn.messages.byId.get(act.messageId) ?? gone(), act.buttonId);
    }
    return visitor.submit(this.forms.get(act.formId) ?? gone(), act.values);
  }

  private shown(
    { id, onlyFor, command, content, embeds, components, files, pings, isLoading }: Posted,
    readerId: string,
  ): ShownMessage {
    const nameOf = (value: unknown): string => this.standIn.users.get(String(value))?.name ?? String(value);
    return {
      id,
      isPrivate: onlyFor !== null,
      pingsReader: pings.includes(readerId),
      command: command && {
        by: nameOf(command.userId),
        name: command.name,
        options: Object.entries(command.options)
          .map(([name, value]) => `${name}:${nameOf(value)}`)
          .join(' '),
      },
      content: isLoading ? 'Tableside is thinking…' : content,
      embeds,
      buttons: components.map((row) =>
        row.components.flatMap((each) =>
          each.type === 2 && each.custom_id
            ? { label: each.label, id: each.custom_id, isMain: each.style === 1, isOff: Boolean(each.disabled) }
            : [],
        ),
      ),
      files: files.map(({ id: fileId, name, data, contentType, description }) => ({
        name,
        description,
        bytes: data.length,
        isImage: contentType === 'image/png',
        url: `/files/${id}/${fileId}?user=${readerId}`,
      })),
    };
  }
}

function shownForm({ custom_id, title, components }: Form): ShownForm {
  const fields = components.map(({ label, description, component: input }) => {
    const { placeholder, value = '', required = true } = input;
    return {
      id: input.custom_id,
      label,
      hint: description,
      value,
      placeholder,
      required,
      isLong: input.style === 2,
      maxLength: input.max_length,
    };
  });
  return { id: custom_id, title, fields };
}
