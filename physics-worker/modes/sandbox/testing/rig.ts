import { onTestFinished } from 'vitest';
import { ENGINE_IDS } from '../../../../core/contracts/engines/engines';
import { workbenchCommand } from '../../../../core/contracts/sandbox/commands';
import { EMPTY_SCENE } from '../../../../core/document/scenes';
import { stateHash } from '../../../simulation/state-hash';
import { realEngine } from '../../../testing/worlds';
import { bodiesIn } from '../snapshot';
import { Timeline } from '../timeline/timeline';

export const ENGINES = Object.fromEntries(
  await Promise.all(ENGINE_IDS.map(async (id) => [id, await realEngine(id)])),
);
export const BOX = { type: 'box', size: [1, 1, 1] };

const FOR_THE_TIMELINE = ['reset', 'seek', 'step-back', 'watch', 'add-asset', 'cancel-export'];

/** The real Sandbox on a real engine, driven by the commands that the page sends. */
export function openSandbox(id, setup = {}, engines = ENGINES) {
  const events = [];
  const timeline = new Timeline(
    { current: id, get: (other) => engines[other] },
    { scene: EMPTY_SCENE, assets: new Map(), ...setup },
    (event) => events.push(event),
  );
  onTestFinished(() => timeline.dispose());
  const last = (type) => (
    timeline.settle(),
    events.findLast((event) => event.type === type)?.[type]
  );
  const rig = {
    timeline,
    events,
    outline: () => last('outline'),
    report: () => last('report'),
    send(command) {
      // As a replay would read it, which also proves that its schema takes it.
      timeline.send(
        FOR_THE_TIMELINE.includes(command.type) ? command : workbenchCommand.parse(command),
      );
      timeline.applyCommands();
    },
    /** Returns the new body's key. */
    place(point, shape = BOX) {
      rig.send({ type: 'place', shape, point, normal: [0, 1, 0] });
      return events.findLast(({ type }) => type === 'added').key;
    },
    change: (key, change) => rig.send({ type: 'change', key, change }),
    run(ticks) {
      for (let i = 0; i < ticks; i++) timeline.tick();
    },
    state: (key) => timeline.sync.stateOf(key),
    /** Oldest first. */
    keys: () =>
      bodiesIn(timeline.sync)
        .sort((a, b) => a.age - b.age || a.key - b.key)
        .map(({ key }) => key),
    hash: () => stateHash(timeline.sync.world),
    refusals: () => events.filter(({ type }) => type === 'refused').map(({ reason }) => reason),
  };
  return rig;
}
