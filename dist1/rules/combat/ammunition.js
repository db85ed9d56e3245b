import { code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { findCounter, shifted, withCounter } from '../sheet/counters.js';
import { withItem } from '../sheet/items.js';
import { findNamed } from '../sheet/part.js';
import { withoutEmptyParts } from '../sheet/sheet.js';
/** What is left, as an item and as a counter. Nothing, where it is not counted. */
export function ammunitionLeft({ items = [], counters }, { name, isRequired }) {
    const [item, counter] = [findNamed(items, name), findCounter(counters, name)];
    return item || counter || isRequired ? (item?.count ?? 0) + (counter?.value ?? 0) : undefined;
}
/** The sheet after one shot. */
export function withShotSpent(sheet, ammunition, whose) {
    const { name, isRequired } = ammunition;
    const [item, counter] = [findNamed(sheet.items ?? [], name), findCounter(sheet.counters, name)];
    if (ammunitionLeft(sheet, ammunition) === undefined)
        return sheet;
    if (counter && counter.value >= 1)
        return withCounter(sheet, shifted(counter, -1));
    if (!item || item.count < 1)
        refuse('against-rules', `${whose} has no ${name} left. ${code('/item add')} gives more.`);
    const spent = withoutEmptyParts({ ...sheet, items: withItem(sheet.items ?? [], { name, count: -1 }) });
    // An item that runs out leaves the sheet, which would then seem never to have counted it.
    return item.count === 1 && !isRequired && !counter ? withCounter(spent, { name, value: 0, max: null }) : spent;
}
export function withShotBack(sheet, name) {
    const counter = findNamed(sheet.items ?? [], name) ? undefined : findCounter(sheet.counters, name);
    return counter
        ? withCounter(sheet, shifted(counter, 1))
        : { ...sheet, items: withItem(sheet.items ?? [], { name, count: 1 }) };
}
