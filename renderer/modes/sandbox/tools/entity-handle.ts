import type { Entity } from '../../../../core/document/document';
import { Surfaces } from '../../../../core/document/operations/drop';
import { centreOf } from '../../../../core/document/operations/extent';
import {
  movedTogether,
  scaleEdit,
  snapToGrid,
  translation,
  turnAbout,
} from '../../../../core/document/operations/transform';
import { rootsOf } from '../../../../core/document/operations/scope';
import { volumeOf } from '../../../../core/document/volumes';
import { boundsOf } from '../../../../core/document/bounds';
import { carry } from '../../../../core/document/move';
import { shapeBounds } from '../../../../core/document/solids';
import type { Assets } from '../../../../core/document/assets';
import {
  combineRotations,
  invertRotation,
  type Pose,
  subtract,
} from '../../../../core/math/vectors';
import type { Dragged, Handle, HandleContext } from './handle';

/** In the middle of one body and turned with it, or else in the middle of them all. */
function pivotOf(entities: readonly Entity[], assets: Assets): Pose {
  const [first] = entities;
  if (entities.length === 1 && first.kind === 'body')
    return {
      position: carry(first, centreOf(shapeBounds(first.shape, assets))),
      rotation: first.rotation,
    };
  // What is under an entity comes after it.
  if (volumeOf(first) && rootsOf(entities).length === 1)
    return { position: first.position, rotation: first.rotation };
  const bodies = entities.filter(({ kind }) => kind === 'body');
  const points = new Float64Array(3 * (bodies.length || entities.length));
  (bodies.length > 0 ? bodies : entities).forEach(({ position }, i) => points.set(position, 3 * i));
  return translation(centreOf(boundsOf([points])));
}

/** Moves, turns and scales the selected entities together. */
export function entityHandle({ sandbox, selected, snapping }: HandleContext): Handle | undefined {
  const { editor } = sandbox;
  const [start, document] = [selected.movable.value, editor.settled];
  if (start.length === 0) return undefined;
  const shown = selected.asShown(start);
  const pose = pivotOf(shown, document.assets);

  function translator(): (to: Dragged) => Pose {
    const surfaces =
      snapping.toSurfaces.value && new Surfaces(selected.shownScene(), shown, sandbox.terrainMesh);
    return ({ position, axes, isReversed }) => {
      const snaps = snapping.isOn.value !== isReversed;
      const target = snaps ? snapToGrid(pose.position, position, snapping.grid.value) : position;
      const offset = subtract(target, pose.position);
      return translation(surfaces ? surfaces.snap(shown, offset, axes === 'Y') : offset);
    };
  }

  const turn = ({ rotation }: Dragged): Pose =>
    turnAbout(pose.position, combineRotations(rotation, invertRotation(pose.rotation)));

  return {
    pose,
    grip(mode, merge) {
      if (mode !== 'scale') {
        const motionTo = mode === 'rotate' ? turn : translator();
        return (to) => editor.move(movedTogether(shown, motionTo(to)), merge);
      }
      const [ids, frame] = [selected.unlocked.value, pivotOf(start, document.assets)];
      return ({ scale: [x, y, z] }) => {
        const least = (factor: number): number => Math.max(0.01, factor);
        editor.edit('Scale', scaleEdit(document, ids, frame, [least(x), least(y), least(z)]), {
          merge,
        });
      };
    },
  };
}
