import fc from 'fast-check';
import { expect, test } from 'vitest';
import { add, scale, subtract } from '../../../core/math/vectors';
import { Particle } from './particle';

test('a particle starts at the origin, at rest, with mass 1', () => {
  const { position, velocity, mass } = new Particle();
  expect({ position, velocity, mass }).toEqual({
    position: [0, 0, 0],
    velocity: [0, 0, 0],
    mass: 1,
  });
});

test('nothing changes until a commit, which then tells the listeners', () => {
  const particle = new Particle({ velocity: [1, 0, 0] });
  const heard = [];
  particle.onCommit((motion) => heard.push([motion, particle.position]));
  particle.next.position = [1, 2, 3];
  expect([particle.position, heard]).toEqual([[0, 0, 0], []]);

  particle.commit();
  expect(heard).toEqual([[{ position: [1, 2, 3], velocity: [1, 0, 0] }, [1, 2, 3]]]);
  particle.next.position = [9, 9, 9];
  expect(particle.position).toEqual([1, 2, 3]);
});

/** Five particles that are all tied to each other by springs, updated in the given order. */
function tangle(order, { inPlace }) {
  const particles = order.map((_, i) => new Particle({ position: [i, i ** 2, -i], mass: 1 + i }));
  for (let tick = 0; tick < 20; tick++) {
    for (const particle of order.map((i) => particles[i])) {
      const force = particles
        .map(({ position }) => subtract(position, particle.position))
        .reduce(add);
      const velocity = add(particle.velocity, scale(force, 0.1 / particle.mass));
      particle.next = { velocity, position: add(particle.position, scale(velocity, 0.1)) };
      if (inPlace) particle.commit();
    }
    for (const particle of particles) particle.commit();
  }
  return particles.map(({ position, velocity }) => [position, velocity]);
}

test('the order of updating changes no bit, unless particles are updated in place', () => {
  const usual = [0, 1, 2, 3, 4];
  const others = fc
    .shuffledSubarray(usual, { minLength: 5 })
    .filter((order) => `${order}` !== `${usual}`);
  fc.assert(
    fc.property(others, (order) => {
      expect(tangle(order, { inPlace: false })).toEqual(tangle(usual, { inPlace: false }));
      expect(tangle(order, { inPlace: true })).not.toEqual(tangle(usual, { inPlace: true }));
    }),
  );
});
