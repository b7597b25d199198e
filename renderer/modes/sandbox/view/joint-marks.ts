import { Group } from 'three';
import type { Joint } from '../../../../core/document/document';
import { carry } from '../../../../core/document/move';
import {
  add,
  cross,
  length,
  normalize,
  rotate,
  rotationAbout,
  rotationFromZ,
  scale,
  subtract,
  type Vec3,
  X,
  Y,
  Z,
} from '../../../../core/math/vectors';
import type { SandboxController } from '../controller';
import type { Selected } from '../editing/selected';
import { snapTargetsOf, travelOf } from '../tools/joint-handle';
import type { Tools } from '../tools/tools';
import { Segments } from './segments';
import { DEFAULT_SWING } from '../../../../core/physics/defs';

type Line = readonly [Vec3, Vec3];
const ARC_STEPS = 32;
/** A mark's size, as a share of the camera's distance. */
const SHARE = 0.05;

const packed = (lines: readonly Line[]): Float32Array => new Float32Array(lines.flat(2));
const through = (point: Vec3, way: Vec3): Line => [subtract(point, way), add(point, way)];

/** Square to the axis, and towards `wanted` if that is not along it. */
function spokeOf(axis: Vec3, wanted: Vec3): Vec3 {
  const ways = [wanted, Y, X].map((way) => cross(cross(axis, way), axis));
  return normalize(ways.find((way) => length(way) > 1e-4) ?? X);
}

/** Anchors, axes and limits of the selection's joints, and where the Join tool is aimed. */
export class JointMarks extends Group {
  readonly #axes = new Segments(0xff7a00, 0);
  readonly #limits = new Segments(0x1457ff, 0);
  readonly #anchors = new Segments(0xff7a00, 10);
  readonly #targets = new Segments(0xffffff, 5);

  constructor(
    private readonly context: { sandbox: SandboxController; selected: Selected },
    private readonly tools: Tools,
  ) {
    super();
    this.add(this.#targets, this.#limits, this.#axes, this.#anchors);
  }

  /** `distance` is the camera's, in m. */
  update(distance: number): void {
    const size = SHARE * distance;
    const drawn = this.context.selected.drawnJoints.value.map((joint) =>
      this.#linesOf(joint, size),
    );
    const { join, gizmo, showsGizmo } = this.tools;
    const aim = join.aim.value;
    if (aim) {
      const axes = join.type.value === 'hinge' ? [through(aim.point, scale(aim.axis, size))] : [];
      drawn.push({ anchors: [aim.point], axes, limits: [] });
    }
    const held = showsGizmo ? gizmo.joint.value : undefined;
    const targets = held ? snapTargetsOf(this.context, held) : [];
    this.#targets.show(packed(targets.map(({ point }) => [point, point])));
    this.#anchors.show(packed(drawn.flatMap(({ anchors }) => anchors.map((at): Line => [at, at]))));
    this.#axes.show(packed(drawn.flatMap(({ axes }) => axes)));
    this.#limits.show(packed(drawn.flatMap(({ limits }) => limits)));
  }

  /** Limits are fixed to the second body, and a hinge's pointer to the first. */
  #linesOf(joint: Joint, size: number): { anchors: Vec3[]; axes: Line[]; limits: Line[] } {
    const { type, anchor, anchorB = anchor, limits } = joint;
    const [onA, onB] = [joint.a, joint.b].map((id) => {
      const travel = travelOf(this.context, id);
      return (point: Vec3): Vec3 => carry(travel, point);
    });
    const anchors = [onA(anchor), onB(anchorB)];
    if (type === 'cone' || type === 'general') {
      const {
        rotation = rotationFromZ(joint.axis),
        rotationB = rotation,
        swing = DEFAULT_SWING,
      } = joint;
      const tips = type === 'cone' ? [Z] : [X, Y, Z];
      const axes = tips.map((way): Line => [
        anchors[0],
        onA(add(anchor, rotate(scale(way, size), rotation))),
      ]);
      const edge = rotate(scale(Z, size), rotationAbout(X, swing));
      const rim = (step: number): Vec3 =>
        onB(
          add(
            anchorB,
            rotate(rotate(edge, rotationAbout(Z, (2 * Math.PI * step) / ARC_STEPS)), rotationB),
          ),
        );
      const cone = Array.from({ length: ARC_STEPS }, (_, i): Line[] =>
        i % 8 === 0
          ? [
              [rim(i), rim(i + 1)],
              [anchors[1], rim(i)],
            ]
          : [[rim(i), rim(i + 1)]],
      );
      return {
        anchors,
        axes: [...axes, [anchors[0], anchors[1]]],
        limits: type === 'cone' ? cone.flat() : [],
      };
    }
    if (type !== 'hinge' && type !== 'slider')
      return { anchors, axes: [[anchors[0], anchors[1]]], limits: [] };

    const axis = normalize(joint.axis);
    const centre = this.context.sandbox.editor.bodyOf(joint.a)?.position ?? anchor;
    const spoke = scale(spokeOf(axis, subtract(centre, anchor)), size);
    const fixed = (lines: Line[]): Line[] => lines.map(([from, to]) => [onB(from), onB(to)]);
    const axes = fixed([through(anchorB, scale(axis, 1.5 * size))]);
    if (type === 'slider') {
      const ends = limits?.map((metres) => add(anchorB, scale(axis, metres)));
      const stops = ends?.map((end) => through(end, scale(spoke, 0.3))) ?? [];
      return { anchors, axes, limits: fixed(ends ? [[ends[0], ends[1]], ...stops] : []) };
    }
    const [from, to] = limits ?? [-Math.PI, Math.PI];
    const rim = (step: number): Vec3 =>
      add(anchorB, rotate(spoke, rotationAbout(axis, from + ((to - from) * step) / ARC_STEPS)));
    const arc = Array.from({ length: ARC_STEPS }, (_, i): Line => [rim(i), rim(i + 1)]);
    const stops = limits ? [0, ARC_STEPS].map((step): Line => [anchorB, rim(step)]) : [];
    const pointer: Line = [anchors[0], onA(add(anchor, spoke))];
    return { anchors, axes: [...axes, pointer], limits: fixed([...arc, ...stops]) };
  }
}
