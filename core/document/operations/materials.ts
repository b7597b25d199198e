import type { Body } from '../document';
import type { Finish } from '../finishes';

const PHYSICAL = [
  'density',
  'friction',
  'restitution',
  'rollingFriction',
  'spinningFriction',
] as const;

export type Material = Pick<Body, (typeof PHYSICAL)[number] | 'color' | 'finish'>;

const material = (
  density: number,
  friction: number,
  restitution: number,
  rolling: number,
  color: string,
): Material => ({
  density,
  friction,
  restitution,
  rollingFriction: rolling,
  spinningFriction: rolling,
  color,
  finish: undefined, // So that it looks like what it is.
});

/** Dry, at room temperature or just frozen. The density is in kg/m³. */
export const MATERIALS = {
  wood: material(650, 0.5, 0.3, 0.005, '#c08a52'),
  steel: material(7850, 0.45, 0.5, 0.001, '#66788f'),
  stone: material(2400, 0.75, 0.1, 0.01, '#b4b9c2'),
  glass: material(2500, 0.4, 0.6, 0.001, '#9fd6d2'),
  rubber: material(1100, 1.1, 0.8, 0.015, '#33363c'),
  ice: material(917, 0.03, 0.1, 0.001, '#d3ecfb'),
};
export type MaterialId = keyof typeof MATERIALS;
export const MATERIAL_IDS = Object.keys(MATERIALS) as MaterialId[];

/** The preset that a body behaves as, whatever its colour. */
export function materialOf(body: Material): MaterialId | undefined {
  return MATERIAL_IDS.find((id) => PHYSICAL.every((field) => MATERIALS[id][field] === body[field]));
}

export const finishOf = (body: Material): Finish => body.finish ?? materialOf(body) ?? 'paint';

/** A body's own, to make another of. */
export function matterOf(body: Body): Material {
  const { density, friction, restitution, rollingFriction, spinningFriction, color, finish } = body;
  return { density, friction, restitution, rollingFriction, spinningFriction, color, finish };
}
