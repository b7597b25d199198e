// Ways to disturb the world that leave the document as it is. `size` shrinks each for a table-top:
// lengths by it and speeds by its square root, so that under the same gravity it looks the same.
import { add, length, scale, subtract, type Vec3 } from '../../../core/math/vectors';
import { bodyTemplate } from '../../../core/document/fields';
import { breakByBlast } from './breaking/break-apart';
import type { WorldSync } from './world-sync';
import { bodiesIn } from './snapshot';

const SHOT_RADIUS = 0.4;
const SHOT = bodyTemplate({
  shape: { type: 'sphere' },
  density: 7800,
  restitution: 0.2,
  color: '#39434f',
});
const SHOT_SPEED = 55;
const MAX_SHOTS = 30;
/** A blast gives bodies up to this many m/s, falling to nothing at its reach in m. */
export const BLAST = { speed: 22, reach: 9 };
const PUSH_SPEED = 8;
/** A ragdoll gets only a shove, so that it falls over and is not thrown. */
const SHOVE_SPEED = 3;

export function shoot(sync: WorldSync, origin: Vec3, direction: Vec3, size = 1): void {
  const shots = bodiesIn(sync).filter(({ role }) => role === 'shot');
  if (shots.length >= MAX_SHOTS) sync.remove(shots.reduce((a, b) => (a.age < b.age ? a : b)).id);
  const serial = sync.takeSerial();
  const def = {
    ...SHOT,
    id: ~serial,
    name: `shot-${serial}`,
    shape: { type: 'sphere', radius: SHOT_RADIUS * size } as const,
    position: add(origin, scale(direction, 1.5 * size)),
    velocity: scale(direction, SHOT_SPEED * Math.sqrt(size)),
  };
  sync.put({ id: def.id, def, role: 'shot', age: serial });
}

export function explode(sync: WorldSync, point: Vec3, tick: number, size = 1): void {
  const { world } = sync;
  // From a little under the surface, so that things fly up rather than skid.
  const centre = subtract(point, [0, size, 0]);
  const distanceOf = (place: Vec3): number =>
    Math.max(length(subtract(place, centre)), 0.01 * size);
  const speedAt = (place: Vec3): number =>
    BLAST.speed * Math.sqrt(size) * (1 - distanceOf(place) / (BLAST.reach * size));
  breakByBlast(sync, speedAt, tick);
  for (const body of world.bodyIds()) {
    const mass = world.massOf(body);
    if (mass === 0) continue;
    const place = world.centreOfMass(body);
    const [away, speed] = [subtract(place, centre), speedAt(place)];
    if (speed > 0) world.applyImpulse(body, scale(away, (mass * speed) / distanceOf(place)));
  }
}

export function push(sync: WorldSync, id: number, direction: Vec3, size = 1): void {
  const pieces = sync.piecesOf(id);
  if (pieces.length > 0) return pieces.forEach((piece) => push(sync, piece.id, direction, size));
  const body = sync.handleOf(id);
  sync.world.applyImpulse(
    body,
    scale(
      direction,
      (sync.body(id).def.limb ? SHOVE_SPEED : PUSH_SPEED) *
        Math.sqrt(size) *
        sync.world.massOf(body),
    ),
  );
}
