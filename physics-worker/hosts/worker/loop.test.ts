import { expect, onTestFinished, test } from 'vitest';
import { World } from '../../world/world';
import { blendAt, createFrameBuffer, FrameReader } from '../../../core/contracts/frame';
import { Publisher } from '../../simulation/publisher';
import { Session } from '../../simulation/session';
import { Stage } from '../../simulation/stage';
import { stateHash } from '../../simulation/state-hash';
import { addGround, box, realEngine } from '../../testing/worlds';
import { Loop } from './loop';

const engine = await realEngine('jolt');

/** The real loop, engine and frame under a clock that the test moves. A tick costs `tickCost()` ms. */
function rig(tickCost = () => 2) {
  let time = 1000;
  let pending;
  const clock = { now: () => time, wakeAt: (at, callback) => (pending = { at, callback }) };

  const stage = new Stage(new World(engine));
  stage.add({ shape: box(), position: [0, 50, 0], velocity: [6, 0, 0], gravityScale: 0 });
  stage.add({ shape: box(), position: [0, 3, 0], angularVelocity: [1, 2, 3] });
  addGround(stage.world);
  const hashes = [];
  const rules = {
    apply: (run) => run(),
    beforeStep: () => (time += tickCost()),
    afterStep: () => hashes.push(stateHash(stage.world)),
  };
  const session = new Session(stage, rules);
  onTestFinished(() => session.dispose());

  const buffer = createFrameBuffer(8);
  const reader = new FrameReader(buffer);
  const failures = [];
  const loop = new Loop(new Publisher(buffer), clock, (error) => failures.push(error.message));
  loop.show({ session, number: 1 });

  let pageTime = time;
  /** Lets `ms` pass, and returns where the page would draw the gliding box then. */
  function draw(ms) {
    pageTime += ms;
    // The page sees a tick only if it is over by then; a cheap tick is 2 ms.
    while (pending && Math.max(time, pending.at) + 2 <= pageTime) {
      const { at, callback } = pending;
      pending = undefined;
      time = Math.max(time, at);
      callback();
    }
    time = Math.max(time, pageTime - 2);
    const { header, previous, current } = reader.read();
    return previous[0] + (current[0] - previous[0]) * blendAt(header, pageTime);
  }
  return { loop, session, hashes, failures, draw, header: () => reader.read().header };
}

function drawFor(scene, seconds, fps) {
  return Array.from({ length: seconds * fps }, () => scene.draw(1000 / fps));
}

test('at 30, 60 and 144 frames a second the simulation is the same and the motion smooth', () => {
  const runs = [30, 60, 144].map((fps) => {
    const scene = rig();
    const positions = drawFor(scene, 4, fps).slice(fps);
    const speeds = positions.slice(1).map((x, i) => (x - positions[i]) * fps);
    expect(speeds).toBeNear(
      speeds.map(() => 6),
      0.01,
    );
    return scene.hashes;
  });
  expect(runs[0]).toHaveLength(240);
  expect(runs[1]).toEqual(runs[0]);
  expect(runs[2]).toEqual(runs[0]);
});

test('when ticks cost twice their time, the world runs at half speed and the frame says so', () => {
  const scene = rig(() => 1000 / 30);
  drawFor(scene, 4, 60);
  expect(scene.session.tickCount).toBeNear(120, 1);
  expect(scene.header().pace).toBeNear(0.5, 0.02);
});

test('a short hitch is made up for, but a long stall is not', () => {
  for (const [stall, expected] of [
    [60, 600],
    [5000, 307],
  ]) {
    let ticks = 0;
    const scene = rig(() => (++ticks === 30 ? stall : 2));
    drawFor(scene, 10, 60);
    expect(scene.session.tickCount).toBeNear(expected, 1);
    expect(scene.header().pace).toBeNear(1, 0.02);
  }
});

test('slow motion takes the same steps, further apart', () => {
  const [normal, slow] = [rig(), rig()];
  slow.loop.setSpeed(0.2);
  drawFor(normal, 1, 60);
  drawFor(slow, 5, 60);
  expect(slow.hashes).toEqual(normal.hashes);
});

test('while paused only single steps move the world, and commands still show', () => {
  const scene = rig();
  drawFor(scene, 1, 60);
  scene.loop.setSpeed(0);
  expect(drawFor(scene, 1, 30).at(-1)).toBeNear(6, 1e-4);
  scene.loop.step();
  expect(scene.draw(100)).toBeNear(6.1, 1e-4);

  const { stage } = scene.session;
  scene.session.send(() => stage.teleport(stage.world.bodyIds()[0], { position: [-9, 0, 0] }));
  scene.loop.refresh();
  expect([scene.draw(1), scene.header().tick]).toEqual([-9, 61]);
});

test('a tick that throws pauses the loop and is reported once', () => {
  const scene = rig();
  scene.session.send(() => scene.session.world.addBody({ shape: box(-1) }));
  drawFor(scene, 1, 60);
  expect(scene.failures).toEqual(["A box's size must be above 0."]);
  expect(scene.session.tickCount).toBe(0);
});

test('at rest the ticks come in batches, none is lost, and a command is felt at once', () => {
  const scene = rig(() => 0.1);
  const { stage } = scene.session;
  const [glider, box] = stage.world.bodyIds();
  stage.remove(glider);
  drawFor(scene, 10, 10);
  expect(scene.header().awake).toBe(0);
  const seen = Array.from({ length: 100 }, () => {
    scene.draw(100);
    return [scene.session.tickCount, scene.header().tick];
  });
  const [taken, shown] = [0, 1].map((which) => new Set(seen.map((ticks) => ticks[which])).size);
  expect([taken, shown]).toBeNear([10.5, 2.5], 0.5);
  expect(seen.at(-1)[0] - seen.at(-41)[0]).toBeNear(240, 1);
  expect(scene.header().pace).toBeNear(1, 0.02);

  scene.draw(300);
  const tick = scene.session.tickCount;
  scene.session.send(() => stage.teleport(box, { position: [0, 9, 0], velocity: [0, 1, 0] }));
  scene.loop.refresh();
  scene.draw(100);
  expect(scene.header().tick - tick).toBeNear(6, 1);
});
