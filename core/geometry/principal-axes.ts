import { EigenvalueDecomposition, type Matrix } from 'ml-matrix';
import { cross, type Pose, quatAt, type Vec3, vec3At, writeMatrixRotation } from '../math/vectors';

/** How a solid's mass is spread. */
export interface PrincipalAxes {
  /** At the centre of mass, along the principal axes. */
  frame: Pose;
  /** The principal moments of inertia for 1 kg, in m². */
  unitInertia: Vec3;
}

/** `secondMoment` is the mean of r·rᵀ over the solid, with r from its centre of mass. */
export function principalAxes(centre: Vec3, secondMoment: Matrix): PrincipalAxes {
  const { realEigenvalues, eigenvectorMatrix: axes } = new EigenvalueDecomposition(secondMoment, {
    assumeSymmetric: true,
  });
  // The third axis comes from the other two, so that the frame is no mirror image.
  axes.setColumn(2, [...cross(vec3At(axes.getColumn(0), 0), vec3At(axes.getColumn(1), 0))]);
  const rotation: number[] = [];
  writeMatrixRotation(axes.to1DArray(), 0, 3, rotation, 0);
  const [xx, yy, zz] = realEigenvalues;
  return {
    frame: { position: centre, rotation: quatAt(rotation, 0) },
    unitInertia: [yy + zz, xx + zz, xx + yy],
  };
}
