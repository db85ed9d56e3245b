export const dice = (count, sides) => ({ kind: 'dice', count, sides });
export const plus = (left, right) => ({
    kind: 'binary',
    operator: '+',
    left,
    right,
});
export function plusNumber(left, value) {
    return { kind: 'binary', operator: value < 0 ? '-' : '+', left, right: { kind: 'number', value: Math.abs(value) } };
}
export const lowestFace = (pool) => (pool.fate ? -1 : 1);
export const highestFace = (pool) => (pool.fate ? 1 : pool.sides);
export const isExplosion = (modifier) => modifier.kind === 'explode' || modifier.kind === 'compound';
export const unlabelled = (node) => (node.kind === 'label' ? unlabelled(node.operand) : node);
/** The terms that have nothing inside them, from left to right. */
export function leavesOf(node, found = []) {
    if (node.kind === 'binary')
        return leavesOf(node.right, leavesOf(node.left, found));
    if ('operand' in node)
        return leavesOf(node.operand, found);
    if (node.kind === 'call')
        for (const operand of node.operands)
            leavesOf(operand, found);
    else
        found.push(node);
    return found;
}
/** Every term of a formula, those that size a pool or test a face included. */
export function termsOf(node) {
    const terms = leavesOf(node);
    // The loop also visits what is added meanwhile.
    for (const term of terms) {
        if (term.kind === 'sized')
            for (const operand of term.operands)
                leavesOf(operand, terms);
        else if (term.kind === 'faces' && term.test)
            leavesOf(term.test.value, terms);
    }
    return terms;
}
export function hasDice(node) {
    if (node.kind === 'binary')
        return hasDice(node.left) || hasDice(node.right);
    if ('operand' in node)
        return hasDice(node.operand);
    return node.kind === 'call' ? node.operands.some(hasDice) : node.kind === 'dice' || node.kind === 'sized';
}
export const poolsOf = (node) => leavesOf(node).filter((leaf) => leaf.kind === 'dice');
export function mapLeaves(node, change) {
    if (node.kind === 'call')
        return { ...node, operands: node.operands.map((each) => mapLeaves(each, change)) };
    if (node.kind === 'binary')
        return { ...node, left: mapLeaves(node.left, change), right: mapLeaves(node.right, change) };
    return 'operand' in node ? { ...node, operand: mapLeaves(node.operand, change) } : change(node);
}
export const replacePool = (node, old, pool) => mapLeaves(node, (leaf) => (leaf === old ? pool : leaf));
/** Replaces each `@name` with its value. */
export const bind = (node, lookUp) => mapLeaves(node, (leaf) => (leaf.kind === 'variable' ? { kind: 'number', value: lookUp(leaf.name) } : leaf));
/** A roll against other dice. */
export const isOpposed = (node) => node.kind === 'call' && node.name === 'vs';
