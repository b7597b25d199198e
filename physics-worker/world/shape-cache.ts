import type { ShapeDef } from '../../core/geometry/shape';

/** Shapes given by a few numbers are the same when those are; the others when their def is. */
function keyOf(def: ShapeDef): unknown {
  if (def.type === 'box') return def.size.join();
  if ('height' in def) return `${def.type} ${def.radius} ${def.height}`;
  return def.type === 'sphere' ? def.radius : def;
}

/** Lets bodies share an engine's shapes, and destroys each when its last body goes. */
export class ShapeCache<Shape, Def extends ShapeDef = ShapeDef> {
  readonly #entries = new Map<unknown, { shape: Shape; users: number }>();

  constructor(
    private readonly create: (def: Def) => Shape,
    private readonly destroy: (shape: Shape) => void,
  ) {}

  acquire(def: Def): Shape {
    const key = keyOf(def);
    const entry = this.#entries.get(key) ?? { shape: this.create(def), users: 0 };
    this.#entries.set(key, entry);
    entry.users++;
    return entry.shape;
  }

  release(def: Def): void {
    const key = keyOf(def);
    const entry = this.#entries.get(key);
    if (!entry || --entry.users > 0) return;
    this.#entries.delete(key);
    this.destroy(entry.shape);
  }
}
