import { signal } from '@preact/signals';
import { type Camera, Group, Vector3 } from 'three';
import { significant } from '../../../../core/math/scalars';
import { figure } from '../../../../core/text/numbers';
import type { Mark } from '../../../../core/contracts/instruments';
import type { Staging } from '../../../../core/contracts/lab';
import { Handle } from './handle';

const COLOR = 0xffd95c;

/** Two ends that are dragged in the lesson's plane, and the distance between them. */
export class Ruler extends Group {
  readonly isShown = signal(false);

  constructor(private readonly camera: Camera) {
    super();
  }

  get marks(): Mark[] {
    if (this.children.length === 0) return [];
    const [from, to] = this.children.map(({ position }) => position);
    const label = `${figure(from.distanceTo(to))} m`;
    return [
      {
        type: 'line',
        from: from.toArray(),
        to: to.toArray(),
        color: COLOR,
        label,
        labelsMiddle: true,
      },
    ];
  }

  /** Lays it down about a point of the lesson's plane. */
  show({ plane, span }: Staging, middle: Vector3): void {
    this.hide();
    const reach = significant(span[0] / 6, 1);
    for (const [name, side] of [
      ['Start of the ruler', -1],
      ['End of the ruler', 1],
    ] as const) {
      const along = plane === 'level' ? 'xz' : 'xy';
      const end = new Handle(this.camera, {
        text: '',
        name,
        className: 'ruler-end',
        along,
        onMove: () => undefined,
      });
      end.position.copy(middle).add(new Vector3(side * reach, 0, 0));
      this.add(end);
    }
    this.isShown.value = true;
  }

  hide(): void {
    this.clear();
    this.isShown.value = false;
  }
}
