import { z } from 'zod';
import { choiceList, unique } from './message-rules.js';
// Discord's limits on the commands that a bot registers.
export const OPTION = {
    subcommand: 1,
    group: 2,
    text: 3,
    integer: 4,
    boolean: 5,
    user: 6,
    number: 10,
    file: 11,
};
export const MESSAGE_COMMAND = 3;
const name = z
    .string()
    .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
    .refine((text) => text === text.toLowerCase(), 'Names are lower case');
const description = z.string().min(1).max(100);
function siblings(member, most) {
    return z
        .array(member)
        .max(most)
        .refine((all) => unique(all.map((each) => each.name)), 'A name is repeated')
        .refine((all) => all.every((each, index) => !each.required || index === 0 || all[index - 1]?.required), 'Required options come first');
}
const option = z
    .strictObject({
    type: z.int().min(3).max(11),
    name,
    description,
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: choiceList.optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    max_length: z.int().min(1).max(6000).optional(),
})
    .refine(({ autocomplete, choices }) => !(autocomplete && choices), 'An option has choices or autocomplete, not both');
const subcommand = z.strictObject({
    type: z.literal(OPTION.subcommand),
    name,
    description,
    options: siblings(option, 25).optional(),
});
const group = z.strictObject({ type: z.literal(OPTION.group), name, description, options: siblings(subcommand, 25) });
function sizeOf({ name, description, choices = [], options = [] }) {
    const inChoices = choices.reduce((sum, choice) => sum + choice.name.length + String(choice.value).length, 0);
    return name.length + description.length + inChoices + options.reduce((sum, each) => sum + sizeOf(each), 0);
}
const availability = {
    contexts: z.array(z.int().min(0).max(2)).optional(),
    integration_types: z.array(z.int().min(0).max(1)).optional(),
    default_member_permissions: z.string().regex(/^\d+$/).optional(),
};
const slashCommand = z
    .strictObject({
    type: z.literal(1).optional(),
    name,
    description,
    options: z.union([siblings(option, 25), siblings(z.union([subcommand, group]), 25)]).optional(),
    ...availability,
})
    .refine((each) => sizeOf(each) <= 8000, 'A command holds 8000 characters in all');
const messageCommand = z.strictObject({
    type: z.literal(MESSAGE_COMMAND),
    name: z.string().min(1).max(32),
    description: z.literal('').optional(),
    ...availability,
});
const command = z
    .discriminatedUnion('type', [slashCommand, messageCommand])
    .refine(({ contexts, integration_types }) => !contexts?.includes(2) || integration_types?.includes(1), 'Other DMs need a user install');
export const commandsSchema = z
    .array(command)
    .refine((all) => slashCommandsOf(all).length <= 100, 'An app has 100 slash commands at most')
    .refine((all) => messageCommandsOf(all).length <= 15, 'An app has 15 message commands at most')
    .refine((all) => unique(all.map(({ type = 1, name }) => `${type} ${name}`)), 'A name is repeated');
export const slashCommandsOf = (all) => all.filter((each) => each.type !== MESSAGE_COMMAND);
export const messageCommandsOf = (all) => all.filter((each) => each.type === MESSAGE_COMMAND);
