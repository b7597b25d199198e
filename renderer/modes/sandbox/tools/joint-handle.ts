import { endsOf, type Joint } from '../../../../core/document/document';
import { carry, motionBetween } from '../../../../core/document/move';
import { type Feature, featuresOf } from '../../../../core/document/operations/joints';
import {
  snapToGrid,
  tidyVector,
  translation,
} from '../../../../core/document/operations/transform';
import {
  byAxis,
  invertPose,
  type Pose,
  rotate,
  type Vec3,
  ZERO,
} from '../../../../core/math/vectors';
import type { Dragged, Handle, HandleContext } from './handle';

/** An anchor that is dragged this near to a feature, in CSS pixels, jumps to it. */
const REACH = 14;

type Context = Pick<HandleContext, 'sandbox' | 'selected'>;

/** How far a body has come from its start. The world stays where it is. */
export function travelOf(
  { sandbox: { editor } }: Pick<Context, 'sandbox'>,
  id: number | undefined,
): Pose {
  const [start, now] = id === undefined ? [] : [editor.bodyOf(id), editor.poseOf(id)];
  return start && now ? motionBetween(start, now) : translation(ZERO);
}

/** The places on its bodies, as they are shown, that a joint's anchor snaps to. */
export function snapTargetsOf({ sandbox: { editor }, selected }: Context, joint: Joint): Feature[] {
  const bodies = selected.asShown(endsOf(joint).flatMap((id) => editor.bodyOf(id) ?? []));
  return bodies.flatMap((body) => featuresOf(body, editor.settled.assets));
}

/** Moves a joint's anchor, or a spring's other end, and turns its axis. */
export function jointHandle(
  context: HandleContext,
  joint: Joint,
  end: 'anchor' | 'anchorB',
): Handle {
  const { sandbox, rig, snapping } = context;
  const { id, type } = joint;
  const field = type === 'spring' ? end : 'anchor';
  const travel = travelOf(context, field === 'anchor' ? joint.a : joint.b);
  const back = invertPose(travel);
  const pose = translation(carry(travel, joint[field] ?? joint.anchor));

  /** Along one or two axes, only those coordinates snap. */
  function snapped({ position, axes, isReversed }: Dragged): Pick<Feature, 'point' | 'axis'> {
    const project = rig.projector();
    const [x, y] = project(position) ?? [NaN, NaN];
    const near = snapTargetsOf(context, joint)
      .map((feature) => {
        const point = byAxis((i) => (axes.includes('XYZ'[i]) ? feature.point : position)[i]);
        const [u, v] = project(point) ?? [NaN, NaN];
        return {
          point,
          axis: axes === 'XYZ' ? feature.axis : undefined,
          pixels: Math.hypot(u - x, v - y),
        };
      })
      .filter(({ pixels }) => pixels < REACH && !isReversed)
      .sort((a, b) => a.pixels - b.pixels);
    const onGrid = snapping.isOn.value && !isReversed;
    return (
      near.at(0) ?? {
        point: onGrid ? snapToGrid(pose.position, position, snapping.grid.value) : position,
      }
    );
  }

  const toStart = (axis: Vec3): Vec3 => tidyVector(rotate(axis, back.rotation));

  function fieldsAt(to: Dragged, turns: boolean): Partial<Joint> {
    if (turns) return { axis: toStart(rotate(rotate(joint.axis, travel.rotation), to.rotation)) };
    const { point, axis } = snapped(to);
    // A spring's other end stays where it is.
    const anchorB = type === 'spring' ? (joint.anchorB ?? joint.anchor) : undefined;
    return {
      anchorB,
      [field]: tidyVector(carry(back, point)),
      axis: type === 'hinge' && axis ? toStart(axis) : joint.axis,
    };
  }

  return {
    pose,
    grip: (mode, merge) => (to) => {
      const {
        anchor = joint.anchor,
        anchorB = joint.anchorB,
        axis,
      } = fieldsAt(to, mode === 'rotate');
      sandbox.editor.edit('Move the joint', { update: [{ id, anchor, anchorB, axis }] }, { merge });
    },
  };
}
