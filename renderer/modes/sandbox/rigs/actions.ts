import { Bone, Cable, Car, Gamepad2, Link2, PersonStanding } from 'lucide-preact';
import { FIGURE_HEIGHT, figureEdit } from '../../../../core/document/operations/rigs/figure';
import { ragdollEdit } from '../../../../core/document/operations/rigs/ragdoll';
import { ropeEdit, ropeEndsOn } from '../../../../core/document/operations/rigs/rope';
import { vehicleEdit } from '../../../../core/document/operations/rigs/vehicle';
import type { Action } from '../../../actions/action';
import type { SandboxParts } from '../parts';
import { makeRig, type Rigging } from './make-rig';

export function rigActions(parts: SandboxParts): Action[] {
  const { services, sandbox, selected, driver, view } = parts;
  const onSelection = (
    label: string,
    rigging: Rigging,
  ): Pick<Action, 'label' | 'isEnabled' | 'run'> => ({
    label,
    isEnabled: () => selected.roots.value.some(({ id }) => id >= 0),
    run: () => makeRig(sandbox, (text) => services.shell.notify(text), label, rigging),
  });

  /** On what is in the middle of the view, and of a size that suits it. */
  async function addFigure(): Promise<void> {
    const { rig } = view.scene;
    const { point = rig.target } = (await services.physics.ask('pick', rig.rayThrough())) ?? {};
    const { editor } = sandbox;
    const { id, ...edit } = figureEdit(editor.settled, point, FIGURE_HEIGHT * rig.scale.value);
    editor.edit('Add a jointed figure', edit, { select: [id] });
  }

  const isDriving = (): boolean => driver.driven.value !== undefined;
  const actions: Action[] = [
    {
      id: 'make-vehicle',
      icon: Car,
      menuLabel: 'Make a &Vehicle',
      ...onSelection('Make a vehicle', vehicleEdit),
    },
    {
      id: 'make-ragdoll',
      icon: Bone,
      menuLabel: 'Make a &Ragdoll',
      ...onSelection('Make a ragdoll', ragdollEdit),
    },
    {
      id: 'add-figure',
      label: 'Add a jointed figure',
      icon: PersonStanding,
      menuLabel: 'Add a Jointed Figure',
      run: addFigure,
    },
    {
      id: 'tie-rope',
      icon: Cable,
      menuLabel: 'Tie with a Rope',
      ...onSelection('Tie with a rope', (document, ids) =>
        ropeEdit(document, 'rope', ropeEndsOn(document, ids)),
      ),
    },
    {
      id: 'tie-chain',
      icon: Link2,
      menuLabel: 'Tie with a Chain',
      ...onSelection('Tie with a chain', (document, ids) =>
        ropeEdit(document, 'chain', ropeEndsOn(document, ids)),
      ),
    },
    {
      id: 'drive',
      label: 'Drive',
      icon: Gamepad2,
      keys: ['Alt+D'],
      isEnabled: () => driver.candidate.value !== undefined,
      isOn: isDriving,
      whenOn: { label: 'Stop driving' },
      run: () => (isDriving() ? driver.stop() : driver.start()),
    },
  ];
  return actions.map((action) => ({ ...action, menu: 'object/rigs' }));
}
