import { onTestFinished } from 'vitest';
import { normalize } from '../../../../core/math/vectors';
import { campaign } from '../campaign';
import { startBreakout } from '../game';
import { ticksIn } from '../table';
import { Builder } from './builder';

const [CLASSIC] = campaign().levels;
export const classicLevel = () => CLASSIC;

/** Classic's court, with the bricks that `build` puts in it and one far corner's to keep it unwon. */
export function levelWith(build = () => {}, { keeper = true } = {}) {
  const builder = new Builder();
  build(builder);
  if (keeper) builder.put('c', -12.4, 47.4);
  return { ...CLASSIC, exact: false, hasField: true, cell: [2, 1], bricks: builder.bricks };
}

/** A real game on a real engine, with ways to set up a situation and watch what comes of it. */
export function play(engine, levels, setup = {}) {
  const events = [];
  const session = startBreakout(
    engine,
    { levels: [levels].flat(), difficulty: 'normal', seed: 1, ...setup },
    (event) => events.push(event),
  );
  onTestFinished(() => session.dispose());
  const game = session.rules;
  const cues = (type) => events.filter(({ cue }) => cue?.type === type).map(({ cue }) => cue);

  const rig = {
    session,
    game,
    events,
    cues,
    world: session.world,
    get round() {
      return game.round;
    },
    get status() {
      return game.status;
    },
    get ball() {
      return game.round.balls.all[0];
    },
    get velocity() {
      return session.world.stateOf(rig.ball.body).velocity;
    },
    get paddleX() {
      return session.world.stateOf(game.round.paddle.body).position[0];
    },
    send(command) {
      session.send(command);
      session.applyCommands();
    },
    run(seconds, each = () => {}) {
      for (let i = 0; i < ticksIn(seconds); i++) {
        each();
        session.tick();
      }
    },
    /** Returns the seconds that it took. */
    runUntil(isDone, limit = 10) {
      for (let i = 0; i < ticksIn(limit); i++) {
        if (isDone()) return i / ticksIn(1);
        session.tick();
      }
      throw new Error(`It did not happen within ${limit} s.`);
    },
    runUntilCue(type, limit) {
      const before = cues(type).length;
      return rig.runUntil(() => cues(type).length > before, limit);
    },
    /** Serves, then puts the ball at a place and sends it off in a direction. */
    throwBall([x, y], [right, up]) {
      rig.send({ type: 'fire' });
      session.stage.teleport(rig.ball.body, { position: [x, y, 0] });
      rig.ball.follow();
      rig.ball.launch(normalize([right, up, 0]));
    },
    /** Sends the ball up into whatever is above (x, y), and stops just after the hit. */
    strike(x, y) {
      const hits = () => cues('break').length + cues('knock').length;
      const before = hits();
      rig.throwBall([x, y - 1.6], [0, 1]);
      rig.runUntil(() => hits() > before);
    },
    /** Lets time pass with the ball out of the way. */
    wait(seconds) {
      rig.run(seconds, () => rig.ball.recall());
    },
    bricks: () => game.round.field.all().map(({ def }) => def),
  };
  return rig;
}
