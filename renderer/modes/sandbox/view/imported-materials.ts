import {
  Color,
  DoubleSide,
  FrontSide,
  type Material,
  MeshBasicMaterial,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  type Texture,
  Vector2,
} from 'three';
import { type Model, type ModelPart, uvSetsOf } from '../../../../core/document/assets';
import type { Factors, MapName, ModelMaterial } from '../../../../core/document/materials';
import { patchShader } from '../../../viewport/patch-shader';
import { createTexture } from './imported-textures';

/** At Low quality there is no surrounding for a metal to mirror, so a pure one would be black. */
const HALF_METAL = /* glsl */ `
  #include <metalnessmap_fragment>
  #ifndef USE_ENVMAP
    metalnessFactor *= 0.5;
  #endif
`;
const COLOR_MAPS: readonly string[] = ['map', 'emissiveMap', 'sheenColorMap', 'specularColorMap'];

/** A map whose set of uvs the part lacks takes the first. */
function texturesOf(
  { images }: Model,
  { maps = {} }: ModelMaterial,
  part: ModelPart,
): Partial<Record<MapName, Texture>> {
  const sets = uvSetsOf(part).length;
  return Object.fromEntries(
    Object.entries(maps).map(([name, texture]) => {
      const uvSet = texture.uvSet < sets ? texture.uvSet : 0;
      return [
        name,
        createTexture(images[texture.image], { ...texture, uvSet }, COLOR_MAPS.includes(name)),
      ];
    }),
  );
}

/** three.js derives tangents from the uvs, in which glTF's v runs the other way. */
const normalScaleOf = (scale = 1): Vector2 => new Vector2(scale, -scale);

/** What only the costlier MeshPhysicalMaterial has. Undefined if there is none of that. */
function physicalOf(factors: Factors): object | undefined {
  if (Object.keys(factors).length === 0) return undefined;
  const {
    clearcoatNormalScale,
    iridescenceThicknessMin = 100,
    iridescenceThicknessMax = 400,
    ...same
  } = factors;
  const values = Object.entries(same).map(([name, value]): [string, number | Color] => [
    name,
    typeof value === 'number' ? value : new Color(...value),
  ]);
  return {
    ...Object.fromEntries(values),
    clearcoatNormalScale: normalScaleOf(clearcoatNormalScale),
    iridescenceThicknessRange: [iridescenceThicknessMin, iridescenceThicknessMax],
    sheen: factors.sheenColor ? 1 : 0,
  };
}

export function materialOf(model: Model, part: ModelPart): Material {
  const flatShading = !part.normals;
  const vertexColors = Boolean(part.colors);
  if (part.material === undefined) {
    const color = vertexColors ? 0xffffff : 0xc9ced6;
    return new MeshStandardMaterial({
      side: DoubleSide,
      flatShading,
      vertexColors,
      color,
      roughness: 0.8,
    });
  }
  const source = model.materials[part.material];
  const { color, alpha, alphaCutoff = 0.5, maps } = source;
  const common = {
    vertexColors,
    side: source.isOneSided ? FrontSide : DoubleSide,
    shadowSide: DoubleSide,
    color: new Color(color[0], color[1], color[2]),
    opacity: alpha === 'opaque' ? 1 : color[3],
    transparent: alpha === 'blend',
    depthWrite: alpha !== 'blend',
    alphaTest: alpha === 'mask' ? alphaCutoff : 0,
  };
  if (source.isUnlit) {
    const textures = texturesOf(model, { ...source, maps: maps?.map && { map: maps.map } }, part);
    return new MeshBasicMaterial({ ...common, ...textures });
  }

  const { metalRoughMap = null, ...textures } = texturesOf(model, source, part);
  const { normalScale, aoMapIntensity = 1, emissiveIntensity = 1, ...rest } = source.factors ?? {};
  const standard = {
    ...common,
    ...textures,
    flatShading,
    emissive: new Color(...source.emissive),
    emissiveIntensity,
    aoMapIntensity,
    normalScale: normalScaleOf(normalScale),
    metalness: source.metalness,
    roughness: source.roughness,
    metalnessMap: metalRoughMap,
    roughnessMap: metalRoughMap,
  };
  const physical = physicalOf(rest);
  const material = physical
    ? new MeshPhysicalMaterial({ ...standard, ...physical })
    : new MeshStandardMaterial(standard);
  material.onBeforeCompile = (shader) => {
    const patches = { '#include <metalnessmap_fragment>': HALF_METAL };
    shader.fragmentShader = patchShader(shader.fragmentShader, patches);
  };
  return material;
}
