import UPlot from 'uplot';
import { significant } from '../../core/math/scalars';
import { clamp } from '../../core/math/vectors';
import { figure, HUGE } from '../../core/text/numbers';
import type { Plot } from '../../core/contracts/instruments';
import { cssColor, deepened } from '../ui/css-color';
import type { Column } from './trace';

/** The time axis is at least this many s long, so that it does not race at the start. */
const SHORTEST_SPAN = 4;

/** uPlot declares its enums only as types. */
// eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment
const LOGARITHMIC: UPlot.Scale.Distr = 3;

const AXIS: UPlot.Axis = {
  font: '11px "Inter Variable", sans-serif',
  gap: 3,
  ticks: { show: false },
};
const AXIS_COLORS = {
  dark: { stroke: '#a9b6c3', grid: { stroke: 'rgb(255 255 255 / 0.07)', width: 1 } },
  light: { stroke: '#465463', grid: { stroke: 'rgb(21 42 66 / 0.12)', width: 1 } },
};

/** Times in s, and a column of values for each of some curves. */
export type Table = [times: number[], ...columns: Column[]];

const compact = new Intl.NumberFormat('en-US', {
  notation: 'compact',
  maximumSignificantDigits: 4,
});

/** Short enough for an axis. */
function tickText(value: number | null): string {
  if (value === null) return '';
  const size = Math.abs(value);
  const text =
    size >= HUGE || (size > 0 && size < 1e-3)
      ? significant(value, 3).toExponential().replace('+', '')
      : compact.format(value);
  return text.replaceAll('-', '−');
}

function timeRange({ data: [times] }: UPlot): UPlot.Range.MinMax {
  const [first, last] = times.length > 0 ? [times[0], times[times.length - 1]] : [0, 0];
  return [first, Math.max(last, first + SHORTEST_SPAN)];
}

/** With some room, and never so narrow that rounding would look like motion. */
function linearRange(_: UPlot, min: number | null, max: number | null): UPlot.Range.MinMax {
  const [low, high] = [min ?? 0, max ?? 0];
  const room = Math.max(0.08 * (high - low), 0.02 * Math.abs(high), high - low < 1e-3 ? 0.5 : 0);
  return [low - room, high + room];
}

/** Whole powers of ten. */
function logRange(_: UPlot, min: number | null, max: number | null): UPlot.Range.MinMax {
  const top = Math.floor(Math.log10(max ?? 0.1)) + 1;
  return [10 ** Math.min(top - 2, Math.floor(Math.log10(min ?? 0.1))), 10 ** top];
}

function powersOfTen(_: UPlot, __: number, min: number, max: number): number[] {
  const [low, high] = [min, max].map((end) => Math.round(Math.log10(end)));
  const stride = Math.ceil((high - low) / 4);
  return Array.from({ length: 1 + (high - low) / stride }, (___, i) => 10 ** (high - i * stride));
}

/** The curves and axes of one plot, filling an element, with a cursor at a time. */
export class Chart {
  readonly #plot: UPlot;
  readonly #cursor = Object.assign(document.createElement('div'), { className: 'plot-cursor' });
  readonly #resizes: ResizeObserver;

  /** `onScrub` hears of the time in s at which the plot is pressed or dragged. */
  constructor(
    element: HTMLElement,
    { curves, logarithmic }: Plot,
    theme: keyof typeof AXIS_COLORS,
    onScrub: (time: number) => void,
  ) {
    const options: UPlot.Options = {
      width: element.clientWidth,
      height: element.clientHeight,
      padding: [6, 10, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false, range: timeRange },
        y: logarithmic ? { distr: LOGARITHMIC, range: logRange } : { range: linearRange },
      },
      axes: [
        {
          ...AXIS,
          ...AXIS_COLORS[theme],
          size: 18,
          space: 44,
          values: (_, times) => times.map((time) => `${figure(time, time % 1 ? 1 : 0)} s`),
        },
        {
          ...AXIS,
          ...AXIS_COLORS[theme],
          size: 42,
          space: 18,
          values: (_, values) => values.map(tickText),
          ...(logarithmic && { splits: powersOfTen, filter: (_, splits) => splits }),
        },
      ],
      series: [
        {},
        ...curves.map(({ color, dashed }) => ({
          stroke: cssColor(theme === 'light' ? deepened(color) : color),
          width: dashed ? 1.25 : 1.75,
          dash: dashed ? [4, 4] : undefined,
          points: { show: false },
        })),
      ],
    };
    const plot = (this.#plot = new UPlot(options, [[], ...curves.map(() => [])], element));
    const { over } = plot;
    over.append(this.#cursor);
    const scrub = ({ offsetX }: PointerEvent): void => onScrub(plot.posToVal(offsetX, 'x'));
    over.addEventListener('pointerdown', (event) => {
      over.setPointerCapture(event.pointerId);
      scrub(event);
    });
    over.addEventListener(
      'pointermove',
      (event) => over.hasPointerCapture(event.pointerId) && scrub(event),
    );
    // The view keeps the focus, so that its keys go on working.
    over.addEventListener('mousedown', (event) => event.preventDefault());
    this.#resizes = new ResizeObserver(
      ([
        {
          contentRect: { width, height },
        },
      ]) => plot.setSize({ width, height }),
    );
    this.#resizes.observe(element);
  }

  /** Each table may have times of its own. */
  setData(tables: Table[]): void {
    this.#plot.batch(() => this.#plot.setData(tables.length > 1 ? UPlot.join(tables) : tables[0]));
  }

  /** In s. */
  setCursor(time: number): void {
    const { min = 0, max = 1 } = this.#plot.scales.x;
    this.#cursor.style.left = `${100 * clamp((time - min) / (max - min), 0, 1)}%`;
  }

  dispose(): void {
    this.#resizes.disconnect();
    this.#plot.destroy();
  }
}
