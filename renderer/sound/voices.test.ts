import { expect, test } from 'vitest';
import { VoiceLimit } from './voices';

test('a voice is free again when the last layer of its sound has ended', () => {
  const voices = new VoiceLimit(2);
  const sound = [{ seconds: 0.1 }, { seconds: 0.1, delay: 0.2 }];
  const claims = [0, 0.1, 0.2, 0.35, 0.36].map((now) => voices.claim(now, sound));
  expect(claims).toEqual([true, true, false, true, false]);
});
