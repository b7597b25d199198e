/** What a primitive's surface looks like. It has no part in the physics. Frames count them in this order. */
export const FINISHES = [
  'paint',
  'wood',
  'steel',
  'stone',
  'glass',
  'rubber',
  'ice',
  'gloss',
  'die',
  'domino',
  'book',
] as const;

export type Finish = (typeof FINISHES)[number];
