import { expect, test } from 'vitest';
import { openSandbox } from '../testing/rig';
import { answersOf } from './queries';

/** The history keeps this many ticks at most. */
const KEPT = 36_000;
const answers = ({ timeline }) => answersOf(timeline, async () => {});
const csv = async (rig, from, to) =>
  Buffer.concat(await answers(rig).export({ format: 'csv', from, to })).toString();

test('a take whose start the timeline has let go is exported and filmed as it was', async () => {
  const rig = openSandbox('jolt');
  const box = rig.place([0, 2, 0]);
  rig.run(60);
  rig.send({ type: 'seek', tick: 20 });
  rig.send({ type: 'push', id: box, direction: [1, 0, 0] });
  rig.run(80);
  const [start, landing] = [await csv(rig, 0, 100), answers(rig).impacts({ after: 0, upTo: 100 })];
  expect(landing).not.toEqual([]);
  rig.send({ type: 'seek', tick: 30 });
  const { states } = rig.timeline.past;

  await answers(rig).runTo({ tick: KEPT + 70 });
  const [{ first }, hash] = [rig.timeline.history, rig.hash()];
  expect(first).toBe(71);
  expect(await csv(rig, 0, 100)).toBe(start);

  await answers(rig).recall({ tick: 71 });
  rig.send({ type: 'seek', tick: 30, asRecorded: true });
  expect(rig.timeline.past.states).toEqual(states);
  expect(answers(rig).impacts({ after: 0, upTo: 100 })).toEqual(landing);
  expect(rig.hash()).toBe(hash);
});

test('playing the past is heard as it was', () => {
  const rig = openSandbox('jolt');
  rig.place([0, 2, 0]);
  const heard = () =>
    rig.events.splice(0).flatMap(({ impacts = [] }) => impacts.map(({ point }) => point));
  rig.run(60);
  const first = heard();
  rig.send({ type: 'seek', tick: 1 });
  rig.run(59);
  expect(first).not.toEqual([]);
  expect(heard()).toEqual(first);
});
