import type { Modifier, Subject } from '../subjects.ts';

// What a game is told of a blow, and what it answers.

/** What a defence needs to know of one roll of damage. */
export type Blow = Readonly<{ type?: string; ranged?: boolean; piercing?: boolean; skill?: string }>;

/** A number that is taken off, or a save that is rolled for it. What `isOnce` is shared by an attack's rolls of damage. */
export type Protection = (Modifier & Readonly<{ isOnce?: true }>) | Readonly<{ save: Subject }>;

/** How a character at 0 Health is faring. Without a `rating`, its saves judge themselves. */
export type Dying = Readonly<{ rating?: number; successes: number; failures: number }>;

/** `excess` is the part of the damage that went past 0 Health. */
export type Felling = Readonly<{ damage: number; excess: number; maxHealth: number }>;
