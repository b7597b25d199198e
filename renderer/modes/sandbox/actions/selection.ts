import { FolderUp, ScanSearch, SquareSplitHorizontal } from 'lucide-preact';
import type { Id } from '../../../../core/document/document';
import { boundsOfEntities, centreOf, sizeOf } from '../../../../core/document/operations/extent';
import { entitiesIn } from '../../../../core/document/operations/scope';
import { length } from '../../../../core/math/vectors';
import type { Action } from '../../../actions/action';
import { STANDARD } from '../../../editor/standard-actions';
import type { SandboxParts } from '../parts';

/** From how many of its radii one body is seen, with what is around it, and several. */
const FRAMING = { one: 6, several: 3.8 };

export function selectionActions({
  sandbox: { editor },
  selected,
  tools,
  view,
}: SandboxParts): Action[] {
  const { selection } = editor;
  const selectable = (): Id[] =>
    [...editor.settled.entities.keys()].filter((id) => tools.select.canSelect(id));
  const parents = (): Id[] => selected.roots.value.flatMap(({ parent }) => parent ?? []);

  /** An array's preview, or else the selection, or else everything. */
  function frame(): void {
    const document = editor.document.value;
    const group = tools.array.group.value;
    const ofJoints = selected.joints.value.flatMap(({ a, b }) => [a, b ?? a]);
    const lists = [
      () => entitiesIn(document, group === undefined ? [] : [group]),
      () => [...selected.entities.value, ...entitiesIn(document, ofJoints)],
      () => [...document.entities.values()],
    ];
    const entities = lists.find((list) => list().length > 0)?.();
    if (!entities) return;
    const bounds = boundsOfEntities(selected.asShown(entities), document.assets);
    const radii = entities.length === 1 ? FRAMING.one : FRAMING.several;
    view.scene.rig.zoomTo(centreOf(bounds), (radii * (length(sizeOf(bounds)) || 1)) / 2);
  }

  return [
    {
      ...STANDARD.selectAll,
      run: () => selection.set(selectable()),
    },
    {
      ...STANDARD.selectNone,
      isEnabled: () => selection.size > 0,
      run: () => selection.clear(),
    },
    {
      id: 'select-others',
      label: 'Select the other bodies',
      icon: SquareSplitHorizontal,
      keys: ['Mod+Alt+A'],
      menu: 'edit/selection',
      menuLabel: 'Select the &Other Bodies',
      run() {
        const taken = new Set(selected.entities.value.map(({ id }) => id));
        selection.set(selectable().filter((id) => !taken.has(id) && editor.bodyOf(id)));
      },
    },
    {
      id: 'select-parent',
      label: 'Select its group',
      icon: FolderUp,
      keys: ['['],
      menu: 'edit/selection',
      menuLabel: 'Select Its &Group',
      isEnabled: () => selected.roots.value.some(({ parent }) => parent !== undefined),
      run: () => selection.set(parents()),
    },
    {
      id: 'frame',
      label: 'Frame the selection',
      icon: ScanSearch,
      keys: ['O'],
      menu: 'view/camera',
      menuLabel: '&Frame the Selection',
      run: frame,
    },
  ];
}
