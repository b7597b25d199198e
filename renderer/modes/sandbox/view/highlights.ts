import { computed, type ReadonlySignal } from '@preact/signals';
import type { BufferGeometry, Camera, WebGLRenderer } from 'three';
import type { Id } from '../../../../core/document/document';
import { Bodies, type Model, type PieceSet } from '../../../viewport/bodies';
import { Outlines } from '../../../viewport/outlines';
import type { PoseTextures } from '../../../viewport/pose-textures';
import type { DrawContext } from '../../../viewport/viewport';
import type { Slots } from '../slots';
import { createModels } from './models';

const COLORS = { selected: 0xff9a1f, hovered: 0xffffff };

/** Outlines about the selected bodies, and about the one under the pointer. */
export class Highlights {
  readonly #outlines = new Outlines();
  readonly #layers: { ids: ReadonlySignal<readonly Id[]>; bodies: Bodies }[];

  constructor(
    poses: PoseTextures,
    slots: Slots,
    selected: ReadonlySignal<readonly { id: Id }[]>,
    hovered: ReadonlySignal<Id | undefined>,
  ) {
    const layerOf = (
      color: number,
      find: () => Id[],
    ): { ids: ReadonlySignal<Id[]>; bodies: Bodies } => {
      const ids = computed(find);
      const models = Object.entries(createModels()).map(
        ([number, model]) => [number, this.#outlines.modelOf(model)] as const,
      );
      const bodies = new Bodies(Object.fromEntries(models), {
        poses,
        color,
        slots: () => ids.peek().flatMap((id) => slots.slotsOf(id)),
      });
      ids.subscribe(() => bodies.refresh());
      this.#outlines.add(bodies);
      return { ids, bodies };
    };
    this.#layers = [
      layerOf(COLORS.selected, () => selected.value.map(({ id }) => id)),
      layerOf(COLORS.hovered, () => {
        const id = hovered.value;
        return id === undefined || selected.value.some((body) => body.id === id) ? [] : [id];
      }),
    ];
  }

  define(model: number, make: () => Omit<Model, 'material'>[]): void {
    for (const { bodies } of this.#layers)
      bodies.define(model, () => make().map((shape) => this.#outlines.modelOf(shape)));
  }

  definePieces(set: Omit<PieceSet, 'make'>, make: () => BufferGeometry): void {
    for (const { bodies } of this.#layers)
      bodies.definePieces({ ...set, make: () => [this.#outlines.modelOf({ geometry: make() })] });
  }

  forgetDefined(): void {
    for (const { bodies } of this.#layers) bodies.forgetDefined();
  }

  update({ frame, blend, size, quality }: DrawContext): void {
    this.#outlines.cssHeight = size.height;
    for (const { ids, bodies } of this.#layers) {
      bodies.showsFinishes = quality.isDetailed;
      bodies.update(frame, blend);
      bodies.visible &&= ids.value.length > 0;
    }
  }

  draw(renderer: WebGLRenderer, camera: Camera): void {
    if (this.#layers.some(({ bodies }) => bodies.visible)) this.#outlines.draw(renderer, camera);
  }
}
