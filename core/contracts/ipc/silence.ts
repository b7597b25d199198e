// Node and browsers both have this; the core's tsconfig includes neither.
declare function setTimeout(callback: () => void, ms: number): unknown;

const BEAT_MS = 1000;

/**
 * Keeps asking another thread for a sign of life, and reports each second for how many the answer
 * has been missing. It counts beats and reads no clock, so a machine's sleep adds nothing.
 */
export function countSilence(
  ask: () => Promise<unknown>,
  report: (seconds: number) => void,
  signal?: { aborted: boolean },
): void {
  let seconds = 0;
  const answered = (): void => void (seconds = 0);
  function beat(): void {
    if (signal?.aborted) return;
    setTimeout(beat, BEAT_MS);
    report(seconds);
    if (seconds++ === 0) ask().then(answered, answered);
  }
  setTimeout(beat, BEAT_MS);
}
