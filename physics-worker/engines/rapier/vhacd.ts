import {
  ColliderDesc,
  type Compound,
  type ConvexPolyhedron,
  init,
} from '@dimforge/rapier3d-simd-compat';
import type { Vhacd } from '../../../core/geometry/decomposition';

export async function createVhacd(): Promise<Vhacd> {
  await init();
  return ({ positions, indices }, settings) => {
    const compound = ColliderDesc.convexDecomposition(positions, indices, settings)?.shape;
    // They all lie at the origin.
    const hulls = (compound as Compound | undefined)?.shapes ?? [];
    return hulls.map((hull) => (hull as ConvexPolyhedron).vertices);
  };
}
