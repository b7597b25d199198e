import type { SettingSpecs } from './engine-settings';

/** The surface of every contact on ODE, and its solver. */
export const ODE_SETTINGS = {
  friction: {
    label: 'Friction',
    about: "Of every pair, in place of the bodies' own",
    range: [0, 1e6],
    canBeInfinite: true,
  },
  bounce: {
    label: 'Bounce',
    about: "The restitution of every pair, in place of the bodies' own",
    range: [0, 1],
  },
  bounceVelocity: {
    label: 'Bounce velocity',
    about: 'Slower hits do not bounce',
    unit: 'm/s',
    range: [0, 1000],
  },
  softCfm: {
    label: 'Soft CFM',
    about: 'How far contacts give way: m/s for each newton that they bear',
    range: [0, 1],
  },
  softErp: {
    label: 'Soft ERP',
    about: 'The share of an overlap that each step undoes',
    range: [0, 1],
  },
  iterations: {
    label: 'Iterations',
    about: 'Always use QuickStep, with this many iterations',
    range: [1, 1000],
  },
} satisfies SettingSpecs;
