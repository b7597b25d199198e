import { expect, test } from 'vitest';
import { CAPABILITY_IDS, shortfallOf } from '../../../core/physics/capabilities';
import { UnsupportedError } from '../../../core/physics/errors';
import { box, ofParts, onEveryEngine, part, sphere } from '../../testing/worlds';

const SHEET = { type: 'plane', size: [1, 1] };
const POINT = { type: 'linear', axes: [0, 1, 2], max: 0 };

/** A body, and perhaps a joint on it, that needs each capability and no other. */
const USES = {
  taperedShapes: [{ shape: { type: 'taperedCapsule', radiusTop: 1, radiusBottom: 2, shaft: 3 } }],
  roundParts: [{ shape: ofParts(part(sphere())) }],
  meshParts: [{ shape: ofParts(part({ ...SHEET, doubleSided: true })), motion: 'static' }],
  oneSidedSheets: [{ shape: SHEET, motion: 'static' }],
  partMaterials: [{ shape: ofParts(part(box()), part(box())), parts: [{}, { friction: 0 }] }],
  staticFriction: [{ staticFriction: 1 }],
  combineRules: [{ restitutionCombine: 'average' }],
  collisionSystems: [{ filter: { collideWith: ['some'] } }],
  coneJoints: [{}, { type: 'cone' }],
  generalJoints: [
    {},
    { type: 'general', axisLimits: [POINT, { type: 'angular', axes: [0], max: 1 }] },
  ],
  jointImpulses: [{}, { type: 'ball', measured: true }],
};

onEveryEngine(({ engine, createWorld }) => {
  test.each(CAPABILITY_IDS)(
    '%s is declared, or else named in a notice or a refusal',
    (capability) => {
      const world = createWorld();
      const [body, joint] = USES[capability];
      const add = () => world.addBody({ shape: box(), ...body });
      const expected = engine.capabilities.includes(capability)
        ? []
        : [shortfallOf(engine.name, capability)];
      if (capability === 'meshParts' && expected.length > 0) {
        expect(add).toThrow(new UnsupportedError(expected[0]));
        expect(world.bodyCount).toBe(0);
        return;
      }
      const id = add();
      if (joint) world.addJoint(id, undefined, { anchor: [0, 0, 0], ...joint });
      world.step();
      expect(world.plan.warnings).toEqual(expected);
      world.removeBody(id);
      expect(world.plan.warnings).toEqual([]);
    },
  );

  test('a joint that is like no preset is made, or refused by name', () => {
    const world = createWorld();
    const body = world.addBody({ shape: box() });
    const axisLimits = [{ ...POINT, axes: [1] }];
    const join = () =>
      world.addJoint(body, undefined, { type: 'general', anchor: [0, 0, 0], axisLimits });
    if (engine.capabilities.includes('generalJoints')) expect(join).not.toThrow();
    else expect(join).toThrow(`${engine.name} cannot make a general joint`);
  });
});
