import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignHorizontalSpaceBetween,
  AlignStartHorizontal,
  AlignStartVertical,
  AlignVerticalSpaceBetween,
  ArrowDownToLine,
  BrickWall,
  CircleDashed,
  Dices,
  Ellipsis,
  Grip,
  type LucideIcon,
} from 'lucide-preact';
import { align, type Axis, distribute } from '../../../../core/document/operations/arrange';
import { drop } from '../../../../core/document/operations/drop';
import type { PatternId } from '../../../../core/document/operations/patterns';
import type { Action } from '../../../actions/action';
import type { SandboxParts } from '../parts';

const ARRAYS: Record<PatternId, [LucideIcon, label: string, menuLabel: string, keys?: string[]]> = {
  row: [Ellipsis, 'Array in a row', 'Row…', ['8']],
  grid: [Grip, 'Array in a grid', 'Grid…', ['9']],
  ring: [CircleDashed, 'Array in a ring', 'Ring…'],
  wall: [BrickWall, 'Array as a brick wall', 'Brick Wall…', ['0']],
  scatter: [Dices, 'Scatter in a volume', 'Scatter…'],
};
export const ARRAY_IDS = Object.keys(ARRAYS).map((id) => `array-${id}`);

const SIDES = ['min', 'centre', 'max'] as const;
const ACROSS = [
  AlignStartVertical,
  AlignCenterVertical,
  AlignEndVertical,
  AlignHorizontalSpaceBetween,
];
const UPRIGHT = [
  AlignEndHorizontal,
  AlignCenterHorizontal,
  AlignStartHorizontal,
  AlignVerticalSpaceBetween,
];
const AXES: { name: string; axis: Axis; sides: string[]; icons: LucideIcon[] }[] = [
  { name: 'x', axis: 0, sides: ['left sides', 'centres', 'right sides'], icons: ACROSS },
  { name: 'y', axis: 1, sides: ['bottoms', 'centres', 'tops'], icons: UPRIGHT },
  { name: 'z', axis: 2, sides: ['backs', 'centres', 'fronts'], icons: ACROSS },
];
/** By axis, for the inspector. */
export const ALIGN_IDS = AXES.map(({ name }) => ({
  name,
  ids: [...SIDES.map((side) => `align-${name}-${side}`), `distribute-${name}`],
}));

export function arrangeActions({ sandbox, selected, tools }: SandboxParts): Action[] {
  const { editor } = sandbox;
  const { unlocked, movable } = selected;
  const atLeast = (count: number) => (): boolean =>
    unlocked.value.length >= count && movable.value.length >= count;

  const arrays = Object.entries(ARRAYS).map(([id, [icon, label, menuLabel, keys]]): Action => ({
    id: `array-${id}`,
    label,
    icon,
    keys,
    menu: 'object/create',
    menuLabel,
    isEnabled: () =>
      selected.bodies.value.length > 0 && selected.bodies.value.every((body) => body.id >= 0),
    isOn: () => tools.array.session.value?.pattern === id,
    run: () => tools.array.open(id as PatternId),
  }));
  const aligning = AXES.flatMap(({ name, axis, sides, icons }): Action[] => [
    ...SIDES.map((side, i) => ({
      id: `align-${name}-${side}`,
      label: `Align ${sides[i]} (${name})`,
      icon: icons[i],
      isEnabled: atLeast(2),
      run: () => editor.move(align(selected.shownDocument(), unlocked.value, axis, side)),
    })),
    {
      id: `distribute-${name}`,
      label: `Distribute along ${name}`,
      icon: icons[3],
      isEnabled: atLeast(3),
      run: () => editor.move(distribute(selected.shownDocument(), unlocked.value, axis)),
    },
  ]);
  const dropping: Action = {
    id: 'drop',
    label: 'Drop to the surface below',
    icon: ArrowDownToLine,
    keys: ['End'],
    menu: 'object/arrange',
    menuLabel: '&Drop to the Surface Below',
    isEnabled: atLeast(1),
    run: () => editor.move(drop(selected.shownScene(), unlocked.value, sandbox.terrainMesh)),
  };
  return [...arrays, dropping, ...aligning];
}
