import { type BufferGeometry, type Material, Texture } from 'three';

export function disposeModels(
  models: readonly { geometry: BufferGeometry; material: Material }[],
): void {
  for (const { geometry, material } of models) {
    geometry.dispose();
    material.dispose();
    for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
  }
}
