import type { SceneStatus, Watch } from '../../../../core/contracts/sandbox/messages';
import type { Id } from '../../../../core/document/document';
import { carry } from '../../../../core/document/move';
import type { SceneTerrain } from '../../../../core/document/schema';
import { terrainKey, terrainMesh } from '../../../../core/document/terrain';
import { length, type Pose, vec3At } from '../../../../core/math/vectors';
import { STATE_FLOATS } from '../../../../core/physics/records';
import type { StepPlan } from '../../../../core/physics/step-plan';
import type { ColliderCache } from '../collider-cache';
import { type Snapshot, stateAt } from '../snapshot';
import type { Emit } from '../emit';

const MAX_VELOCITIES = 5000;
/** Slower bodies than this many m/s get no arrow. */
const SLOWEST = 0.1;

function velocitiesIn({ states }: Snapshot): Float32Array {
  const lines: number[] = [];
  for (let at = 0; at < states.length && lines.length < 6 * MAX_VELOCITIES; at += STATE_FLOATS) {
    const velocity = vec3At(states, at + 7);
    if (length(velocity) > SLOWEST) lines.push(...vec3At(states, at), ...velocity);
  }
  return new Float32Array(lines);
}

function jointLinesIn({ joints, bodies, states }: Snapshot): Float32Array {
  const slots = new Map(joints.size > 0 ? bodies.map((body, slot) => [body?.id, slot]) : []);
  const poseOf = (id: Id): Pose => stateAt(states, slots.get(id) ?? -1);
  const lines = new Float32Array(18 * joints.size);
  let at = 0;
  joints.forEach(({ a, b, local }) => {
    const [poseA, poseB] = [poseOf(a), b === undefined ? undefined : poseOf(b)];
    const [onA, onB] = [carry(poseA, local.inA.position), carry(poseB, local.inB.position)];
    for (const point of [poseA.position, onA, onA, onB, onB, poseB?.position ?? onB])
      for (const part of point) lines[at++] = part;
  });
  return lines;
}

function watchedIn({ bodies, states }: Snapshot, id: Id): SceneStatus['selected'] {
  const slot = bodies.findIndex((body) => body?.id === id);
  const body = slot < 0 ? undefined : bodies[slot];
  return body && { def: body.def, state: stateAt(states, slot) };
}

/** Tells the page about the tick that is shown, whether that is the present or not. */
export class Reporter {
  watch: Watch = {};
  #terrain: SceneTerrain | undefined;
  #terrainKey: string | undefined;
  #plan: StepPlan | undefined;

  constructor(
    private readonly colliders: ColliderCache,
    private readonly emit: Emit,
  ) {}

  report(
    snapshot: Snapshot,
    time: Pick<SceneStatus, 'first' | 'last' | 'shown' | 'replay' | 'contacts' | 'breaks'>,
  ): void {
    const { selected, velocities } = this.watch;
    this.#reportTerrain(snapshot.document.settings.terrain);
    const report = {
      ...time,
      joints: jointLinesIn(snapshot),
      selected: selected === undefined ? undefined : watchedIn(snapshot, selected),
      velocities: velocities ? velocitiesIn(snapshot) : undefined,
    };
    this.emit({ type: 'report', report });
  }

  reportPlan(plan: StepPlan): void {
    if (plan !== this.#plan) this.emit({ type: 'plan', plan });
    this.#plan = plan;
  }

  #reportTerrain(terrain: SceneTerrain | undefined): void {
    if (terrain && terrain === this.#terrain) return;
    this.#terrain = terrain;
    const key = terrainKey(terrain);
    if (key === this.#terrainKey) return;
    this.#terrainKey = key;
    const mesh =
      terrain && terrain.type !== 'plane' ? terrainMesh(terrain, this.colliders.assets) : undefined;
    this.emit({ type: 'terrain', terrain, mesh });
  }
}
