import type { ShapeDef, TriangleMesh } from '../../engine/defs';
import type { BodyId } from '../../engine/ids';
import { hillsMesh } from '../../scene/hills';
import type { Terrain } from '../../scene/scene';
import type { Stage } from '../../sim/stage';
import { TERRAIN_GROUP } from './bodies';

function shapeOf(terrain: Terrain): ShapeDef {
  if (terrain.type === 'plane') return { type: 'plane' };
  const mesh = terrain.type === 'mesh' ? terrain.mesh : hillsMesh(terrain.seed, terrain.roughness);
  return { type: 'mesh', ...mesh };
}

function haveSameShape(a: Terrain, b: Terrain): boolean {
  return (
    a.type === 'hills' && b.type === 'hills' && a.seed === b.seed && a.roughness === b.roughness
  );
}

/** The terrain's body, if the scene has one. */
export class Ground {
  #placed: { terrain: Terrain; body: BodyId } | undefined;
  #lowest = 0;
  #highest = 0;

  constructor(
    private readonly stage: Stage,
    private readonly showMesh: (mesh: TriangleMesh) => void,
  ) {}

  /** The height of its lowest point. */
  get lowest(): number {
    return this.#lowest;
  }

  /** Undefined where there is no ground. */
  heightAt(x: number, z: number): number | undefined {
    const depth = this.#highest - this.#lowest + 2;
    return this.stage.world.castRay([x, this.#highest + 1, z], [0, -depth, 0], TERRAIN_GROUP)
      ?.point[1];
  }

  /** Whether `set` would have to build another shape. */
  wouldReshape(terrain: Terrain): boolean {
    return !this.#placed || !haveSameShape(this.#placed.terrain, terrain);
  }

  set(terrain: Terrain): void {
    const { friction, restitution } = terrain;
    if (this.#placed && !this.wouldReshape(terrain)) {
      const { terrain: old, body } = this.#placed;
      if (friction !== old.friction) this.stage.world.setMaterial(body, { friction });
      this.#placed = { terrain, body };
      return;
    }

    if (this.#placed) this.stage.remove(this.#placed.body);
    const shape = shapeOf(terrain);
    const body = this.stage.add({
      shape,
      motion: 'static',
      group: TERRAIN_GROUP,
      friction,
      restitution,
    });
    this.#placed = { terrain, body };
    if (shape.type !== 'mesh') return;

    const heights = shape.positions.filter((_, i) => i % 3 === 1);
    this.#lowest = heights.reduce((a, b) => Math.min(a, b));
    this.#highest = heights.reduce((a, b) => Math.max(a, b));
    this.showMesh({ positions: shape.positions, indices: shape.indices });
  }
}
