import type { BodyInit, JointInit, Material, TriangleMesh, WorldDef } from '../engine/defs';

export type Terrain = Pick<Material, 'friction' | 'restitution'> &
  (
    | { type: 'plane' }
    | { type: 'hills'; seed: number; roughness: number }
    | { type: 'mesh'; mesh: TriangleMesh }
  );

export interface SceneBody extends BodyInit {
  name: string;
  /** 0xRRGGBB */
  color?: number;
}

export interface SceneJoint extends JointInit {
  /** Indices into the scene's bodies. Without `b`, the other end is the world. */
  a: number;
  b?: number;
}

/** Boxes of 1 m that keep falling. */
export interface RainDef extends Material {
  /** Boxes a second. */
  rate: number;
  /** In m above the ground. */
  height: number;
  /** With this many boxes, the oldest is used again. */
  limit: number;
  seed: number;
}

/** A scene with its defaults filled in and its files read. */
export interface Scene extends Omit<WorldDef, 'capacity'> {
  terrain?: Terrain;
  bodies: SceneBody[];
  joints: SceneJoint[];
  rain?: RainDef;
}

/** With the terrain and the most rain, this many still fit a world. */
export const MAX_SCENE_BODIES = 45_000;
