// Writes small glTF scenes by hand, as a .gltf with files beside it. It does not import Vitest.
import { boxMesh, checkerPng } from './models';

const TYPES = { 1: 'SCALAR', 3: 'VEC3', 4: 'VEC4' };

/** Mesh 0 is a cube of 1 m. An animation is a list of `[node, path, times, values, interpolation]`. */
export function gltfFiles(nodes, { animations, ...more } = {}) {
  const [chunks, bufferViews, accessors] = [[], [], []];
  function accessor(array, width, bounds) {
    const byteOffset = Buffer.concat(chunks).length;
    chunks.push(Buffer.from(array.buffer));
    const bufferView =
      bufferViews.push({ buffer: 0, byteOffset, byteLength: array.byteLength }) - 1;
    const componentType = array instanceof Float32Array ? 5126 : 5125;
    const [type, count] = [TYPES[width], array.length / width];
    return accessors.push({ bufferView, componentType, type, count, ...bounds }) - 1;
  }
  const { positions, indices } = boxMesh();
  const POSITION = accessor(positions, 3, { min: [-0.5, -0.5, -0.5], max: [0.5, 0.5, 0.5] });
  const primitive = { attributes: { POSITION }, indices: accessor(indices, 1), material: 0 };
  const children = nodes.flatMap((node) => node.children ?? []);
  const json = {
    asset: { version: '2.0', generator: 'A test' },
    scene: 0,
    scenes: [{ nodes: [...nodes.keys()].filter((i) => !children.includes(i)) }],
    nodes,
    meshes: [{ name: 'Cube', primitives: [primitive] }],
    materials: [{ name: 'Paint', extras: { finish: 'matt' } }],
    images: [{ uri: 'maps/checker%20board.png' }],
    animations: animations?.map((channels) => ({
      channels: channels.map(([node, path], sampler) => ({ sampler, target: { node, path } })),
      samplers: channels.map(([, , times, values, interpolation]) => ({
        input: accessor(Float32Array.from(times), 1, { min: [times[0]], max: [times.at(-1)] }),
        output: accessor(Float32Array.from(values.flat()), values[0].length),
        interpolation,
      })),
    })),
    accessors,
    bufferViews,
    ...more,
  };
  const binary = Buffer.concat(chunks);
  json.buffers = [{ uri: 'scene.bin', byteLength: binary.length }];
  return {
    'scene.gltf': JSON.stringify(json),
    'scene.bin': binary,
    'maps/checker board.png': checkerPng(),
  };
}

export const FLOOR = { name: 'Floor', mesh: 0, translation: [0, -0.5, 0], scale: [40, 1, 40] };

export const jsonOfGlb = (bytes) =>
  JSON.parse(Buffer.from(bytes).toString('utf8', 20, 20 + Buffer.from(bytes).readUInt32LE(12)));
