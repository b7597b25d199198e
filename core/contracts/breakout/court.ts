// The court lies in the plane z = 0. x goes from wall to wall through 0, and y up from the open end.

export const COURT_WIDTH = 27;
export const HALF_WIDTH = COURT_WIDTH / 2;

export const PADDLE = { width: 5, height: 1, y: 3 };

/** Where each of the paddle's equal zones sends the ball, in degrees to the right of straight up. */
export const ZONE_ANGLES = [-65, -45, -22, 0, 22, 45, 65];

/** The force field is this many m to either side at the paddle, and widens by `slope` for each m up. */
export const FORCE_CONE = { halfWidth: 2.5, slope: 0.3 };

/** How thick bricks and the paddle are along z. */
export const DEPTH = 1.2;
/** Debris tumbles between the bricks and this board. */
export const BACKBOARD_Z = -2;

export const BreakoutModel = {
  ball: 1,
  paddle: 2,
  debris: 3,
  shot: 4,
  floor: 5,
  beam: 6,
  boulder: 7,
  plain: 8,
  hard: 9,
  chaotic: 10,
  explosive: 11,
  growing: 12,
  /** These two are each the first of three, for one, two and three hits left. */
  tough: 13,
  healing: 16,
  /** The first of one for each bonus. */
  drop: 20,
  /** Added to the model of a brick that has been damaged. */
  cracked: 100,
} as const;
