import { BoxGeometry, MeshLambertMaterial, SphereGeometry } from 'three';
import { SandboxModel } from '../../../physics-worker/protocol/sandbox';
import type { Model } from '../../view/bodies';

/** Lightens a box's edges, which tells boxes in a heap apart at no cost in triangles. */
function edgedMaterial(): MeshLambertMaterial {
  const material = new MeshLambertMaterial();
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = shader.vertexShader
      .replace('#include <common>', '#include <common>\nvarying vec2 onFace;')
      .replace('#include <uv_vertex>', 'onFace = uv - 0.5;');
    shader.fragmentShader = shader.fragmentShader
      .replace('#include <common>', '#include <common>\nvarying vec2 onFace;')
      .replace(
        '#include <color_fragment>',
        /* glsl */ `
          #include <color_fragment>
          float outwards = max(abs(onFace.x), abs(onFace.y));
          float pixel = fwidth(outwards);
          float edge = smoothstep(0.44 - pixel, 0.44 + pixel, outwards);
          diffuseColor.rgb = mix(diffuseColor.rgb * 0.85, diffuseColor.rgb * 1.2 + 0.08, edge);
        `,
      );
  };
  return material;
}

export function createModels(): Record<number, Model> {
  return {
    [SandboxModel.box]: { geometry: new BoxGeometry(), material: edgedMaterial() },
    [SandboxModel.sphere]: {
      geometry: new SphereGeometry(0.5, 24, 16),
      material: new MeshLambertMaterial(),
    },
  };
}
