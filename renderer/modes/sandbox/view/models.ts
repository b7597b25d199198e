import {
  BoxGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  SphereGeometry,
} from 'three';
import { SandboxModel } from '../../../../physics-worker/protocol/sandbox/messages';
import type { Model } from '../../../view/bodies';

/** Lightens a box's edges, which tells boxes in a heap apart at no cost in triangles. */
function edgedMaterial(): MeshLambertMaterial {
  const material = new MeshLambertMaterial();
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = shader.vertexShader
      .replace('#include <common>', '#include <common>\nvarying vec3 inBox, halfSize;')
      .replace('#include <uv_vertex>', 'inBox = position * size; halfSize = 0.5 * size;');
    shader.fragmentShader = shader.fragmentShader
      .replace('#include <common>', '#include <common>\nvarying vec3 inBox, halfSize;')
      .replace(
        '#include <color_fragment>',
        /* glsl */ `
          #include <color_fragment>
          vec3 room = halfSize - abs(inBox);
          // The least of the three is 0 on a face; the middle one is the way to the nearest edge.
          float toEdge = max(min(room.x, room.y), min(max(room.x, room.y), room.z));
          float width = min(0.06, 0.2 * min(halfSize.x, min(halfSize.y, halfSize.z)));
          float edge = 1.0 - smoothstep(width - fwidth(toEdge), width + fwidth(toEdge), toEdge);
          diffuseColor.rgb = mix(diffuseColor.rgb * 0.85, diffuseColor.rgb * 1.2 + 0.08, edge);
        `,
      );
  };
  return material;
}

const glossy = (): MeshPhongMaterial =>
  new MeshPhongMaterial({ shininess: 45, specular: 0x262626 });

export function createModels(): Record<number, Model> {
  return {
    [SandboxModel.box]: { geometry: new BoxGeometry(), material: edgedMaterial() },
    [SandboxModel.sphere]: { geometry: new SphereGeometry(0.5, 24, 16), material: glossy() },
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
