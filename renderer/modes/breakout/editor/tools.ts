import {
  BrickWall,
  Building2,
  Cable,
  CircleDot,
  Eraser,
  Fan,
  Gift,
  Link2,
  type LucideIcon,
  Minus,
  MousePointer2,
  RectangleHorizontal,
  Weight,
  Activity,
} from 'lucide-preact';
import type { Level } from '../../../../core/contracts/breakout/level';
import type { KeyHelp } from '../../../ui/keys';
import { addMotor, addPivot, addRope, addSpring, addWeld } from './edits/joints';
import { erase, paintBonuses, paintBricks } from './edits/paint';
import { addLooseBrick, addShelf, addTower, addWeight } from './edits/parts';
import { type ApplyStroke, mirroredStroke, type Stroke } from './edits/stroke';

export interface Tool {
  label: string;
  icon: LucideIcon;
  key: string;
  help: readonly KeyHelp[];
  /** What it makes is chosen from this. */
  palette?: 'bricks' | 'bonuses';
  /** Whether it works on all that it passes over, so that doing it twice does no harm. */
  isBrush?: boolean;
  /** Only Select has none. */
  apply?: ApplyStroke;
}

const does = (key: string, what: string): KeyHelp => ({ keys: [key], does: what });
const HANGING = [does('Click', 'hang from the ceiling'), does('Drag', 'to a point or a brick')];
const TURNING = [
  does('Click', 'a brick, where it is to turn'),
  does('Drag', 'turn about a far point'),
];

const TABLE = {
  select: {
    label: 'Select',
    icon: MousePointer2,
    key: 'V',
    help: [does('Drag', 'move or box'), does('Shift', 'add'), does('Alt', 'copy')],
  },
  brick: {
    label: 'Paint bricks',
    icon: BrickWall,
    key: 'B',
    help: [does('Drag', 'paint'), does('Right', 'erase'), does('G', 'grid or free')],
    palette: 'bricks',
    isBrush: true,
    apply: paintBricks,
  },
  bonus: {
    label: 'Paint bonuses',
    icon: Gift,
    key: 'D',
    help: [does('Drag', 'put into bricks'), does('Right', 'take out')],
    palette: 'bonuses',
    isBrush: true,
    apply: paintBonuses,
  },
  erase: {
    label: 'Erase',
    icon: Eraser,
    key: 'E',
    help: [does('Drag', 'erase')],
    isBrush: true,
    apply: erase,
  },
  loose: {
    label: 'Loose brick',
    icon: RectangleHorizontal,
    key: 'L',
    help: [does('Click', 'lay on what is below'), does('Drag', 'turn')],
    palette: 'bricks',
    apply: addLooseBrick,
  },
  tower: {
    label: 'Tower',
    icon: Building2,
    key: 'T',
    help: [does('Click', 'build'), does('Drag', 'as high as you like')],
    palette: 'bricks',
    apply: addTower,
  },
  shelf: {
    label: 'Shelf',
    icon: Minus,
    key: 'S',
    help: [does('Drag', 'from end to end')],
    apply: addShelf,
  },
  weight: {
    label: 'Weight',
    icon: Weight,
    key: 'W',
    help: [does('Click', 'lay on what is below'), does('Drag', 'size')],
    apply: addWeight,
  },
  rope: { label: 'Rope', icon: Cable, key: 'R', help: HANGING, palette: 'bricks', apply: addRope },
  spring: {
    label: 'Spring',
    icon: Activity,
    key: 'I',
    help: HANGING,
    palette: 'bricks',
    apply: addSpring,
  },
  pivot: { label: 'Pivot', icon: CircleDot, key: 'P', help: TURNING, apply: addPivot },
  motor: { label: 'Motor', icon: Fan, key: 'O', help: TURNING, apply: addMotor },
  weld: {
    label: 'Weld',
    icon: Link2,
    key: 'J',
    help: [does('Drag', 'from one brick to another')],
    apply: addWeld,
  },
} satisfies Record<string, Tool>;

export type ToolId = keyof typeof TABLE;
export const TOOLS: Record<ToolId, Tool> = TABLE;
export const TOOL_IDS = Object.keys(TABLE) as ToolId[];

/** A part that starts within this many m of the middle would run into its own image. */
const ON_AXIS = 1;

export function applyTool(id: ToolId, level: Level, stroke: Stroke, isSymmetric: boolean): Level {
  const { apply, isBrush } = TOOLS[id];
  if (!apply) return level;
  const once = apply(level, stroke);
  const hasImage = (isBrush && stroke.snaps) ?? false;
  return isSymmetric && (hasImage || Math.abs(stroke.path[0][0]) >= ON_AXIS)
    ? apply(once, mirroredStroke(stroke))
    : once;
}
