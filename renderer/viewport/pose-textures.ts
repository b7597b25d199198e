import {
  DataTexture,
  FloatType,
  type Material,
  MeshDepthMaterial,
  RGBAFormat,
  Vector3,
} from 'three';
import type { Frame } from '../../core/contracts/frame';
import { patchShader } from './patch-shader';

/** A pose record is two texels: position, then rotation. */
const SLOTS_A_ROW = 256;

const DECLARATIONS = /* glsl */ `
  uniform highp sampler2D previousPoses;
  uniform highp sampler2D currentPoses;
  uniform float blend;
  attribute float slot;
  attribute vec3 size;
  attribute vec3 tint;
  attribute float seed;
  attribute vec3 bevel;
  attribute vec3 pivot;
  uniform float bevelShare;
  uniform vec3 middleOfMesh;
  uniform bool marksSleepers;
  varying vec4 paint;

  vec3 turn(vec4 q, vec3 v) {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
  }

  // The same on every edge. A large body's stays small, or things would seem to hover beside it.
  float bevelRadius() {
    float middle = max(min(size.x, size.y), min(max(size.x, size.y), size.z));
    return min(bevelShare * min(middle, 1.0), 0.2 * min(size.x, min(size.y, size.z)));
  }
`;

const POSE = /* glsl */ `
  ivec2 texel = ivec2(2 * (int(slot) % ${SLOTS_A_ROW}), int(slot) / ${SLOTS_A_ROW});
  vec3 bodyPosition = mix(texelFetch(previousPoses, texel, 0).xyz, texelFetch(currentPoses, texel, 0).xyz, blend);
  vec4 turnBefore = texelFetch(previousPoses, texel + ivec2(1, 0), 0);
  vec4 turnAfter = texelFetch(currentPoses, texel + ivec2(1, 0), 0);
  // q and -q are the same rotation; blending has to take the short way.
  vec4 bodyRotation = normalize(mix(dot(turnBefore, turnAfter) < 0.0 ? -turnBefore : turnBefore, turnAfter, blend));
  // It is the middle that goes straight. A wheel's origin may be far off, and circle it.
  if (middleOfMesh != vec3(0.0)) bodyPosition += mix(turn(turnBefore, middleOfMesh), turn(turnAfter, middleOfMesh), blend) - turn(bodyRotation, middleOfMesh);
  // Alpha says how much of the body's own look gives way to a sleeper's colour.
  paint = vec4(tint, marksSleepers && texelFetch(currentPoses, texel, 0).w == 0.0 ? 0.85 : 0.0);
`;

const STRETCH = {
  evenly: { position: 'position * size', normal: 'normal / size' },
  bevelled: { position: 'position * size + bevel * bevelRadius()', normal: 'normal' },
  notAtAll: { position: 'position', normal: 'normal' },
  capsule: {
    position: 'position * size.x + vec3(0.0, sign(position.y) * (0.5 * size.y - size.x), 0.0)',
    normal: 'normal',
  },
};

/** How a geometry that is 1 m across takes a body's size. */
export interface Stretch {
  /** Its round ends keep their shape whatever its height is. The geometry is 1 m wide and 2 m tall. */
  isCapsule?: boolean;
  /** For a geometry with a `bevel` attribute: its edges' radius, as a share of its middle side. */
  bevel?: number;
  /** For the pieces of a body, in its space and in m: a vertex's slot has the pose of its `pivot`, or is -1. */
  hasPivots?: boolean;
}

const PAINT = /* glsl */ `
  #include <color_fragment>
  diffuseColor.rgb = mix(diffuseColor.rgb * paint.rgb, vec3(0.1, 0.12, 0.32), paint.a);
`;

/**
 * Hands the shared frame's poses to the GPU as they are. The vertex shader interpolates them, so the
 * page does no work for each body.
 */
export class PoseTextures {
  readonly #uniforms = {
    previousPoses: { value: new DataTexture() },
    currentPoses: { value: new DataTexture() },
    blend: { value: 1 },
    marksSleepers: { value: false },
  };
  #rows = 0;
  #version = 0;

  set marksSleepers(marks: boolean) {
    this.#uniforms.marksSleepers.value = marks;
  }

  /**
   * Makes a material place and colour each instance by its `slot`, `size` and `tint` attributes. Its
   * own vertex code may read those, `seed`, and `local`: the vertex in the body's space, in m.
   */
  patch<M extends Material>(
    material: M,
    { isCapsule, bevel, hasPivots }: Stretch = {},
    middle = new Vector3(),
  ): M {
    const { position, normal } = hasPivots
      ? STRETCH.notAtAll
      : STRETCH[isCapsule ? 'capsule' : bevel ? 'bevelled' : 'evenly'];
    const placed = hasPivots
      ? 'slot < 0.0 ? vec3(0.0) : bodyPosition + turn(bodyRotation, local - pivot)'
      : 'bodyPosition + turn(bodyRotation, local)';
    const patchOwn = material.onBeforeCompile.bind(material);
    const key = material.customProgramCacheKey();
    material.customProgramCacheKey = () => `${position} ${key}`;
    material.onBeforeCompile = (shader, renderer) => {
      patchOwn(shader, renderer);
      Object.assign(shader.uniforms, this.#uniforms, {
        bevelShare: { value: bevel ?? 0 },
        middleOfMesh: { value: middle },
      });
      shader.vertexShader = patchShader(shader.vertexShader, {
        'void main() {': `${DECLARATIONS} void main() { ${POSE} vec3 local = ${position};`,
        '#include <beginnormal_vertex>': `vec3 objectNormal = turn(bodyRotation, ${normal});`,
        '#include <begin_vertex>': `vec3 transformed = ${placed};`,
      });
      if (material instanceof MeshDepthMaterial) return; // Shadows have no colour.
      shader.fragmentShader = patchShader(shader.fragmentShader, {
        'void main() {': 'varying vec4 paint; void main() {',
        '#include <color_fragment>': PAINT,
      });
    };
    return material;
  }

  update({ header, previous, current }: Frame, blend: number): void {
    const uniforms = this.#uniforms;
    uniforms.blend.value = blend;
    const hasMoved = header.posesVersion !== this.#version;
    this.#version = header.posesVersion;

    // A power of two, so that a growing scene seldom needs new textures.
    const rows = 2 ** Math.ceil(Math.log2(Math.max(1, header.slots / SLOTS_A_ROW)));
    this.#show(uniforms.previousPoses, previous, rows, hasMoved);
    this.#show(uniforms.currentPoses, current, rows, hasMoved);
    this.#rows = rows;
  }

  #show(
    uniform: { value: DataTexture },
    poses: Float32Array,
    rows: number,
    hasMoved: boolean,
  ): void {
    const isResized = rows !== this.#rows;
    if (isResized) {
      uniform.value.dispose();
      uniform.value = new DataTexture(poses, 2 * SLOTS_A_ROW, rows, RGBAFormat, FloatType);
    }
    // Even when nothing moved: a new context would upload it, and the older frame is the writer's.
    uniform.value.image.data = poses;
    if (hasMoved || isResized) uniform.value.needsUpdate = true;
  }
}
