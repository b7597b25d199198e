import type { Model } from '../../document/assets';
import type { Piece } from '../../document/pieces';
import type { SceneInput } from '../../document/schema';

/** A model file that is open to be taken apart. */
export interface ModelFile {
  /** Whether it says itself what moves. */
  hasPhysics: boolean;
  /** Its objects as a scene that knows it as `file`. */
  scene(file: string, warn: (text: string) => void): SceneInput;
  piece(piece: Piece): Model;
  /** Call it after the last piece. Gives the warnings of them all. */
  finish(): string[];
}
