/** Dice that show the given faces, and fail if one does not fit or they run out. */
export function scripted(faces) {
  const left = [...faces];
  return {
    left,
    roll(sides) {
      const face = left.shift();
      if (!(face >= 1 && face <= sides)) throw new Error(`Scripted face ${face} does not fit a d${sides}`);
      return face;
    },
  };
}

/** Repeatable pseudo-random dice. */
export function seeded(seed) {
  let state = seed;
  return {
    roll(sides) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return 1 + Math.floor((state / 2 ** 32) * sides);
    },
  };
}

/** Seeded dice whose next faces can be set with `script`. */
export function scriptable(seed) {
  const fallback = seeded(seed);
  let next = scripted([]);
  return {
    roll: (sides) => (next.left.length > 0 ? next : fallback).roll(sides),
    left: () => next.left,
    script(...faces) {
      next = scripted(faces);
    },
  };
}
