// Reads and runs glTF scenes with physics.
import { openModelScene } from '../../core/formats/scene/read-model-scene';
import { onlyEngine, runScene } from '../hosts/node/run';
import { folderOf, TOOLS } from './assets';
import { gltfFiles } from './gltf-scenes';

export const QUARTER_ABOUT_Y = [0, Math.SQRT1_2, 0, Math.SQRT1_2];

export const physics = (fields) => ({ extensions: { KHR_physics_rigid_bodies: fields } });

export const sceneFrom = async (files) =>
  (await openModelScene(Object.keys(files)[0], folderOf(files), TOOLS)).load();

/** Mesh 0 is a cube of 1 m. The scene has the nodes without a parent, but for `loose` ones. */
export function gltfScene(nodes, { shapes = [], loose = [], ...lists } = {}) {
  const others = new Set([...loose, ...nodes.flatMap((node) => node.children ?? [])]);
  const extensions = { KHR_implicit_shapes: { shapes }, KHR_physics_rigid_bodies: lists };
  const names = Object.keys(extensions);
  return sceneFrom(
    gltfFiles(nodes, {
      scenes: [{ nodes: [...nodes.keys()].filter((i) => !others.has(i)) }],
      cameras: [{ type: 'perspective', perspective: { yfov: 1, znear: 0.1 } }],
      ...(nodes.some((node) => node.extensions) && {
        extensionsUsed: names,
        extensionsRequired: names,
        extensions,
      }),
    }),
  );
}

/** The report of a run, with its bodies by name too. */
export function runFor(engine, loaded, seconds) {
  const report = runScene(onlyEngine({ id: 'jolt', engine }), loaded, Math.round(seconds * 60));
  return { ...report, named: Object.fromEntries(report.bodies.map((body) => [body.name, body])) };
}
