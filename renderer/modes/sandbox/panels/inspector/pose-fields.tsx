import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Entity, Id } from '../../../../../core/document/document';
import { motionBetween } from '../../../../../core/document/move';
import { entitiesIn } from '../../../../../core/document/operations/scope';
import { moved } from '../../../../../core/document/operations/transform';
import type { Pose } from '../../../../../core/math/vectors';
import { PropertyFields } from '../../../../editor/inspector/property-fields';
import type { SandboxParts } from '../../parts';
import type { PoseProperty } from './pose-properties';

interface Props extends SandboxParts {
  properties: readonly PoseProperty[];
}

/** Where the selection is at the tick that is shown. Whatever is under it goes along. */
export function PoseFields({ sandbox, selected, services, properties }: Props): JSX.Element {
  const { editor } = sandbox;
  // The frame is no signal, but its readout is.
  const version = useComputed(() => services.viewport.readout.value?.posesVersion).value;

  function move(patches: [Entity, Partial<Entity>][]): void {
    const poses = new Map<Id, Pose>();
    for (const [root, patch] of patches) {
      const pose = {
        position: patch.position ?? root.position,
        rotation: patch.rotation ?? root.rotation,
      };
      poses.set(root.id, pose);
      if (!editor.settled.dependents.has(root.id)) continue;
      const motion = motionBetween(root, pose);
      for (const entity of selected.asShown(entitiesIn(editor.settled, [root.id]).slice(1)))
        poses.set(entity.id, moved(entity, motion));
    }
    editor.move(poses);
  }

  return (
    <div class="fields" data-version={version}>
      <PropertyFields
        properties={properties}
        items={() => selected.asShown(selected.roots.value)}
        onChange={(_, patches) => move(patches)}
      />
    </div>
  );
}
