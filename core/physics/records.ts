// How the bodies of a world are laid out in flat arrays, slot by slot.

/** Floats in a pose record: position x y z, awake (0 or 1), rotation x y z w. */
export const POSE_FLOATS = 8;
/** Floats in a state record: position x y z, rotation x y z w, velocity x y z, angular velocity x y z. */
export const STATE_FLOATS = 13;
