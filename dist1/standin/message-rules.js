import { z } from 'zod';
import { ApiError, invalid } from './world.js';
// Discord's limits on what a bot sends. Objects are strict, so a misspelt key is caught as well.
export const EPHEMERAL = 64;
const COMPONENTS_V2 = 32768;
const text = (max, min = 0) => z.string().min(min).max(max);
const customId = text(100, 1);
export const unique = (values) => new Set(values).size === values.length;
const picture = z.url({ protocol: /^(https?|attachment)$/ }).max(2048);
const emoji = z.strictObject({ name: text(32, 1) });
const embed = z.strictObject({
    title: text(256).optional(),
    description: text(4096).optional(),
    color: z.int().min(0).max(0xffffff).optional(),
    fields: z
        .array(z.strictObject({ name: text(256, 1), value: text(1024, 1), inline: z.boolean().optional() }))
        .max(25)
        .optional(),
    footer: z.strictObject({ text: text(2048, 1), icon_url: picture.optional() }).optional(),
    author: z.strictObject({ name: text(256, 1), icon_url: picture.optional() }).optional(),
    image: z.strictObject({ url: picture }).optional(),
    thumbnail: z.strictObject({ url: picture }).optional(),
});
function embedLength({ title = '', description = '', fields = [], footer, author }) {
    const inFields = fields.reduce((sum, { name, value }) => sum + name.length + value.length, 0);
    return title.length + description.length + inFields + (footer?.text.length ?? 0) + (author?.name.length ?? 0);
}
const button = z
    .strictObject({
    type: z.literal(2),
    style: z.int().min(1).max(5),
    label: text(80, 1),
    custom_id: customId.optional(),
    emoji: emoji.optional(),
    url: z
        .url({ protocol: /^(https?|discord)$/ })
        .max(512)
        .optional(),
    disabled: z.boolean().optional(),
})
    .refine(({ style, custom_id, url }) => (style === 5 ? url && !custom_id : custom_id && !url), 'A link button has a url, and any other a custom_id');
const menuOption = z.strictObject({
    label: text(100, 1),
    value: text(100, 1),
    description: text(100).optional(),
    emoji: emoji.optional(),
    default: z.boolean().optional(),
});
const select = z
    .strictObject({
    type: z.literal(3),
    custom_id: customId,
    placeholder: text(150).optional(),
    options: z
        .array(menuOption)
        .min(1)
        .max(25)
        .refine((options) => unique(options.map(({ value }) => value)), 'A value is repeated'),
    min_values: z.int().min(0).max(25).optional(),
    max_values: z.int().min(1).max(25).optional(),
    disabled: z.boolean().optional(),
    required: z.boolean().optional(),
})
    .refine(({ min_values = 1, max_values = 1 }) => min_values <= max_values, 'min_values is more than max_values')
    .refine(({ options, max_values = 1 }) => max_values <= options.length, 'max_values is more than there are options')
    .refine(({ options, max_values = 1 }) => options.filter((option) => option.default).length <= max_values, 'There are more defaults than max_values');
export const defaultsOf = ({ options }) => options.filter((option) => option.default).map(({ value }) => value);
const row = z.strictObject({
    type: z.literal(1),
    components: z.union([z.array(button).min(1).max(5), z.tuple([select])]),
});
export const messageSchema = z
    .strictObject({
    content: text(2000).optional(),
    embeds: z
        .array(embed.refine((each) => embedLength(each) > 0 || each.image || each.thumbnail, 'An embed cannot be empty'))
        .max(10)
        .refine((embeds) => embeds.reduce((sum, each) => sum + embedLength(each), 0) <= 6000, 'Embeds hold 6000 characters in all')
        .optional(),
    components: z
        .array(row)
        .max(5)
        .refine((rows) => unique(rows.flatMap(({ components }) => components.flatMap((each) => each.custom_id ?? []))), 'A custom_id is repeated')
        .optional(),
    flags: z
        .int()
        .refine((flags) => (flags & ~(EPHEMERAL | 4 | 4096 | COMPONENTS_V2)) === 0, 'That flag cannot be set')
        .optional(),
    allowed_mentions: z
        .strictObject({
        parse: z.array(z.enum(['users', 'roles', 'everyone'])).optional(),
        users: z.array(z.string()).max(100).optional(),
    })
        .refine(({ parse, users }) => !(users && parse?.includes('users')), 'users cannot be both parsed and listed')
        .optional(),
    attachments: z
        .array(z.strictObject({
        id: z.union([z.string(), z.int()]),
        filename: text(1024, 1).optional(),
        description: text(1024).optional(),
    }))
        .max(10)
        .optional(),
    tts: z.boolean().optional(),
    nonce: text(25).optional(),
    enforce_nonce: z.boolean().optional(),
})
    .refine(({ flags = 0, content, embeds }) => !(flags & COMPONENTS_V2 && (content || embeds)), 'Components v2 rules out content and embeds');
const textInput = z
    .strictObject({
    type: z.literal(4),
    custom_id: customId,
    style: z.union([z.literal(1), z.literal(2)]),
    required: z.boolean().optional(),
    max_length: z.int().min(1).max(4000).optional(),
    value: text(4000).optional(),
    placeholder: text(100).optional(),
})
    .refine(({ value = '', max_length = 4000 }) => value.length <= max_length, 'The value is longer than max_length')
    .refine(({ value = '', style }) => style === 2 || !value.includes('\n'), 'A short input holds one line');
const selectInput = select
    .refine(({ disabled }) => !disabled, 'Nothing in a form can be disabled')
    .refine(({ required = true, min_values }) => !required || min_values !== 0, 'A required menu needs a choice');
export const formSchema = z.strictObject({
    custom_id: customId,
    title: text(45, 1),
    components: z
        .array(z.strictObject({
        type: z.literal(18),
        label: text(45, 1),
        description: text(100, 1).optional(),
        component: z.discriminatedUnion('type', [textInput, selectInput]),
    }))
        .min(1)
        .max(5)
        .refine((labels) => unique(labels.map(({ component }) => component.custom_id)), 'A custom_id is repeated'),
});
export const choiceList = z
    .array(z.strictObject({ name: text(100, 1), value: z.union([text(100), z.number()]) }))
    .max(25);
export const suggestionsSchema = z.strictObject({ choices: choiceList });
export const deferSchema = z
    .strictObject({ flags: z.union([z.literal(0), z.literal(EPHEMERAL)]).optional() })
    .optional();
export function checked(schema, body) {
    const result = schema.safeParse(body);
    if (result.success)
        return result.data;
    throw invalid(result.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '));
}
export function checkUploads(uploads) {
    const mebibytes = uploads.map(({ data }) => data.length / 2 ** 20);
    if (uploads.length > 10)
        throw invalid('A message holds 10 files');
    if (mebibytes.some((size) => size > 10) || mebibytes.reduce((sum, size) => sum + size, 0) > 25) {
        throw new ApiError(413, 40005, 'Request entity too large');
    }
}
