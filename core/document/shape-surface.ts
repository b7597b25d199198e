// The triangles of a primitive shape.
import {
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  SphereGeometry,
} from 'three';
import type { ModelPart } from './assets';
import type { SceneShape } from './schema';

export type Surface = Omit<ModelPart, 'object' | 'name' | 'material'>;

const SEGMENTS_AROUND = 24;

export function surfaceOf({ attributes, index }: BufferGeometry): Surface {
  return {
    positions: new Float32Array(attributes.position.array),
    normals: new Float32Array(attributes.normal.array),
    // In three.js v runs up from the bottom of an image, and in glTF down from its top.
    uvs: Float32Array.from(attributes.uv.array, (part, i) => (i % 2 === 0 ? part : 1 - part)),
    indices: new Uint32Array(index?.array ?? []),
  };
}

export function shapeSurface(shape: Exclude<SceneShape, { type: 'model' | 'empty' }>): Surface {
  if (shape.type === 'box') return surfaceOf(new BoxGeometry(...shape.size));
  const { radius } = shape;
  switch (shape.type) {
    case 'sphere':
      return surfaceOf(new SphereGeometry(radius, SEGMENTS_AROUND, 16));
    case 'cylinder':
      return surfaceOf(new CylinderGeometry(radius, radius, shape.height, SEGMENTS_AROUND));
    case 'capsule':
      // three.js leaves the round ends out of the height.
      return surfaceOf(new CapsuleGeometry(radius, shape.height - 2 * radius, 8, SEGMENTS_AROUND));
  }
}
