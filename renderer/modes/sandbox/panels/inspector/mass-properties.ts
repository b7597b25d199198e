// How a body's mass is spread, where that is not as its shape has it.
import type { Assets } from '../../../../../core/document/assets';
import { physicsOf } from '../../../../../core/document/body-physics';
import type { Body } from '../../../../../core/document/document';
import { MAX_DISTANCE } from '../../../../../core/document/schema';
import { bodyMass } from '../../../../../core/document/solids';
import { NO_ROTATION, scale, ZERO } from '../../../../../core/math/vectors';
import { localCentreOfMass, solidOfBody } from '../../../../../core/physics/mass';
import { entriesFor } from '../../../../editor/inspector/entries';
import type { BodyProperty } from './body-properties';
import { eulerOf } from './pose-properties';

const { number, vector } = entriesFor<Body>();

function toggle(
  label: string,
  isOn: (body: Body) => boolean,
  set: (on: boolean, body: Body) => Partial<Body>,
): BodyProperty {
  return {
    control: 'switches',
    label,
    appliesTo: ({ motion }) => motion === 'dynamic',
    get: (body) => [isOn(body)],
    set: ([on], body) => set(on, body),
  };
}

/** Switched on, each starts from what the shape gives. */
export function massProperties(assets: Assets): BodyProperty[] {
  function inertiaOf(body: Body): Partial<Body> {
    const { unitInertia, frame } = solidOfBody(physicsOf(body, assets));
    return {
      inertia: scale(unitInertia, bodyMass(body, assets) || 1),
      inertiaOrientation: frame.rotation,
    };
  }
  const hasInertia = ({ inertia }: Body): boolean => inertia !== undefined;
  const hasCentre = ({ centreOfMass }: Body): boolean => centreOfMass !== undefined;
  return [
    number('gravityScale', 'Gravity factor', [-1000, 1000]),
    toggle(
      'Infinite mass',
      ({ mass }) => mass === 0,
      (on) => ({ mass: on ? 0 : undefined }),
    ),
    toggle('Own centre of mass', hasCentre, (on, body) => ({
      centreOfMass: on ? localCentreOfMass(physicsOf(body, assets)) : undefined,
    })),
    vector('centreOfMass', 'Centre of mass', MAX_DISTANCE, {
      unit: 'm',
      appliesTo: hasCentre,
      get: (body) => body.centreOfMass ?? ZERO,
    }),
    toggle('Own inertia', hasInertia, (on, body) =>
      on ? inertiaOf(body) : { inertia: undefined, inertiaOrientation: undefined },
    ),
    vector('inertia', 'Inertia', 0, {
      unit: 'kg·m²',
      range: [0, 1e24],
      appliesTo: hasInertia,
    }),
    {
      ...eulerOf<Body>(
        'Inertia axes',
        (body) => body.inertiaOrientation ?? NO_ROTATION,
        (inertiaOrientation) => ({ inertiaOrientation }),
      ),
      appliesTo: hasInertia,
    },
  ];
}
