import { Unlink } from 'lucide-preact';
import type { JSX } from 'preact';
import { MathUtils } from 'three';
import type { Joint } from '../../../../core/document/document';
import { MAX_DISTANCE } from '../../../../core/document/schema';
import { IconButton } from '../../../ui/icon-button';
import { Switch } from '../../../ui/switch';
import type { SandboxController } from '../controller';
import { capitalized } from './names';
import { Numbers } from './numbers';

const STRONGEST = 1e12;

export function JointFields({
  sandbox,
  joint: settings,
  other,
  mass,
}: {
  sandbox: SandboxController;
  joint: Joint;
  other?: string;
  mass: number;
}): JSX.Element {
  const change = (fields: Partial<Joint>): void =>
    void sandbox.editor.edit('Change', { update: [{ ...fields, id: settings.id }] });
  const { type, limits, motorSpeed, motorTorque, stiffness, damping, length = 0 } = settings;
  const isHinge = type === 'hinge';
  const hasAxis = isHinge || type === 'slider';
  const factor = isHinge ? MathUtils.RAD2DEG : 1;
  const usual = isHinge ? Math.PI / 4 : 2;
  const reach = isHinge ? 179 : 1000;

  return (
    <div class="joint fields">
      <div class="with-button">
        <strong>
          {capitalized(type)} to {other ?? 'the world'}
        </strong>
        <IconButton
          icon={Unlink}
          label="Remove the joint"
          onClick={() => sandbox.editor.edit('Delete', { remove: [settings.id] })}
        />
      </div>
      {hasAxis && (
        <>
          <Numbers
            label="Axis"
            range={[-1, 1]}
            values={settings.axis}
            onChange={(axis) => axis.some(Boolean) && change({ axis })}
          />
          <Switch
            label="Limited"
            checked={limits !== undefined}
            onChange={(on) => change({ limits: on ? [-usual, usual] : undefined })}
          />
        </>
      )}
      {limits && (
        <Numbers
          label="Limits"
          unit={isHinge ? '°' : 'm'}
          parts={['from', 'to']}
          decimals={1}
          range={[-reach, reach]}
          values={[limits[0] * factor, limits[1] * factor]}
          onChange={([from, to]) =>
            change({ limits: [-Math.abs(from) / factor, Math.abs(to) / factor] })
          }
        />
      )}
      {hasAxis && (
        <>
          <Numbers
            label="Motor speed"
            unit={isHinge ? 'rad/s' : 'm/s'}
            range={[-500, 500]}
            values={[motorSpeed]}
            // A motor that is given a speed should move, so it gets some strength too.
            onChange={([speed]) =>
              change({
                motorSpeed: speed,
                motorTorque: motorTorque || 100 * Math.ceil(mass),
              })
            }
          />
          <Numbers
            label={isHinge ? 'Motor torque' : 'Motor force'}
            unit={isHinge ? 'N·m' : 'N'}
            decimals={0}
            range={[0, STRONGEST]}
            values={[motorTorque]}
            onChange={([torque]) => change({ motorTorque: torque })}
          />
        </>
      )}
      {type === 'spring' && (
        <>
          <Numbers
            label="Stiffness"
            unit="N/m"
            decimals={0}
            range={[0, STRONGEST]}
            values={[stiffness]}
            onChange={([value]) => change({ stiffness: value })}
          />
          <Numbers
            label="Damping"
            unit="N·s/m"
            decimals={0}
            range={[0, STRONGEST]}
            values={[damping]}
            onChange={([value]) => change({ damping: value })}
          />
          <Numbers
            label="Length"
            unit="m"
            range={[0, MAX_DISTANCE]}
            values={[length]}
            onChange={([value]) => change({ length: value })}
          />
        </>
      )}
      {other !== undefined && (
        <Switch
          label="The two collide"
          checked={settings.collide}
          onChange={(collide) => change({ collide })}
        />
      )}
    </div>
  );
}
