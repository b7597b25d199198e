import {
  BoxGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  MeshBasicMaterial,
  SphereGeometry,
} from 'three';
import { SandboxModel } from '../../../../core/contracts/sandbox/messages';
import { FINISHES } from '../../../../core/document/finishes';
import type { Model } from '../../../viewport/bodies';
import { createBox, createSphere, glossy } from '../../../viewport/shapes';
import { chamferedBox, chamferedCylinder, roundedBox } from './surfaces/bevels';
import { bevelOf, finishMaterial } from './surfaces/finishes';

/** A wider bevel than this is worth a round outline. */
const WIDEST_CHAMFER = 0.1;

const finished =
  (shapeOf: (bevel: number) => Omit<Model, 'material'>): Model['inFinish'] =>
  (number) => ({
    ...shapeOf(bevelOf(FINISHES[number])),
    material: finishMaterial(FINISHES[number]),
  });

/** The primitives: plain for Low quality, and in each finish for the others. */
export function createModels(): Record<number, Model> {
  return {
    [SandboxModel.box]: {
      ...createBox(),
      inFinish: finished((bevel) => ({
        geometry: bevel > WIDEST_CHAMFER ? roundedBox() : chamferedBox(),
        bevel,
      })),
    },
    [SandboxModel.sphere]: {
      ...createSphere(),
      inFinish: finished(() => ({ geometry: new SphereGeometry(0.5, 36, 22) })),
    },
    [SandboxModel.capsule]: {
      geometry: new CapsuleGeometry(0.5, 1, 8, 24),
      material: glossy(),
      isCapsule: true,
      inFinish: finished(() => ({ geometry: new CapsuleGeometry(0.5, 1, 8, 24), isCapsule: true })),
    },
    [SandboxModel.cylinder]: {
      geometry: new CylinderGeometry(0.5, 0.5, 1, 32),
      material: glossy(),
      inFinish: finished((bevel) => ({ geometry: chamferedCylinder(), bevel })),
    },
  };
}

export const wireMaterial = (): MeshBasicMaterial =>
  new MeshBasicMaterial({
    wireframe: true,
    color: 0x101820,
    transparent: true,
    opacity: 0.75,
    fog: false,
  });

/** The same shapes as wire cages, for the collider overlay. */
export function createCages(): Record<number, Model> {
  const cage = { castsShadow: false };
  return {
    [SandboxModel.box]: {
      ...cage,
      geometry: new BoxGeometry(1.004, 1.004, 1.004),
      material: wireMaterial(),
    },
    [SandboxModel.sphere]: {
      ...cage,
      geometry: new SphereGeometry(0.515, 12, 8),
      material: wireMaterial(),
    },
    [SandboxModel.capsule]: {
      ...cage,
      geometry: new CapsuleGeometry(0.515, 1, 4, 12),
      material: wireMaterial(),
      isCapsule: true,
    },
    [SandboxModel.cylinder]: {
      ...cage,
      geometry: new CylinderGeometry(0.515, 0.515, 1.004, 12),
      material: wireMaterial(),
    },
  };
}
