// The scene as the outliner sees it.
import { computed } from '@preact/signals';
import {
  Box,
  Circle,
  Cylinder,
  Folder,
  Link2,
  type LucideIcon,
  Pill,
  Shapes,
  SquareDashed,
} from 'lucide-preact';
import {
  byId,
  type Id,
  inherits,
  itemOf,
  type Joint,
  type SceneDocument,
} from '../../../../core/document/document';
import { reparentEdit } from '../../../../core/document/operations/hierarchy';
import type { SceneShape } from '../../../../core/document/schema';
import type { TreeNode } from '../../../editor/outliner/rows';
import type { OutlinerSource } from '../../../editor/outliner/state';
import type { SandboxController } from '../controller';
import { volumeIconOf } from './volume-icons';

const SHAPE_ICONS: Record<SceneShape['type'], LucideIcon> = {
  box: Box,
  sphere: Circle,
  capsule: Pill,
  cylinder: Cylinder,
  model: Shapes,
  empty: SquareDashed,
};

export function jointName({ entities }: SceneDocument, { name, type, a, b }: Joint): string {
  const nameOf = (id: Id | undefined): string => entities.get(id ?? -1)?.name ?? 'world';
  return name ?? `${type}: ${nameOf(a)} – ${nameOf(b)}`;
}

/** A joint is listed beside its first body, after the entities. */
function nodesOf(document: SceneDocument): TreeNode<Id>[] {
  const { entities, joints } = document;
  const jointNodes = [...joints.values()].sort(byId).map((joint) => ({
    id: joint.id,
    parent: entities.get(joint.a)?.parent,
    name: jointName(document, joint),
  }));
  return [...[...entities.values()].sort(byId), ...jointNodes];
}

export function outlineOf({ editor }: SandboxController, onSelect: () => void): OutlinerSource<Id> {
  // It stays the same map through edits that leave the tree alone.
  const names = computed(() => editor.document.value.names);
  return {
    nodes: computed(() => (names.value.size > 0 ? nodesOf(editor.document.peek()) : [])),
    selection: editor.selection,
    onSelect,
    detailsOf(id) {
      const document = editor.document.value;
      const item = itemOf(document, id);
      if (!item || item.kind === 'joint') return item && { icon: Link2 };
      const icon =
        item.kind === 'group' ? (volumeIconOf(item) ?? Folder) : SHAPE_ICONS[item.shape.type];
      return { icon, flags: item, isDimmed: inherits(document, id, 'hidden') };
    },
    rename: (id, name) => editor.edit('Rename', { update: [{ id, name }] }),
    setFlag: (id, flag, on) =>
      editor.edit(flag === 'hidden' ? 'Hide or show' : 'Lock or unlock', {
        update: [{ id, [flag]: on }],
      }),
    reparent: (ids, parent) => editor.edit('Reparent', reparentEdit(editor.settled, ids, parent)),
  };
}
