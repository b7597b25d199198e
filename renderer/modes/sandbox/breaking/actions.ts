import { BrickWall, Expand, Hammer, LandPlot } from 'lucide-preact';
import { fractureEdit, glueEdit } from '../../../../core/document/operations/breaking';
import type { Action } from '../../../actions/action';
import type { SandboxParts } from '../parts';

export function breakingActions({ sandbox: { editor }, selected, view }: SandboxParts): Action[] {
  const { bodies } = selected;
  const { isExploded } = view.fracturePreview;
  const hasBodies = (): boolean => bodies.value.length > 0;
  const isBreakable = (): boolean => hasBodies() && bodies.value.every(({ fracture }) => fracture);
  const isGlued = (ground: boolean) => (): boolean => {
    const set = bodies.value.at(0)?.glue?.set;
    return (
      hasBodies() && bodies.value.every(({ glue }) => glue?.ground === ground && glue.set === set)
    );
  };
  const clear = (label: string, field: 'fracture' | 'glue'): unknown =>
    editor.edit(label, { update: bodies.value.map(({ id }) => ({ id, [field]: undefined })) });
  const toggleGlue = (ground: boolean) => (): unknown =>
    isGlued(ground)()
      ? clear('Unglue', 'glue')
      : editor.edit('Glue', glueEdit(editor.settled, bodies.value, ground));

  const actions: Action[] = [
    {
      id: 'fracture',
      label: 'Make breakable',
      icon: Hammer,
      keys: ['Shift+F'],
      menuLabel: 'Breakable',
      isEnabled: () => bodies.value.some(({ shape }) => shape.type !== 'empty'),
      isOn: isBreakable,
      run: () =>
        isBreakable()
          ? clear('Make unbreakable', 'fracture')
          : editor.edit('Make breakable', fractureEdit(editor.settled, bodies.value)),
    },
    {
      id: 'exploded-view',
      label: 'Show the pieces apart',
      icon: Expand,
      keys: ['Shift+X'],
      menuLabel: 'Show the Pieces Apart',
      isEnabled: () => bodies.value.some(({ fracture }) => fracture),
      isOn: () => isExploded.value,
      run: () => (isExploded.value = !isExploded.value),
    },
    {
      id: 'glue',
      label: 'Glue together',
      icon: BrickWall,
      keys: ['Shift+G'],
      menuLabel: 'Glue Together',
      isEnabled: () => bodies.value.length > 1 || isGlued(false)(),
      isOn: isGlued(false),
      run: toggleGlue(false),
    },
    {
      id: 'glue-to-ground',
      label: 'Glue together and to the ground',
      icon: LandPlot,
      keys: ['Alt+G'],
      menuLabel: 'Glue to the Ground',
      isEnabled: hasBodies,
      isOn: isGlued(true),
      run: toggleGlue(true),
    },
  ];
  return actions.map((action) => ({ ...action, menu: 'object/breaking' }));
}
