import type { Id } from '../../document/document';
import type { Vec3 } from '../../math/vectors';

/** Something that gave way in a take. */
export interface Break {
  /** The first that shows it broken. */
  tick: number;
  kind: 'fracture' | 'glue' | 'joint';
  /** Of the body that was struck, or of the joint. */
  name: string;
  point: Vec3;
  /** Of fracture and glue: the shock in m/s, and how many pieces or bodies came loose. */
  speed?: number;
  loosened?: number;
  /** Of a joint, with what it bore in N and N·m. */
  joint?: Id;
  force?: number;
  torque?: number;
}
