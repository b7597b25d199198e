import { ColliderDesc, Compound, ConvexPolyhedron, init } from '@dimforge/rapier3d-simd-compat';
import type { Vhacd } from '../../../core/geometry/decomposition';

export async function createVhacd(): Promise<Vhacd> {
  await init();
  return ({ positions, indices }, settings) => {
    const compound = ColliderDesc.convexDecomposition(positions, indices, settings)?.shape;
    // They all lie at the origin.
    const hulls = compound instanceof Compound ? compound.shapes : [];
    return hulls.filter((hull) => hull instanceof ConvexPolyhedron).map((hull) => hull.vertices);
  };
}
