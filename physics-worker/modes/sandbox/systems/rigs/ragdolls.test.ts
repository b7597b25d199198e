import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { bodiesOf } from '../../../../../core/document/document';
import { copy, pasteEdit } from '../../../../../core/document/operations/clipboard';
import { figureEdit } from '../../../../../core/document/operations/rigs/figure';
import {
  ragdollEdit,
  ragdollSettingsEdit,
} from '../../../../../core/document/operations/rigs/ragdoll';
import { scaleEdit, translation } from '../../../../../core/document/operations/transform';
import { limbsOf } from '../../../../../core/document/rigs/ragdoll';
import { rigsOf } from '../../../../../core/document/rigs/rigs';
import { skinsOf } from '../../../../../core/document/rigs/skins';
import { joinBytes } from '../../../../../core/formats/files/bytes';
import { play, readValid } from '../../../../../core/formats/motion/testing/read-glb';
import { loadAssets } from '../../../../../core/formats/scene/load-assets';
import { openModelScene } from '../../../../../core/formats/scene/read-model-scene';
import { readScene } from '../../../../../core/formats/scene/read-scene';
import { writeScene } from '../../../../../core/formats/scene/write-scene';
import { length, subtract } from '../../../../../core/math/vectors';
import { TOOLS } from '../../../../testing/assets';
import { characterGlb } from '../../../../testing/characters';
import { onEveryEngine } from '../../../../testing/worlds';
import { openSandbox } from '../../testing/rig';
import { answersOf } from '../../timeline/queries';

const GLB = await characterGlb();
const worldPosition = (object) => object.getWorldPosition(new Vector3()).toArray();

function withRagdoll(rig, { id: group, ...edit }) {
  rig.editor.edit('Ragdoll', edit);
  const root = () => rigsOf(rig.editor.settled).ragdolls[0];
  const limbs = () => limbsOf(rig.editor.settled, root());
  return {
    ...{ ...rig, group, root, limbs },
    set: (change) =>
      rig.editor.edit('Set', ragdollSettingsEdit(rig.editor.settled, root(), change)),
    top: () => Math.max(...limbs().map(({ id }) => rig.state(id).position[1])),
    fastest: () => Math.max(...limbs().map(({ id }) => length(rig.state(id).velocity))),
    /** Where the view would draw each bone, by name. */
    bones(index = 0) {
      const skin = skinsOf(rig.editor.settled)[index];
      const worlds = skin.pose(rig.state, rig.timeline.tickCount / 60);
      return Object.fromEntries(
        skin.bones.map(({ name }, i) => [name, worlds[i].elements.slice(12, 15)]),
      );
    },
    bake: async () =>
      joinBytes(
        await answersOf(rig.timeline, async () => undefined).export({
          format: 'glb',
          from: 0,
          to: rig.timeline.tickCount,
        }),
      ),
  };
}

function openFigure(engine) {
  const rig = openSandbox(engine);
  return withRagdoll(rig, figureEdit(rig.editor.settled, [0, 0, 0]));
}

async function openCharacter(glb = GLB) {
  const file = await (await openModelScene('hero.glb', () => glb, TOOLS)).load();
  const rig = openSandbox('jolt', { ...file, scene: { ...file.scene, substeps: 8 } });
  const skin = rig.editor.settled.names.get('skin');
  return { ...withRagdoll(rig, ragdollEdit(rig.editor.settled, [skin])), files: file.files };
}

onEveryEngine(({ id, engine }) => {
  test('a figure falls in a heap and holds together, and says so if its joints have no limits', () => {
    const figure = openFigure(id);
    figure.configure({ substeps: 4 });
    figure.editor.disturb({ type: 'push', id: figure.root().id, direction: [0, 0, 1] });
    figure.run(120);
    expect(figure.top()).toBeLessThan(0.6);
    for (const limb of figure.limbs())
      expect(
        length(subtract(figure.state(limb.id).position, figure.state(figure.root().id).position)),
      ).toBeLessThan(1.1);
    const notices = figure.timeline.sync.world.plan.warnings.join();
    expect(notices.includes('cone joints')).toBe(!engine.capabilities.includes('coneJoints'));
  });
});

test.each([{ size: 1 }, { size: 0.1 }, { size: 1, isFlat: true }])(
  'a character of %o gets a limb for each large bone, and its skin stands as it did',
  async (options) => {
    const hero = await openCharacter(await characterGlb(options));
    const names = hero.limbs().map(({ name }) => name.replace(' limb', ''));
    const both = ['arm', 'forearm', 'thigh', 'shin', 'foot'].flatMap((name) => [
      `${name}L`,
      `${name}R`,
    ]);
    expect(names.sort()).toEqual(['hips', 'spine', 'chest', 'head', ...both].sort());
    expect(bodiesOf(hero.editor.settled)).toHaveLength(14);
    expect(hero.bones().fingerR.map((x) => x / options.size)).toBeNear([-0.82, 1.45, 0], 1e-4);
    // Nothing springs apart.
    hero.run(2);
    expect(hero.fastest()).toBeLessThan(0.6);
    hero.run(Math.ceil(150 * Math.sqrt(options.size)));
    expect(hero.top()).toBeLessThan(0.7 * options.size);
    const { handL, fingerL, head, hat } = hero.bones();
    expect(
      [subtract(handL, fingerL), subtract(head, hat)].map((way) => length(way) / options.size),
    ).toBeNear([0.08, 0.25], 1e-3);
  },
);

test('it plays its clip as the file does, goes limp on time, and is baked onto its own nodes', async () => {
  const [hero, original] = [await openCharacter(), await play(GLB.slice())];
  hero.set({ clip: 'wave', limpAt: 0.75 });
  const seen = [];
  for (const ticks of [0, 30, 60]) {
    hero.run(ticks);
    seen.push([hero.timeline.tickCount / 60, hero.bones()]);
  }
  for (const [time, bones] of seen.slice(0, 2))
    expect(bones.handL).toBeNear(worldPosition(original.at(time, 'handL')), 1e-3);
  expect(hero.top()).toBeLessThan(1.4);

  const bytes = await hero.bake();
  const { root, names } = await readValid(bytes);
  expect([root.listSkins().length, names.filter((name) => name.includes('head'))]).toEqual([
    1,
    ['head'],
  ]);
  expect(root.listAnimations().map((clip) => clip.getName())).toEqual(['Motion', 'wave']);
  const baked = await play(bytes, 1);
  for (const [time, bones] of seen)
    for (const name of ['hips', 'fingerL', 'footR', 'hat'])
      expect(worldPosition(baked.at(time, name))).toBeNear(bones[name], 2e-3);
  expect(
    baked.at(0.5, 'fingerR').quaternion.angleTo(original.at(0.5, 'fingerR').quaternion),
  ).toBeLessThan(0.01);
});

test('a placed model can be one too, and survives resizing, pasting and saving', async () => {
  const { assets, files } = await loadAssets(['hero.glb'], {}, () => GLB, TOOLS);
  const rig = openSandbox('jolt');
  const body = {
    kind: 'body',
    shape: { type: 'model', file: 'hero.glb', scale: 2 },
    position: [5, 0, 0],
  };
  const [placed] = rig.editor.edit('Place', { assets, add: [body] });
  const hero = withRagdoll(rig, ragdollEdit(rig.editor.settled, [placed]));
  hero.editor.edit(
    'Resize',
    scaleEdit(hero.editor.settled, [hero.group], translation([5, 0, 0]), [1, 0.25, 1]),
  );
  hero.editor.edit(
    'Paste',
    pasteEdit(hero.editor.settled, copy(hero.editor.settled, [hero.group])),
  );
  expect(hero.bones().head).toBeNear([5, 1.57 / 2, 0], 1e-3);

  const saved = await readScene(writeScene(hero.scene(), files), undefined, TOOLS);
  expect(saved.scene).toEqual(hero.scene());
  const again = withRagdoll(openSandbox('jolt', saved), {});
  again.run(20);
  const bytes = await again.bake();
  const { root } = await readValid(bytes);
  expect(root.listMeshes()).toHaveLength(3); // Its skin, its hat and the ground.
  expect(worldPosition((await play(bytes)).at(20 / 60, 'handR'))).toBeNear(
    again.bones().handR,
    2e-3,
  );
});

test('one that waits for a hit stands, and then shares the momentum of what hits it', () => {
  const figure = openFigure('jolt');
  figure.set({ limpAt: undefined });
  const ball = { kind: 'body', shape: { type: 'sphere', radius: 0.3 }, mass: 300, gravityScale: 0 };
  const [id] = figure.editor.edit('Add', {
    add: [{ ...ball, position: [0, 1.2, -3], velocity: [0, 0, 6] }],
  });
  figure.run(20);
  expect(figure.fastest()).toBe(0);
  figure.run(20);
  expect(figure.state(id).velocity[2]).toBeNear(5, 0.6);
  expect(figure.state(figure.root().id).velocity[2]).toBeGreaterThan(2);
});

test('a push fells it, undo stands it up again, and Start from here leaves it lying', async () => {
  const figure = openFigure('jolt');
  figure.set({ limpAt: undefined });
  const fell = () => {
    figure.run(2);
    figure.editor.disturb({ type: 'push', id: figure.root().id, direction: [1, 0, 0] });
    figure.run(12);
  };
  fell();
  figure.editor.undo();
  figure.run(20);
  expect([figure.top(), figure.fastest()]).toBeNear([1.66, 0], 1e-3);
  fell();
  await figure.editor.startFromHere();
  const before = figure.top();
  figure.run(20);
  expect(figure.top()).toBeLessThan(before - 0.1);
});

test('what is no character, and a clip that it lacks, are refused by name', async () => {
  const hero = await openCharacter();
  expect(() => ragdollEdit(hero.editor.settled, [hero.group])).toThrow(
    'Select a skinned character',
  );
  hero.change(hero.root().id, { ragdoll: { ...hero.root().ragdoll, clip: 'dance' } });
  expect(hero.refusals()).toEqual([expect.stringContaining('no clip named "dance"')]);
});
