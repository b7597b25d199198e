import type { JSX } from 'preact';
import { rigsOf } from '../../../../core/document/rigs/rigs';
import { chassisOf } from '../../../../core/document/rigs/vehicle';
import { ActionButtons } from '../../../actions/action-button';
import type { SandboxParts } from '../parts';
import { VehicleSection } from './vehicle-section';

/** The settings of the rig that is selected, or else the ways to make one. */
export function RigSection(parts: SandboxParts): JSX.Element | null {
  const document = parts.sandbox.editor.document.value;
  const bodies = parts.selected.bodies.value;
  if (bodies.length === 0) return null;
  const ids = new Set(bodies.map(({ id }) => id));
  const chassis =
    rigsOf(document).vehicles.find(({ id }) => ids.has(id)) ?? chassisOf(document, bodies[0].id);
  if (chassis) return <VehicleSection {...{ parts, chassis }} />;
  return (
    <div class="aligning">
      <span>Rig it</span>
      <ActionButtons ids={['make-vehicle']} />
    </div>
  );
}
