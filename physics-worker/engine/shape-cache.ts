import type { ShapeDef } from './defs';

/** Boxes and spheres are the same when their numbers are; hulls and meshes when their def is. */
function keyOf(def: ShapeDef): unknown {
  if (def.type === 'box') return def.size.join();
  return def.type === 'sphere' ? def.radius : def;
}

/** Lets bodies share an engine's shapes, and destroys each when its last body goes. */
export class ShapeCache<Shape> {
  readonly #entries = new Map<unknown, { shape: Shape; users: number }>();

  constructor(
    private readonly create: (def: ShapeDef) => Shape,
    private readonly destroy: (shape: Shape) => void,
  ) {}

  acquire(def: ShapeDef): Shape {
    const key = keyOf(def);
    const entry = this.#entries.get(key) ?? { shape: this.create(def), users: 0 };
    this.#entries.set(key, entry);
    entry.users++;
    return entry.shape;
  }

  release(def: ShapeDef): void {
    const key = keyOf(def);
    const entry = this.#entries.get(key);
    if (!entry || --entry.users > 0) return;
    this.#entries.delete(key);
    this.destroy(entry.shape);
  }
}
