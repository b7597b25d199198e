import { Color, Group, Mesh, MeshBasicMaterial, PlaneGeometry, Vector3 } from 'three';
import type { Settings } from '../../../../core/contracts/ipc/settings';
import type { Staging } from '../../../../core/contracts/lab';
import { figure } from '../../../../core/text/numbers';
import { Label } from '../../../instruments/label';
import { Pool } from '../../../instruments/pool';
import { Strokes } from '../../../instruments/strokes';
import type { LabCamera } from './lab-camera';
import { PLANES, type Rectangle } from './planes';

const PALETTES = {
  dark: { paper: 0x17222f, line: 0x253447, axis: 0x5d728b, ground: 0x2c3b4e },
  light: { paper: 0xfbfcfd, line: 0xdfe5ec, axis: 0x8795a6, ground: 0xcfd8e2 },
};

/** In CSS pixels: the least between numbered lines, and what the numbers take at the room's edges. */
const LEAST_SPACING = 44;
export const AXIS_MARGIN = { left: 36, bottom: 18 };

/** 1, 2 or 5 times a power of ten. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

function multiples(step: number, from: number, to: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** What lies behind a lesson: a square grid in its plane, both axes with their numbers, and the ground. */
export class GraphPaper extends Group {
  readonly background = new Color();
  /** To be shown with the instruments' labels. */
  readonly numbers = new Pool(() => new Label('metre'));
  readonly #lines = new Strokes(1);
  readonly #ground = new Mesh(
    new PlaneGeometry().translate(0, -0.5, 0),
    new MeshBasicMaterial({ toneMapped: false }),
  );

  constructor() {
    super();
    [this.#lines, this.#ground].forEach((part, i) => {
      Object.assign(part.material, { depthTest: false, depthWrite: false });
      part.renderOrder = i - 2;
      this.add(part);
    });
  }

  update(
    { plane, ground }: Staging,
    camera: LabCamera,
    room: Rectangle,
    size: { width: number; height: number },
    theme: Settings['theme'],
  ): void {
    const palette = PALETTES[theme];
    const reach = camera.pixel * Math.max(size.width, size.height);
    this.background.setHex(palette.paper);
    if (plane !== 'free') {
      const { axis } = PLANES[plane];
      const step = roundStep(LEAST_SPACING * camera.pixel);
      this.#rule(camera.target, axis, step, reach, palette);
      this.#number(camera, axis, step, room);
    }
    this.#lines.finish(size);
    this.numbers.finish();

    this.#ground.visible = ground !== undefined;
    if (!ground) return;
    // From the point of its surface that is nearest to the middle of the view.
    const { height, slope = 0 } = ground;
    const [start, downhill] = [
      new Vector3(0, height, 0),
      new Vector3(Math.cos(slope), -Math.sin(slope), 0),
    ];
    this.#ground.position.copy(camera.target).sub(start).projectOnVector(downhill).add(start);
    this.#ground.rotation.z = -slope;
    this.#ground.scale.setScalar(2 * (reach + camera.target.distanceTo(this.#ground.position)));
    this.#ground.material.color.setHex(palette.ground);
  }

  #rule(
    middle: Vector3,
    axis: 'y' | 'z',
    step: number,
    reach: number,
    palette: typeof PALETTES.dark,
  ): void {
    for (const [along, across] of [
      ['x', axis],
      [axis, 'x'],
    ] as const) {
      for (const at of multiples(step, middle[across] - reach, middle[across] + reach)) {
        const [from, to] = [-reach, reach].map((way) =>
          Object.assign(middle.clone(), { [across]: at, [along]: middle[along] + way }),
        );
        this.#lines.color = at === 0 ? palette.axis : palette.line;
        this.#lines.stroke(from, to);
      }
    }
  }

  /** Along the bottom and the left of the room, so that they show wherever the origin is. */
  #number({ target, pixel }: LabCamera, axis: 'y' | 'z', step: number, room: Rectangle): void {
    const decimals = Math.max(0, -Math.floor(Math.log10(step)));
    const upwards = axis === 'y' ? pixel : -pixel;
    const [left, right] = [-1, 1].map((side) => target.x + (side * pixel * room.width) / 2);
    const [bottom, top] = [-1, 1].map((side) => target[axis] + (side * upwards * room.height) / 2);
    const write = (text: string, x: number, other: number): void => {
      const label = this.numbers.take();
      label.write(text);
      Object.assign(label.position.copy(target), { x, [axis]: other });
    };
    const below = bottom - (upwards * AXIS_MARGIN.bottom) / 2;
    const beside = left - (pixel * AXIS_MARGIN.left) / 2;
    // Each axis's name takes the place of the numbers at its far end.
    write('x (m)', right - 16 * pixel, below);
    write(`${axis} (m)`, beside, top - 8 * upwards);
    for (const x of multiples(step, left, right - 48 * pixel)) write(figure(x, decimals), x, below);
    const ends = [bottom, top - 26 * upwards];
    for (const at of multiples(step, Math.min(...ends), Math.max(...ends)))
      write(figure(at, decimals), beside, at);
  }
}
