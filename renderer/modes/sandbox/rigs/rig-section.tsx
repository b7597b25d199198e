import type { JSX } from 'preact';
import { isRagdoll } from '../../../../core/document/rigs/ragdoll';
import { mainBodyOf } from '../../../../core/document/rigs/rigs';
import { chassisOf } from '../../../../core/document/rigs/vehicle';
import { ActionButtons } from '../../../actions/action-button';
import type { SandboxParts } from '../parts';
import { RagdollSection } from './ragdoll-section';
import './rigs.css';
import { RopeSection } from './rope-section';
import { VehicleSection } from './vehicle-section';

/** The settings of the rig that all of the selection is part of. Otherwise the ways to make one. */
export function RigSection(parts: SandboxParts): JSX.Element | null {
  const document = parts.sandbox.editor.document.value;
  const bodies = parts.selected.bodies.value;
  if (bodies.length === 0) return null;
  const [main, chassis] = [mainBodyOf(document, bodies[0].id), chassisOf(document, bodies[0].id)];
  if (main && bodies.every(({ id }) => mainBodyOf(document, id) === main))
    return isRagdoll(main) ? (
      <RagdollSection parts={parts} root={main} />
    ) : (
      <RopeSection parts={parts} first={main} />
    );
  if (chassis && bodies.every(({ id }) => chassisOf(document, id) === chassis))
    return <VehicleSection {...{ parts, chassis }} />;
  return (
    <div class="aligning">
      <span>Rig it</span>
      <ActionButtons ids={['make-vehicle', 'make-ragdoll', 'tie-rope', 'tie-chain']} />
    </div>
  );
}
