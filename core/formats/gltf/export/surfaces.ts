// Vertex data in the form that glTF insists on.
import {
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  PlaneGeometry,
  SphereGeometry,
} from 'three';
import { clamp } from '../../../math/vectors';
import type { ModelPart } from '../../../document/assets';
import type { SceneShape } from '../../../document/schema';

export type Surface = Omit<ModelPart, 'piece' | 'name' | 'material'>;

const SEGMENTS_AROUND = 24;

function fromGeometry({ attributes, index }: BufferGeometry): Surface {
  return {
    positions: new Float32Array(attributes.position.array),
    normals: new Float32Array(attributes.normal.array),
    // In three.js v runs up from the bottom of an image, and in glTF down from its top.
    uvs: Float32Array.from(attributes.uv.array, (part, i) => (i % 2 === 0 ? part : 1 - part)),
    indices: new Uint32Array(index?.array ?? []),
  };
}

export function shapeSurface(shape: Exclude<SceneShape, { type: 'model' | 'empty' }>): Surface {
  if (shape.type === 'box') return fromGeometry(new BoxGeometry(...shape.size));
  const { radius } = shape;
  switch (shape.type) {
    case 'sphere':
      return fromGeometry(new SphereGeometry(radius, SEGMENTS_AROUND, 16));
    case 'cylinder':
      return fromGeometry(new CylinderGeometry(radius, radius, shape.height, SEGMENTS_AROUND));
    case 'capsule':
      // three.js leaves the round ends out of the height.
      return fromGeometry(
        new CapsuleGeometry(radius, shape.height - 2 * radius, 8, SEGMENTS_AROUND),
      );
  }
}

export const planeSurface = (reach: number): Surface =>
  fromGeometry(new PlaneGeometry(2 * reach, 2 * reach).rotateX(-Math.PI / 2));

/** A normal without a direction, as degenerate triangles have, points up. */
export function unitNormals(normals: Float32Array): Float32Array<ArrayBuffer> {
  const units = new Float32Array(normals.length);
  for (let at = 0; at < normals.length; at += 3) {
    const size = Math.hypot(normals[at], normals[at + 1], normals[at + 2]);
    if (size > 0 && size < Infinity) {
      for (let i = at; i < at + 3; i++) units[i] = normals[i] / size;
    } else units[at + 1] = 1;
  }
  return units;
}

export const withinUnit = (value: number): number => clamp(value, 0, 1);
