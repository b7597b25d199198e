/** Something is wrong with what the user gave. The message names the place and the reason. */
export class InputError extends Error {}

/** Runs `read`, putting `place` (a file or a field) in front of any complaint about the input. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${place}: ${error.message}`, { cause: error });
  }
}
