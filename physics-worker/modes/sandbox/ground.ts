import type { BodyId } from '../../../core/physics/ids';
import type { SceneTerrain } from '../../../core/document/schema';
import type { Stage } from '../../simulation/stage';
import { terrainKey } from '../../../core/document/terrain';
import type { ColliderCache } from './collider-cache';

/** Terrain has a group of its own, so that a ray can look for it alone. */
export const TERRAIN_GROUP = 2;

/** The terrain's body, if the scene has one. */
export class Ground {
  #terrain: SceneTerrain | undefined;
  #body: BodyId | undefined;
  #lowest = 0;
  #highest = 0;

  constructor(
    private readonly stage: Stage,
    private readonly colliders: ColliderCache,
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

  set(terrain: SceneTerrain | undefined): void {
    const old = this.#terrain;
    if (terrain === old) return;
    const needsNewBody =
      terrainKey(terrain) !== terrainKey(old) ||
      terrain?.rollingFriction !== old?.rollingFriction ||
      terrain?.spinningFriction !== old?.spinningFriction;
    if (needsNewBody) this.#rebuild(terrain);
    else if (
      terrain &&
      this.#body !== undefined &&
      (terrain.friction !== old?.friction || terrain.restitution !== old.restitution)
    ) {
      this.stage.world.setMaterial(this.#body, terrain);
    }
    this.#terrain = terrain;
  }

  #rebuild(terrain: SceneTerrain | undefined): void {
    const shape = terrain && this.colliders.terrainCollider(terrain);
    if (this.#body !== undefined) this.stage.remove(this.#body);
    this.#body = undefined;
    this.#lowest = this.#highest = 0;
    if (!shape) return;

    const { friction, rollingFriction, spinningFriction, restitution } = terrain;
    this.#body = this.stage.add({
      shape,
      motion: 'static',
      group: TERRAIN_GROUP,
      friction,
      rollingFriction,
      spinningFriction,
      restitution,
    });
    if (shape.type !== 'mesh' && shape.type !== 'heightField') return;
    const heights =
      shape.type === 'mesh' ? shape.positions.filter((_, i) => i % 3 === 1) : shape.heights;
    this.#lowest = heights.reduce((a, b) => Math.min(a, b));
    this.#highest = heights.reduce((a, b) => Math.max(a, b));
  }
}
