import { STATE_FLOATS } from '../../../../core/physics/records';
import { massOf } from '../../../../core/physics/mass';
import { combinePoses, length, type Pose, vec3At } from '../../../../core/math/vectors';
import type { StepPlan } from '../../../../core/physics/step-plan';
import type {
  Outline,
  Report,
  SelectedBody,
  Watch,
} from '../../../../core/contracts/sandbox/messages';
import { type Catalog, terrainKey } from '../catalog';
import { settingsOf } from '../document';
import { type Layout, type Moment, type Piece, stateAt } from '../moment';
import type { Emit } from '../workbench';

type EditState = Pick<Outline, 'canUndo' | 'canRedo' | 'revision' | 'isBuiltOn'>;

const MAX_VELOCITIES = 5000;
/** Slower bodies than this many m/s get no arrow. */
const SLOWEST = 0.1;

function velocitiesIn({ states }: Moment): Float32Array {
  const lines: number[] = [];
  for (let at = 0; at < states.length && lines.length < 6 * MAX_VELOCITIES; at += STATE_FLOATS) {
    const velocity = vec3At(states, at + 7);
    if (length(velocity) > SLOWEST) lines.push(...vec3At(states, at), ...velocity);
  }
  return new Float32Array(lines);
}

/** Tells the page about the moment that is shown, whether that is the present or not. */
export class Reporter {
  watch: Watch = {};
  #outlined: { layout: Layout; edits: string } | undefined;
  #plan: StepPlan | undefined;

  constructor(
    private readonly catalog: Catalog,
    private readonly emit: Emit,
  ) {}

  report(
    moment: Moment,
    edits: EditState,
    time: Pick<Report, 'first' | 'last' | 'shown' | 'replay' | 'contacts'>,
  ): void {
    this.#outline(moment.layout, edits);
    const { selected, velocities } = this.watch;
    const needsSlots = selected !== undefined || moment.layout.ties.length > 0;
    const slots = new Map(needsSlots ? moment.pieces.map((piece, slot) => [piece?.key, slot]) : []);
    const slotOf = (key: number): number => slots.get(key) ?? -1;
    const poseOf = (key: number): Pose => stateAt(moment.states, slotOf(key));

    const joints = moment.layout.ties.flatMap(({ a, b, local }) => {
      const onA = combinePoses(poseOf(a), local.inA).position;
      const onB = (b === undefined ? local.inB : combinePoses(poseOf(b), local.inB)).position;
      return [
        poseOf(a).position,
        onA,
        onA,
        onB,
        onB,
        b === undefined ? onB : poseOf(b).position,
      ].flat();
    });
    const report = {
      ...time,
      joints: new Float32Array(joints),
      selected:
        selected !== undefined && slots.has(selected)
          ? this.#describe(moment, selected, slotOf)
          : undefined,
      velocities: velocities ? velocitiesIn(moment) : undefined,
    };
    this.emit({ type: 'report', report });
  }

  reportPlan(plan: StepPlan): void {
    if (plan !== this.#plan) this.emit({ type: 'plan', plan });
    this.#plan = plan;
  }

  #outline(layout: Layout, state: EditState): void {
    const last = this.#outlined;
    const edits = JSON.stringify(state);
    if (last?.layout === layout && last.edits === edits) return;
    this.#outlined = { layout, edits };
    const { gravity, accuracy, substeps, engineSettings, terrain, rain } = layout;
    if (!last || terrainKey(terrain) !== terrainKey(last.layout.terrain)) {
      const collider = terrain && this.catalog.terrainCollider(terrain);
      const mesh =
        collider?.type === 'mesh'
          ? { positions: collider.positions, indices: collider.indices }
          : undefined;
      this.emit({ type: 'terrain', terrain, mesh });
    }
    this.emit({
      type: 'outline',
      outline: { gravity, accuracy, substeps, engineSettings, terrain, rain, ...state },
    });
  }

  #describe(
    { pieces, states, layout }: Moment,
    key: number,
    slotOf: (key: number) => number,
  ): SelectedBody {
    const defOf = (other: number): Piece['def'] => (pieces[slotOf(other)] as Piece).def;
    const def = defOf(key);
    const joints = layout.ties
      .filter(({ a, b }) => a === key || b === key)
      .map((tie) => {
        const other = tie.a === key ? tie.b : tie.a;
        return {
          key: tie.key,
          other: other === undefined ? other : defOf(other).name,
          settings: settingsOf(tie, defOf),
        };
      });
    // A pinned body shows the mass that it will have when it is free.
    const mass = massOf({
      shape: this.catalog.collider(def.shape),
      density: def.density,
      motion: 'dynamic',
    });
    return {
      key,
      slot: slotOf(key),
      def,
      state: stateAt(states, slotOf(key)),
      mass,
      bounds: this.catalog.bounds(def.shape),
      joints,
    };
  }
}
