import { expect, test } from 'vitest';
import { DEFAULT_ENGINE } from '../../../core/contracts/engines/engines';
import { EVERYDAY_IDS, EVERYDAY_SCENES, judge } from '../../benchmarks/everyday';
import { onEveryEngine } from '../../testing/worlds';

onEveryEngine(({ id, createWorld, limits }) => {
  const spoilt = Object.values(limits).flatMap(({ spoils = [] }) => spoils);

  if (id === DEFAULT_ENGINE) {
    // The scenes' own tests run them on this engine.
    test('no limit spoils an everyday scene', () => expect(spoilt).toEqual([]));
    return;
  }
  test.each([...new Set([...EVERYDAY_IDS, ...spoilt])])(
    'under auto, "%s" comes out right unless a limit spoils it',
    (name) => {
      const scene = EVERYDAY_SCENES[name];
      const [{ isRight, error }] = judge(createWorld({ accuracy: 'auto' }), [{ scene }]);
      expect(isRight, `It is off by ${error} times what is allowed`).toBe(!spoilt.includes(name));
    },
  );
});
