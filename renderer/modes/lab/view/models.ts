import { CylinderGeometry, MeshLambertMaterial, TorusGeometry } from 'three';
import type { Settings } from '../../../../core/contracts/ipc/settings';
import { LabModel } from '../../../../core/contracts/lab';
import type { Model } from '../../../viewport/bodies';
import { createBox, createSphere, ghostOf, glossy } from '../../../viewport/shapes';

/** A share of a hoop's diameter. */
const HOOP_THICKNESS = 0.12;

/** What a ghost's own pale colour is multiplied by. */
const GHOST_TINTS = { dark: 0xffffff, light: 0x33404f };

/** By their numbers. What rolls turns about z. */
export const createModels = (): Record<number, Model> => ({
  [LabModel.cube]: createBox(),
  [LabModel.sphere]: createSphere(),
  [LabModel.ghostCube]: ghostOf(createBox()),
  [LabModel.ghostSphere]: ghostOf(createSphere()),
  [LabModel.cylinder]: {
    geometry: new CylinderGeometry(0.5, 0.5, 1, 40).rotateX(Math.PI / 2),
    material: glossy(),
  },
  [LabModel.hoop]: {
    geometry: new TorusGeometry((1 - HOOP_THICKNESS) / 2, HOOP_THICKNESS / 2, 10, 40),
    material: glossy(),
  },
});

export function tintGhosts(models: Record<number, Model>, theme: Settings['theme']): void {
  for (const { material } of [models[LabModel.ghostCube], models[LabModel.ghostSphere]])
    if (material instanceof MeshLambertMaterial) material.color.setHex(GHOST_TINTS[theme]);
}
