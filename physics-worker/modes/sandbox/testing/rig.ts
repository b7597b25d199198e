import { onTestFinished } from 'vitest';
import { ENGINE_IDS } from '../../../../core/contracts/engines/engines';
import { duplicateEdit } from '../../../../core/document/operations/clipboard';
import { placeEdit } from '../../../../core/document/operations/place';
import { toDocument, toSceneData } from '../../../../core/document/scene-data';
import { EMPTY_SCENE } from '../../../../core/document/scenes';
import { liftOnto } from '../../../../core/document/terrain';
import { SceneEditor } from '../../../../renderer/modes/sandbox/scene-editor';
import { stateHash } from '../../../simulation/state-hash';
import { realEngine } from '../../../testing/worlds';
import { bodiesIn } from '../snapshot';
import { answersOf } from '../timeline/queries';
import { Timeline } from '../timeline/timeline';

/** On one thread, since the tests themselves use every core. Results do not depend on it. */
export const ENGINES = Object.fromEntries(
  await Promise.all(ENGINE_IDS.map(async (id) => [id, await realEngine(id, 1)])),
);
export const BOX = { type: 'box', size: [1, 1, 1] };

/** The real Sandbox on a real engine: the page's editor and the worker's timeline, joined directly. */
export function openSandbox(id, given = {}, engines = ENGINES) {
  const setup = { scene: EMPTY_SCENE, assets: new Map(), ...given };
  const events = [];
  const send = (command) => {
    timeline.send(structuredClone(command));
    timeline.applyCommands();
  };
  const report = () => (timeline.settle(), events.findLast(({ type }) => type === 'report').report);
  const reset = () => (editor.forgetTake(), send({ type: 'reset' }));
  const editor = new SceneEditor(
    {
      send,
      reset,
      sendChange: (change, { replaces }) =>
        send({ type: 'change', change, replaces, assets: editor.document.value.assets }),
      startHere: async (nextId) => answersOf(timeline).startHere({ nextId }),
      isAtStart: () => timeline.tickCount === 0,
      poseOf(body) {
        const { position, rotation } = timeline.sync.has(body) ? timeline.sync.stateOf(body) : {};
        return position && { position, rotation };
      },
      watched: () => report().selected,
    },
    { notify: (reason) => events.push({ type: 'refused', reason }) },
  );
  editor.open(toDocument(setup.scene, setup.assets));
  const timeline = new Timeline({ current: id, get: (other) => engines[other] }, setup, (event) => {
    events.push(event);
    if (event.type === 'replayed') editor.follow(event.change);
  });
  onTestFinished(() => timeline.dispose());

  const add = (edit) => editor.edit('Add', edit)?.[0];
  return {
    ...{ timeline, editor, events, send, report, reset },
    scene: () => toSceneData(editor.settled),
    settings: () => editor.settled.settings,
    /** These three return the new id. */
    place: (point, shape = BOX) =>
      add(placeEdit(editor.settled, { shape }, { point, normal: [0, 1, 0] })),
    duplicate: (body) => add(duplicateEdit(editor.settled, [body])),
    join: (joint) => add({ add: [{ kind: 'joint', ...joint }] }),
    change: (item, fields) => editor.edit('Change', { update: [{ id: item, ...fields }] }),
    remove: (item) => editor.edit('Delete', { remove: [item] }),
    move: (body, position) => editor.move(new Map([[body, { ...editor.poseOf(body), position }]])),
    configure(settings, merge) {
      const update = liftOnto(editor.settled, settings.terrain, editor.settled.assets);
      editor.edit('Configure', { settings, update }, { merge });
    },
    run(ticks) {
      for (let i = 0; i < ticks; i++) timeline.tick();
    },
    state: (body) => timeline.sync.stateOf(body),
    /** Oldest first. */
    ids: () =>
      bodiesIn(timeline.sync)
        .sort((a, b) => a.age - b.age || a.id - b.id)
        .map((body) => body.id),
    hash: () => stateHash(timeline.sync.world),
    refusals: () => events.filter(({ type }) => type === 'refused').map(({ reason }) => reason),
  };
}
