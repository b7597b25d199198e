// What users bring: a prop that needs a concave collider, a large height map, and a large scene.
import { Document, WebIO } from '@gltf-transform/core';
import { TorusKnotGeometry } from 'three';
import type { Heightmap, Model } from '../../core/document/assets';
import { EMPTY_SCENE } from '../../core/document/scenes';
import { bodySchema, terrainSchema } from '../../core/document/schema';
import type { BenchScene } from './pile';

const SAMPLES = 1025;

/** A knot. */
export function propModel(triangles = 10_000): Model {
  const { attributes, index } = new TorusKnotGeometry(1, 0.3, triangles / 50, 25);
  const positions = new Float32Array(attributes.position.array);
  const part = { object: 0, name: 'knot', positions, indices: new Uint32Array(index?.array ?? []) };
  return { type: 'model', parts: [part], materials: [], images: [], warnings: [] };
}

/** A box over rolling ground. */
export function heightmapScene(): BenchScene {
  const heights = new Float32Array(SAMPLES ** 2).map(
    (_, at) => 0.5 + 0.5 * Math.sin((at % SAMPLES) / 40) * Math.cos(Math.floor(at / SAMPLES) / 50),
  );
  const map: Heightmap = {
    type: 'heightmap',
    pixels: [SAMPLES, SAMPLES],
    columns: SAMPLES,
    rows: SAMPLES,
    heights,
  };
  const terrain = terrainSchema.parse({ type: 'heightmap', file: 'map', size: [200, 10, 200] });
  const box = { ...bodySchema.parse({ shape: { type: 'box' }, position: [0, 6, 0] }), name: 'box' };
  return { scene: { ...EMPTY_SCENE, terrain, bodies: [box] }, assets: new Map([['map', map]]) };
}

/** 2,000 nodes in a grid, over 50 meshes of 1,000 triangles. */
export function largeGlb(): Promise<Uint8Array> {
  const document = new Document();
  const buffer = document.createBuffer();
  const meshes = Array.from({ length: 50 }, (_, i) => {
    const { attributes, index } = new TorusKnotGeometry(0.5 + i / 100, 0.2, 50, 10);
    const positions = document
      .createAccessor('', buffer)
      .setType('VEC3')
      .setArray(new Float32Array(attributes.position.array));
    const indices = document
      .createAccessor('', buffer)
      .setArray(new Uint16Array(index?.array ?? []));
    return document
      .createMesh()
      .addPrimitive(
        document.createPrimitive().setAttribute('POSITION', positions).setIndices(indices),
      );
  });
  const scene = document.createScene();
  for (let i = 0; i < 2000; i++) {
    const node = document.createNode(`knot ${i}`).setMesh(meshes[i % meshes.length]);
    scene.addChild(node.setTranslation([4 * (i % 45), 0, 4 * Math.floor(i / 45)]));
  }
  return new WebIO().writeBinary(document);
}
