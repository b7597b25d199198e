import { expect, test } from 'vitest';
import { createFrameBuffer, FrameReader } from '../../core/contracts/frame';
import { box, onDefaultEngine, WEIGHTLESS } from '../testing/worlds';
import { Publisher } from './publisher';
import { Stage } from './stage';

onDefaultEngine(({ createWorld }) => {
  function rig() {
    const buffer = createFrameBuffer(8);
    const [publisher, reader] = [new Publisher(buffer), new FrameReader(buffer)];
    const tick = (stage) => {
      stage.world.step();
      publisher.publish({ picture: stage, tickCount: 0 });
      return reader.read();
    };
    return { stage: new Stage(createWorld(WEIGHTLESS)), tick };
  }
  const look = (color) => ({ model: 1, size: [1, 2, 3], color });

  test('a frame holds this tick and the last, except for a body that jumped', () => {
    const { stage, tick } = rig();
    const body = stage.add({ shape: box(), velocity: [60, 0, 0] }, look(1));
    const span = ({ previous, current }) => [previous[0], current[0]];
    expect(span(tick(stage))).toBeNear([1, 1], 1e-5);
    expect(span(tick(stage))).toBeNear([1, 2], 1e-5);
    stage.teleport(body, { position: [50, 0, 0], velocity: [60, 0, 0] });
    expect(span(tick(stage))).toBeNear([51, 51], 1e-5);
    expect(span(tick(stage))).toBeNear([51, 52], 1e-5);
  });

  test('the poses keep their version only while both sets stay the same', () => {
    const { stage, tick } = rig();
    const body = stage.add({ shape: box(), motion: 'kinematic' }, look(1));
    let version;
    const changes = () =>
      [0, 1, 2, 3].map(() => Number(version !== (version = tick(stage).header.posesVersion)));
    expect(changes()).toEqual([1, 1, 0, 0]);
    stage.world.setVelocity(body, [1, 0, 0]);
    expect(changes()).toEqual([1, 1, 1, 1]);
    stage.world.setVelocity(body, [0, 0, 0]);
    expect(changes()).toEqual([1, 0, 0, 0]);
    stage.teleport(body, { position: [5, 0, 0] });
    expect(changes()).toEqual([1, 1, 0, 0]);
  });

  test('every frame shows a world at rest as it is, before and after a change', () => {
    const { stage, tick } = rig();
    const post = stage.add({ shape: box(), motion: 'static' }, look(1));
    for (const x of [1, 2]) {
      stage.teleport(post, { position: [x, 0, 0] });
      for (let i = 0; i < 8; i++) {
        const { previous, current } = tick(stage);
        expect([previous[0], current[0]]).toEqual([x, x]);
      }
    }
  });

  test('each of the three frames gets a change of looks, and another stage its own', () => {
    const { stage, tick } = rig();
    const body = stage.add({ shape: box() }, look(0xffffff));
    const expectLook = (shown, expected) => {
      for (let i = 0; i < 4; i++)
        expect([...tick(shown).looks.slice(0, expected.length)]).toEqual(expected);
    };
    expectLook(stage, [1, 1, 2, 3, 0xffffff]);

    const other = new Stage(createWorld());
    other.add({ shape: box() }, look(7));
    expectLook(other, [1, 1, 2, 3, 7]);
    stage.remove(body);
    expectLook(stage, [0]);
    expect(tick(stage).header).toMatchObject({ bodies: 0, awake: 0 });
  });
});
