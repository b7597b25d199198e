import { messageOf } from '../text/message-of';

/** Something is wrong with what the user gave. The message names the place and the reason. */
export class InputError extends Error {}

function placed(place: string, error: unknown): unknown {
  if (!(error instanceof InputError)) return error;
  return new InputError(`${place}: ${error.message}`, { cause: error });
}

/** Runs `read`, putting `place` (a file or a field) in front of any complaint about the input. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw placed(place, error);
  }
}

export async function withinAsync<T>(place: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw placed(place, error);
  }
}

/** For what a library throws when it trips over a file that it does not check. */
export function asDamage(error: unknown): InputError {
  if (error instanceof InputError) return error;
  return new InputError(`it is damaged (${messageOf(error).slice(0, 200)})`, { cause: error });
}
