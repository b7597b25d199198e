// Plays level after level with a paddle that is by turns sensible and wild, and watches every ball.
import { length, subtract } from '../../../../core/math/vectors';
import { HALF_WIDTH } from '../../../../core/contracts/breakout/court';
import { Random } from '../../../../core/math/random';
import { Autoplayer } from '../autoplayer';
import { startBreakout } from '../game';
import { TICK, ticksIn } from '../table';

const TICKS_A_LEVEL = ticksIn(40);

function wildInputs(random, round) {
  if (random.next() < 0.7) return [];
  // Half of its lunges are at the ball, which is how a ball gets pinched.
  const ball = round.balls.all[0]?.position[0] ?? 0;
  const x = random.next() < 0.5 ? ball + random.between(-6, 6) : random.between(-30, 30);
  return [{ type: 'aim', x }, { type: 'fire' }];
}

export function soak(engine, levels, ticks, seed) {
  const random = new Random(seed);
  const worst = {
    ticks: 0,
    escapes: 0,
    offPlane: 0,
    speedDrift: 0,
    flightTicks: 0,
    trueFlightTicks: 0,
  };
  for (let match = 0; worst.ticks < ticks; match++) {
    // Every other match is Classic.
    const level =
      match % 2 === 0 ? levels[0] : levels[1 + (((match - 1) / 2) % (levels.length - 1))];
    const setup = {
      levels: [level],
      difficulty: random.pick(['normal', 'hard']),
      seed: seed + match,
      from: { lives: 9 },
    };
    const session = startBreakout(engine, setup);
    const game = session.rules;
    const player = new Autoplayer('mouse', seed + match);
    const isOn = () => ['serve', 'play'].includes(game.status.phase);

    for (; worst.ticks < ticks && session.tickCount < TICKS_A_LEVEL && isOn(); worst.ticks++) {
      const { round } = game;
      const isWild = Math.floor(session.tickCount / ticksIn(3)) % 2 === 1;
      for (const input of isWild ? wildInputs(random, round) : player.play(round))
        session.send(input);
      const before = new Map(round.balls.flying.map((ball) => [ball, ball.position]));
      session.tick();

      const { speed, flying } = round.balls;
      for (const ball of flying) {
        const { position, velocity } = session.world.stateOf(ball.body);
        if (Math.abs(position[0]) > HALF_WIDTH || position[1] > level.height) worst.escapes++;
        worst.offPlane = Math.max(worst.offPlane, Math.abs(position[2]));
        worst.speedDrift = Math.max(worst.speedDrift, Math.abs(length(velocity) / speed - 1));
        // The distance really covered is right too, except in the ticks of a hit.
        const travel = length(subtract(position, before.get(ball) ?? position));
        worst.flightTicks++;
        if (Math.abs(travel / TICK / speed - 1) < 0.001) worst.trueFlightTicks++;
      }
    }
    worst.escapes += game.tally.escapes;
    session.dispose();
  }
  const { flightTicks, trueFlightTicks, ...rest } = worst;
  return { ...rest, shareAtTrueSpeed: trueFlightTicks / flightTicks };
}

export function isSound({ escapes, offPlane, speedDrift, shareAtTrueSpeed }) {
  return escapes === 0 && offPlane < 1e-4 && speedDrift < 0.001 && shareAtTrueSpeed > 0.85;
}
