// Only Rapier's geometry is used here. Its world holds colliders, and is never stepped.
import { type Collider, init, World } from '@dimforge/rapier3d-simd-compat';
import { BODY_DEFAULTS } from '../../../core/physics/defs';
import type { ShapeDef } from '../../../core/geometry/shape';
import { length, subtract, ZERO } from '../../../core/math/vectors';
import type { OverlapGauge, PlacedShape } from '../../world/overlap-gauge';
import { solidOf } from '../../../core/geometry/solid';
import { toRotation, toVector } from './convert';
import { createCollider } from './descs';

/** The colliders that there are of one shape, and the radius of a sphere about its origin that holds it. */
interface Stock {
  colliders: Collider[];
  reach: number;
}

class RapierOverlapGauge implements OverlapGauge {
  readonly #world = new World(toVector(ZERO));
  readonly #stocks = new Map<ShapeDef, Stock>();

  deepest(shapes: readonly PlacedShape[], counts: (a: number, b: number) => boolean): number {
    const taken = new Map<Stock, number>();
    const placed = shapes.map(({ shape, position, rotation }, index) => {
      const stock = this.#stockOf(shape);
      const number = taken.get(stock) ?? 0;
      taken.set(stock, number + 1);
      const collider = (stock.colliders[number] ??= createCollider(this.#world, {
        ...BODY_DEFAULTS,
        shape,
      }));
      collider.setTranslation(toVector(position));
      collider.setRotation(toRotation(rotation));
      return { index, collider, position, reach: stock.reach, left: position[0] - stock.reach };
    });

    // From left to right, so that only neighbours along x are looked at.
    placed.sort((a, b) => (a.left < b.left ? -1 : Number(a.left > b.left)));
    let deepest = 0;
    placed.forEach((a, i) => {
      for (let j = i + 1; j < placed.length && placed[j].left <= a.position[0] + a.reach; j++) {
        const b = placed[j];
        if (
          length(subtract(a.position, b.position)) > a.reach + b.reach ||
          !counts(a.index, b.index)
        )
          continue;
        const depth = -(a.collider.contactCollider(b.collider, 0)?.distance ?? 0);
        if (depth > deepest) deepest = depth;
      }
    });
    return deepest;
  }

  dispose(): void {
    this.#world.free();
  }

  #stockOf(shape: ShapeDef): Stock {
    let stock = this.#stocks.get(shape);
    if (!stock) {
      const { frame, outerRadius } = solidOf(shape);
      this.#stocks.set(
        shape,
        (stock = { colliders: [], reach: length(frame.position) + outerRadius }),
      );
    }
    return stock;
  }
}

export async function createOverlapGauge(): Promise<OverlapGauge> {
  await init();
  return new RapierOverlapGauge();
}
