import { defaultsOf } from '../standin/message-rules.js';
// The parts of messages and forms, from Discord's shapes into the page's.
const BUTTON_LOOKS = { 1: 'main', 3: 'success', 4: 'danger' };
const withEmoji = ({ label, emoji }) => emoji ? `${emoji.name} ${label}` : label;
export function shownEmbed({ title, description, color, fields, author, footer, thumbnail }) {
    return {
        title,
        description,
        color,
        fields,
        author: author && { text: author.name, hasIcon: author.icon_url !== undefined },
        footer: footer && { text: footer.text, hasIcon: footer.icon_url !== undefined },
        hasThumbnail: thumbnail !== undefined,
    };
}
function shownMenu({ custom_id, placeholder, options, min_values = 1, max_values = 1, disabled }) {
    return {
        id: custom_id,
        placeholder: placeholder ?? 'Make a selection',
        options: options.map((option) => ({ label: withEmoji(option), value: option.value, hint: option.description })),
        fewest: min_values,
        most: max_values,
        isOff: Boolean(disabled),
    };
}
export function shownRow({ components }) {
    const [first] = components;
    if (first?.type === 3)
        return { menu: shownMenu(first), value: defaultsOf(first) };
    const buttons = components.filter((each) => each.type === 2);
    return {
        buttons: buttons.map((button) => ({
            label: withEmoji(button),
            id: button.custom_id ?? '',
            url: button.url,
            look: BUTTON_LOOKS[button.style] ?? '',
            isOff: Boolean(button.disabled),
        })),
    };
}
function shownField({ label, description, component: input }) {
    const { custom_id: id, required = true } = input;
    const field = { id, label, hint: description };
    if (input.type === 3) {
        return { ...field, menu: shownMenu(required ? input : { ...input, min_values: 0 }), value: defaultsOf(input) };
    }
    const { value = '', placeholder, style, max_length } = input;
    return { ...field, value, placeholder, required, isLong: style === 2, maxLength: max_length };
}
export function shownForm({ custom_id, title, components }, source) {
    return { id: custom_id, sourceId: source?.id, title, fields: components.map(shownField) };
}
