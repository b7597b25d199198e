// What the inspector shows of bricks and of joints.
import { COURT_WIDTH } from '../../../../../core/contracts/breakout/court';
import {
  type Brick,
  DEFAULT_DENSITY,
  type Joint,
  MAX_STAGES,
} from '../../../../../core/contracts/breakout/level';
import { MAX_POINTS, RANGES } from '../../../../../core/formats/levels/level-file';
import { DEGREE } from '../../../../../core/math/scalars';
import type { Property } from '../../../../editor/inspector/property';
import { cssColor } from '../../../../ui/css-color';

type BrickProperty = Property<Brick, Partial<Brick>>;

const SIZES = [0.1, COURT_WIDTH] as const;
const RATES = [-20, 20] as const;
const SLIDE = { reach: 0, period: 6 };
const FIXED = { loose: undefined, joints: undefined, density: undefined };
const isFixed = ({ loose }: Brick): boolean => !loose;

export const BRICK_PROPERTIES: readonly BrickProperty[] = [
  {
    control: 'numbers',
    label: 'Place',
    unit: 'm',
    range: [-COURT_WIDTH / 2, RANGES.height[1]],
    get: ({ x, y }) => [x, y],
    set: ([x, y]) => ({ x, y }),
  },
  {
    control: 'numbers',
    label: 'Size',
    unit: 'm',
    parts: ['width', 'height'],
    range: SIZES,
    appliesTo: ({ round }) => !round,
    get: ({ width, height }) => [width, height],
    set: ([width, height]) => ({ width, height }),
  },
  {
    control: 'numbers',
    label: 'Diameter',
    unit: 'm',
    range: SIZES,
    appliesTo: ({ round }) => round === true,
    get: ({ width }) => [width],
    set: ([width]) => ({ width, height: width }),
  },
  {
    control: 'numbers',
    label: 'Angle',
    unit: '°',
    range: [-360, 360],
    decimals: 1,
    get: ({ angle = 0 }) => [Math.round((100 * angle) / DEGREE) / 100],
    set: ([degrees]) => ({ angle: degrees * DEGREE || undefined }),
  },
  {
    control: 'choice',
    label: 'Motion',
    options: [
      { value: 'fixed', label: 'Fixed', hint: 'Stays where it is, unless it spins or slides' },
      { value: 'falls', label: 'Falls', hint: 'Loose, under gravity' },
      { value: 'floats', label: 'Floats', hint: 'Loose, without gravity' },
    ],
    get: ({ loose }) => [loose ?? 'fixed'],
    set: ([motion]) =>
      motion === 'falls' || motion === 'floats'
        ? { loose: motion, spin: undefined, slide: undefined }
        : FIXED,
  },
  {
    control: 'numbers',
    label: 'Density',
    unit: 'kg/m³',
    range: [1, 1e6],
    decimals: 0,
    appliesTo: (brick) => !isFixed(brick),
    get: ({ density = DEFAULT_DENSITY }) => [density],
    set: ([density]) => ({ density }),
  },
  {
    control: 'numbers',
    label: 'Spin',
    unit: 'rad/s',
    range: RATES,
    appliesTo: isFixed,
    get: ({ spin = 0 }) => [spin],
    set: ([spin]) => ({ spin: spin || undefined }),
  },
  {
    control: 'numbers',
    label: 'Slide',
    unit: 'm',
    range: [-COURT_WIDTH, COURT_WIDTH],
    appliesTo: isFixed,
    get: ({ slide }) => [slide?.reach ?? 0, slide?.rise ?? 0],
    set: ([reach, rise], { slide = SLIDE }) => ({
      slide: reach || rise ? { ...slide, reach, rise: rise || undefined } : undefined,
    }),
  },
  {
    control: 'numbers',
    label: 'There and back',
    unit: 's',
    range: [0.5, 100],
    decimals: 1,
    appliesTo: ({ slide }) => slide !== undefined,
    get: ({ slide = SLIDE }) => [slide.period],
    set: ([period], { slide = SLIDE }) => ({ slide: { ...slide, period } }),
  },
  {
    control: 'numbers',
    label: 'Stage',
    range: [1, MAX_STAGES],
    decimals: 0,
    get: ({ stage = 1 }) => [stage],
    set: ([stage]) => ({ stage: stage >= 2 ? Math.round(stage) : undefined }),
  },
];

export const RARE_BRICK_PROPERTIES: readonly BrickProperty[] = [
  {
    control: 'text',
    label: 'Colour',
    get: ({ color }) => [cssColor(color)],
    set: ([text]) => {
      const digits = /^#?([0-9a-f]{6})$/i.exec(text.trim())?.[1];
      return digits === undefined ? {} : { color: parseInt(digits, 16) };
    },
  },
  {
    control: 'numbers',
    label: 'Points',
    range: [0, MAX_POINTS],
    decimals: 0,
    get: ({ points }) => [points],
    set: ([points]) => ({ points: Math.round(points) }),
  },
  {
    control: 'switches',
    label: 'Round',
    get: ({ round = false }) => [round],
    set: ([round], { width }) =>
      round ? { round, height: width } : { round: undefined, height: Math.max(0.1, width / 2) },
  },
];

/** `span` is how far the joint's ends are apart. */
export type JointItem = Joint & { span: number };

export const JOINT_PROPERTIES: readonly Property<JointItem, object>[] = [
  {
    control: 'numbers',
    label: 'Speed',
    unit: 'rad/s',
    range: RATES,
    appliesTo: ({ type }) => type === 'motor',
    get: (joint) => (joint.type === 'motor' ? [joint.speed] : []),
    set: ([speed]) => ({ speed }),
  },
  {
    control: 'numbers',
    label: 'Bounces',
    unit: '/s',
    range: [0.1, 5],
    appliesTo: ({ type }) => type === 'spring',
    get: (joint) => (joint.type === 'spring' ? [joint.frequency] : []),
    set: ([frequency]) => ({ frequency }),
  },
  {
    control: 'numbers',
    label: 'Length at rest',
    unit: 'm',
    range: [0, 100],
    appliesTo: ({ type }) => type === 'spring',
    get: (joint) => (joint.type === 'spring' ? [joint.length ?? joint.span] : []),
    set: ([length]) => ({ length }),
  },
];
