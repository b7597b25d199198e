// Ways to disturb the world that leave the scene as it is. `size` shrinks each for a table-top:
// lengths by it and speeds by its square root, so that under the same gravity it looks the same.
import {
  add,
  combinePoses,
  cross,
  invertPose,
  length,
  NO_ROTATION,
  scale,
  subtract,
  type Vec3,
} from '../../../core/math/vectors';
import { bodySchema } from '../../../core/document/schema';
import type { Bench } from './bench';
import { piecesIn } from './moment';

const SHOT_RADIUS = 0.4;
const SHOT = bodySchema.parse({
  shape: { type: 'sphere' },
  density: 7800,
  restitution: 0.2,
  color: '#39434f',
});
const SHOT_SPEED = 55;
const MAX_SHOTS = 30;
/** A blast gives bodies up to this many m/s, falling to nothing at its reach in m. */
const BLAST = { speed: 22, reach: 9 };
const PUSH_SPEED = 8;
/** The grabbing spring, for each kg: it swings at 12 rad/s and is nearly critically damped. */
const GRAB = { stiffness: 144, damping: 18, maxAcceleration: 400, spinLoss: 5 };

export function shoot(bench: Bench, origin: Vec3, direction: Vec3, size = 1): void {
  const shots = piecesIn(bench).filter(({ role }) => role === 'shot');
  if (shots.length >= MAX_SHOTS) bench.remove(Math.min(...shots.map(({ key }) => key)));
  const key = bench.takeKey();
  const def = {
    ...SHOT,
    name: `shot-${key}`,
    shape: { type: 'sphere', radius: SHOT_RADIUS * size } as const,
    position: add(origin, scale(direction, 1.5 * size)),
    velocity: scale(direction, SHOT_SPEED * Math.sqrt(size)),
  };
  bench.put({ key, def, role: 'shot', age: key });
}

export function explode({ world }: Bench, point: Vec3, size = 1): void {
  // From a little under the surface, so that things fly up rather than skid.
  const centre = subtract(point, [0, size, 0]);
  for (const body of world.bodyIds()) {
    const mass = world.massOf(body);
    if (mass === 0) continue;
    const away = subtract(world.centreOfMass(body), centre);
    const distance = Math.max(length(away), 0.01 * size);
    const speed = BLAST.speed * Math.sqrt(size) * (1 - distance / (BLAST.reach * size));
    if (speed > 0) world.applyImpulse(body, scale(away, (mass * speed) / distance));
  }
}

export function push(bench: Bench, key: number, direction: Vec3, size = 1): void {
  const body = bench.bodyOf(key);
  bench.world.applyImpulse(
    body,
    scale(direction, PUSH_SPEED * Math.sqrt(size) * bench.world.massOf(body)),
  );
}

/** A spring from a point on a body to a target. Letting go while it moves throws the body. */
export class Grab {
  target: Vec3;
  readonly #local: Vec3;

  constructor(
    private readonly bench: Bench,
    private readonly key: number,
    point: Vec3,
    private readonly size = 1,
  ) {
    this.target = point;
    this.#local = combinePoses(invertPose(bench.stateOf(key)), {
      position: point,
      rotation: NO_ROTATION,
    }).position;
  }

  pull(): void {
    const { bench, key } = this;
    const { world } = bench;
    if (!bench.has(key) || world.massOf(bench.bodyOf(key)) === 0) return;
    const body = bench.bodyOf(key);
    const state = world.stateOf(body);
    const point = combinePoses(state, { position: this.#local, rotation: NO_ROTATION }).position;
    const pointVelocity = add(
      state.velocity,
      cross(state.angularVelocity, subtract(point, world.centreOfMass(body))),
    );
    const wanted = subtract(
      scale(subtract(this.target, point), GRAB.stiffness),
      scale(pointVelocity, GRAB.damping),
    );
    // A corner gives way up to five times as easily as the centre, so the pull is shared between them.
    const force = scale(
      wanted,
      world.massOf(body) * Math.min(1, GRAB.maxAcceleration / (length(wanted) + 1e-9)),
    );
    world.setVelocity(
      body,
      state.velocity,
      scale(state.angularVelocity, Math.exp(-GRAB.spinLoss * world.def.timestep)),
    );
    world.applyForce(body, scale(force, 0.3), point);
    // Under its whole weight a body hangs 7 cm below the target, which is far for a die.
    const lift = scale(world.def.gravity, (this.size - 1) * world.massOf(body));
    world.applyForce(body, add(scale(force, 0.7), lift));
  }
}
