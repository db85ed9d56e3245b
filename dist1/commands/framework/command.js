/** Ties a handler to its definition, from which the type of its arguments is derived. */
export const command = (definition) => definition;
export const alone = (only, anywhere) => ({
    name: only.name,
    description: only.description,
    anywhere,
    commands: [only],
});
/** One that is run on a message, from that message's own menu. */
export const messageCommand = (name, run) => command({
    name,
    description: '',
    options: { message: { type: 'text', description: 'The message that it is run on', required: true } },
    run: ({ message }, ctx) => run(message, ctx),
});
export const press = (definition) => definition;
/** A button that runs a command with no options. */
export const shortcut = (button, { run }) => press({ button, run: (_, ctx) => run({}, ctx) });
