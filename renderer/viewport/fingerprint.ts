import {
  type BufferAttribute,
  BufferGeometry,
  type Camera,
  Color,
  Fog,
  FogExp2,
  InterleavedBufferAttribute,
  type InterleavedBuffer,
  Material,
  Matrix3,
  Matrix4,
  type Object3D,
  Texture,
  Vector2,
  Vector3,
  Vector4,
} from 'three';

/** Numbers are compared to this many parts in one, so that a damped value comes to rest. */
const GRAIN = 1e5;
/** Deep enough for a material's `uniforms.name.value[index]`. */
const MAX_DEPTH = 5;
const TUPLES = [Color, Vector2, Vector3, Vector4, Matrix3, Matrix4];
const RECORDS = [Material, BufferGeometry, Fog, FogExp2];
/** What three.js writes while it draws, and what is no part of the picture. */
const IGNORED = new Set([
  'version',
  'modelViewMatrix',
  'normalMatrix',
  'children',
  'boundingBox',
  'boundingSphere',
  '_listeners',
]);

type VertexBuffer = BufferAttribute | InterleavedBuffer;

const mix = (hash: number, word: number): number => {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
};

const digests = new WeakMap<VertexBuffer, { version: number; digest: number }>();
let bufferCount = 0;

/** A buffer is read only when it has been marked for upload, which many are with the same data. */
function digestOf(buffer: VertexBuffer): number {
  const { version, array } = buffer;
  const known = digests.get(buffer);
  if (known?.version === version) return known.digest;
  let digest = known ? 0 : ++bufferCount;
  if (known) for (const value of array) digest = mix(digest, Math.round(GRAIN * value));
  digests.set(buffer, { version, digest });
  return digest;
}

function mixFields(hash: number, record: object, depth: number): number {
  for (const key in record) {
    if (!IGNORED.has(key)) hash = mixValue(hash, record[key as keyof object], depth + 1);
  }
  return hash;
}

function mixValue(hash: number, value: unknown, depth: number): number {
  if (typeof value === 'number') return mix(hash, Math.round(GRAIN * value));
  if (typeof value === 'boolean') return mix(hash, value ? 1 : 2);
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return hash;
  if (value instanceof Texture) return mixValue(mix(hash, value.id), stateOf(value), 0);
  if (value instanceof InterleavedBufferAttribute) return mix(hash, digestOf(value.data));
  if ('isBufferAttribute' in value) return mix(hash, digestOf(value as BufferAttribute));
  if (Array.isArray(value))
    return value.reduce<number>((sum, item) => mixValue(sum, item, depth + 1), hash);
  if (TUPLES.some((kind) => value instanceof kind))
    return mixValue(hash, (value as Color).toArray(), 0);
  const isRecord = value.constructor === Object || RECORDS.some((kind) => value instanceof kind);
  return isRecord ? mixFields(hash, value, depth) : hash;
}

const stateOf = ({
  version,
  offset,
  repeat,
}: Pick<Texture, 'version' | 'offset' | 'repeat'>): unknown[] => [version, offset, repeat];

/**
 * A hash of what a camera would see of some scenes: transforms, materials, uniforms, textures and
 * vertex data. While it stays the same, so does the picture.
 */
export function fingerprint(camera: Camera, scenes: readonly Object3D[]): number {
  camera.updateMatrixWorld();
  let hash = mixFields(0, camera, 0);
  for (const scene of scenes) {
    scene.updateMatrixWorld();
    scene.traverseVisible((object) => (hash = mixFields(mix(hash, object.id), object, 0)));
  }
  return hash;
}
