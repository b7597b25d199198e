import { WebIO } from '@gltf-transform/core';
import { EXTTextureWebP } from '@gltf-transform/extensions';
import { validateBytes } from 'gltf-validator';
import { AnimationMixer, LoopOnce } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { expect } from 'vitest';

/** Fails on any error from the Khronos validator. */
export async function readValid(bytes) {
  const { issues } = await validateBytes(bytes, { maxIssues: 0 });
  expect(issues.messages.filter(({ severity }) => severity === 0)).toEqual([]);
  const root = (await new WebIO().registerExtensions([EXTTextureWebP]).readBinary(bytes)).getRoot();
  const channels = root.listAnimations().flatMap((animation) => animation.listChannels());
  return {
    root,
    names: root.listNodes().map((node) => node.getName()),
    node: (name) => root.listNodes().find((node) => node.getName() === name),
    sampler: (name, path) =>
      channels
        .find((c) => c.getTargetNode().getName() === name && c.getTargetPath() === path)
        ?.getSampler(),
  };
}

/** Loads the file with three.js, to play its first clips. `at` gives a named object as it is at a time. */
export async function play(bytes, clipCount = Infinity) {
  const { scene, animations } = await new GLTFLoader().parseAsync(bytes.buffer, '');
  const mixer = new AnimationMixer(scene);
  const actions = animations
    .slice(0, clipCount)
    .map((clip) => mixer.clipAction(clip).setLoop(LoopOnce));
  return {
    duration: animations[0]?.duration,
    at(seconds, name) {
      for (const action of actions) action.reset().play().clampWhenFinished = true;
      mixer.setTime(seconds);
      return scene.getObjectByName(name);
    },
  };
}

export function expectPose(position, rotation, state) {
  expect(position).toBeNear(state.position, 1e-4);
  const sign = Math.sign(rotation.reduce((sum, part, i) => sum + part * state.rotation[i], 0));
  expect(rotation.map((part) => sign * part)).toBeNear(state.rotation, 1e-4);
}
