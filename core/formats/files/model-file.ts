import type { Model } from '../../document/assets';
import type { Fragment } from '../../document/fragments';
import type { SceneInput } from '../../document/schema';

/** A model file that is open to be taken apart. */
export interface ModelFile {
  /** Whether it says itself what moves. */
  hasPhysics: boolean;
  /** Its objects as a scene that knows it as `file`. */
  scene(file: string, warn: (text: string) => void): SceneInput;
  fragment(fragment: Fragment): Model;
  /** Call it after the last fragment. Gives the warnings of them all. */
  finish(): string[];
}
