import { expect, test } from 'vitest';
import { CapacityError } from '../../../core/physics/errors';
import { realEngine } from '../../testing/worlds';
import { World } from '../../world/world';

test('a tapered shape that is too long and thin for a hull is refused', async () => {
  const world = new World(await realEngine('rapier'), {});
  const shape = { type: 'taperedCapsule', radiusTop: 0.2, radiusBottom: 0.3, shaft: 100 };
  expect(() => world.addBody({ shape })).toThrow(CapacityError);
  world.dispose();
});
