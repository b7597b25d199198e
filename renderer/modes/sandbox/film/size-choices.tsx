import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Choice } from '../../../ui/choice';
import type { FilmChoices } from './studio';

const SHAPES = { '16:9': 16 / 9, '21:9': 21 / 9, '4:3': 4 / 3, '1:1': 1, '9:16': 9 / 16 };
/** The longer and the shorter side that a film fits in. */
const RESOLUTIONS = {
  '720p': [1280, 720],
  '1080p': [1920, 1080],
  '1440p': [2560, 1440],
  '4K': [3840, 2160],
};

type Size = Pick<FilmChoices, 'width' | 'height'>;
type Shape = keyof typeof SHAPES;
type Resolution = keyof typeof RESOLUTIONS;

const even = (pixels: number): number => 2 * Math.round(pixels / 2);

function sizeOf(aspect: number, resolution: Resolution): Size {
  const [long, short] = RESOLUTIONS[resolution];
  const [width, height] = aspect >= 1 ? [long, short] : [short, long];
  return {
    width: even(Math.min(width, height * aspect)),
    height: even(Math.min(height, width / aspect)),
  };
}

const optionsOf = <T extends string>(table: Record<T, unknown>): { value: T; label: T }[] =>
  (Object.keys(table) as T[]).map((value) => ({ value, label: value }));

const shapeOf = ({ width, height }: Size): Shape | undefined =>
  optionsOf(SHAPES).find(({ value }) => Math.abs(width / height / SHAPES[value] - 1) < 0.005)
    ?.value;

const resolutionOf = ({ width, height }: Size): Resolution | undefined =>
  optionsOf(RESOLUTIONS).find(({ value }) => {
    const size = sizeOf(width / height, value);
    return size.width === width && size.height === height;
  })?.value;

export function ShapeChoice({ choices }: { choices: Signal<FilmChoices> }): JSX.Element {
  const now = choices.value;
  const reshape = (shape: Shape): void =>
    void (choices.value = { ...now, ...sizeOf(SHAPES[shape], resolutionOf(now) ?? '1080p') });
  return (
    <Choice label="Shape" options={optionsOf(SHAPES)} value={shapeOf(now)} onChange={reshape} />
  );
}

export function ResolutionChoice({ choices }: { choices: Signal<FilmChoices> }): JSX.Element {
  const now = choices.value;
  const shape = shapeOf(now);
  const aspect = shape ? SHAPES[shape] : now.width / now.height;
  return (
    <Choice
      label="Resolution"
      options={optionsOf(RESOLUTIONS)}
      value={resolutionOf(now)}
      onChange={(resolution) => (choices.value = { ...now, ...sizeOf(aspect, resolution) })}
    />
  );
}
