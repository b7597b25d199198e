import { Gamepad2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { MathUtils } from 'three';
import { bodyOf, type SceneDocument } from '../../../../core/document/document';
import type { Edit } from '../../../../core/document/edit';
import { turnRoundEdit } from '../../../../core/document/operations/rigs/vehicle';
import { VEHICLE_RANGES } from '../../../../core/document/rig-schema';
import {
  axlesOf,
  type Chassis,
  isChassis,
  topSpeedOf,
  wheelsOf,
} from '../../../../core/document/rigs/vehicle';
import { Disclosure } from '../../../editor/inspector/disclosure';
import type { Property } from '../../../editor/inspector/property';
import { Keys } from '../../../ui/keys';
import type { SandboxParts } from '../parts';
import { RigFields } from './rig-fields';

type VehicleProperty = Property<Chassis, Edit>;

function tuning(document: SceneDocument): VehicleProperty[] {
  /** `factor` leads from the stored number to the one that is shown. */
  const number = (
    key: keyof typeof VEHICLE_RANGES,
    label: string,
    unit: string,
    factor = 1,
  ): VehicleProperty => ({
    control: 'numbers',
    label,
    unit,
    decimals: factor > 10 ? 0 : 1,
    range: [factor * VEHICLE_RANGES[key][0], factor * VEHICLE_RANGES[key][1]],
    get: (chassis) => [
      factor *
        (chassis.vehicle[key] ?? topSpeedOf(chassis, wheelsOf(document, chassis, document.assets))),
    ],
    set: ([value], { id, vehicle }) => ({
      update: [{ id, vehicle: { ...vehicle, [key]: value / factor } }],
    }),
  });
  return [
    number('topSpeed', 'Top speed', 'm/s'),
    number('acceleration', 'Acceleration', 'm/s²'),
    number('steering', 'Steering lock', '°', MathUtils.RAD2DEG),
    number('suspension', 'Suspension travel', '%', 100),
    number('damping', 'Shock absorbers', '%', 100),
    number('throttle', 'Cruise throttle', '%', 100),
  ];
}

function wheelRoles(document: SceneDocument, chassis: Chassis): VehicleProperty[] {
  return axlesOf(document, chassis.id).map(({ id, a, wheel }) => ({
    control: 'switches',
    label: bodyOf(document, a)?.name ?? '',
    parts: ['Steers', 'Drives'],
    get: () => [wheel.steers, wheel.drives],
    set: ([steers, drives]) => ({ update: [{ id, wheel: { steers, drives } }] }),
  }));
}

export function VehicleSection({
  parts,
  chassis,
}: {
  parts: SandboxParts;
  chassis: Chassis;
}): JSX.Element {
  const { editor } = parts.sandbox;
  const document = editor.document.value;
  const fieldsOf = (properties: VehicleProperty[]): JSX.Element => (
    <RigFields {...{ editor, properties }} id={chassis.id} isRig={isChassis} />
  );
  return (
    <>
      <h3>Vehicle</h3>
      <button class="drive-button" onClick={() => parts.driver.start()}>
        <Gamepad2 size={16} aria-hidden /> Drive <Keys keys={['Alt D']} />
      </button>
      {fieldsOf(tuning(document))}
      <Disclosure title="Wheels">
        <div class="wheel-roles">{fieldsOf(wheelRoles(document, chassis))}</div>
        <div class="choice">
          {' '}
          <button
            onClick={() =>
              editor.edit('Swap front and back', turnRoundEdit(editor.settled, chassis))
            }
          >
            Swap front and back
          </button>
        </div>
      </Disclosure>
    </>
  );
}
