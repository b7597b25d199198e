import {
  BoxGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  MeshBasicMaterial,
  SphereGeometry,
} from 'three';
import { SandboxModel } from '../../../../core/contracts/sandbox/messages';
import type { Model } from '../../../viewport/bodies';
import { highlightOf } from '../../../viewport/highlight';
import { createBox, createSphere, glossy } from '../../../viewport/shapes';

export function createModels(): Record<number, Model> {
  return {
    [SandboxModel.box]: createBox(),
    [SandboxModel.sphere]: createSphere(),
    [SandboxModel.capsule]: {
      geometry: new CapsuleGeometry(0.5, 1, 8, 24),
      material: glossy(),
      isCapsule: true,
    },
    [SandboxModel.cylinder]: {
      geometry: new CylinderGeometry(0.5, 0.5, 1, 32),
      material: glossy(),
    },
  };
}

/** The same shapes, to be drawn over the selected bodies. */
export function createHighlights(): Record<number, Model> {
  const models = createModels();
  const { box, sphere, capsule, cylinder } = SandboxModel;
  return {
    [box]: highlightOf(models[box], 'box'),
    [sphere]: highlightOf(models[sphere], 'round'),
    [capsule]: highlightOf(models[capsule], 'round'),
    [cylinder]: highlightOf(models[cylinder], 'cylinder'),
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
