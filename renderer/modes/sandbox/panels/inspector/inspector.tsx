import type { JSX } from 'preact';
import { modelNamed } from '../../../../../core/document/solids';
import { ActionButtons } from '../../../../actions/action-button';
import { PropertyFields } from '../../../../editor/inspector/property-fields';
import { ALIGN_IDS } from '../../actions/arrange';
import { BreakingSection } from '../../breaking/breaking-section';
import type { SandboxParts } from '../../parts';
import { RigSection } from '../../rigs/rig-section';
import { ColliderPreview } from '../collider-preview';
import {
  type BodyProperty,
  COLLIDER,
  FINISH,
  materialProperties,
  MOTION,
  SHAPE,
} from './body-properties';
import { samplesOf } from './samples';
import { AddVolumes, FieldSection } from './field-section';
import { JointFields, JointsOfBody } from './joint-section';
import { KeySection, RELEASE } from './key-section';
import { PoseFields } from './pose-fields';
import { POSE, QUATERNION } from './pose-properties';
import { Summary } from './summary';
import { Disclosure } from '../../../../editor/inspector/disclosure';
import { contactRules, FILTER } from './contact-properties';
import { massProperties } from './mass-properties';
import { VolumeSection } from './volume-section';

function AlignSection(): JSX.Element {
  return (
    <>
      <h3>Align and distribute</h3>
      {ALIGN_IDS.map(({ name, ids }) => (
        <div key={name} class="aligning">
          <span>Along {name}</span>
          <ActionButtons ids={ids} />
        </div>
      ))}
    </>
  );
}

/** For any number of bodies, groups and joints. A group stands for the bodies in it. */
export function Inspector(parts: SandboxParts): JSX.Element {
  const { sandbox, selected } = parts;
  const { editor } = sandbox;
  const [bodies, roots, joints] = [
    selected.bodies.value,
    selected.roots.value,
    selected.joints.value,
  ];
  const shape = bodies.find((body) => body.shape.type === 'model' && !body.colliders)?.shape;
  const samples = samplesOf(bodies);
  const fieldsOf = (properties: readonly BodyProperty[]): JSX.Element => (
    <PropertyFields
      properties={properties}
      items={() => selected.bodies.value}
      samples={samples}
      onChange={(label, patches) =>
        editor.edit(label, { update: patches.map(([{ id }, patch]) => ({ ...patch, id })) })
      }
    />
  );

  return (
    <div class="fields inspector">
      <Summary {...parts} />
      <RigSection {...parts} />
      {roots.length === 1 && roots[0].kind === 'group' && (
        <FieldSection parts={parts} id={roots[0].id} />
      )}
      {roots.length > 0 && (
        <>
          <h3>Size and place</h3>
          {fieldsOf(SHAPE)}
          <PoseFields {...parts} properties={POSE} />
          {!editor.movesStart(editor.selection.ids.value) && (
            <p class="note">A move in mid-run lasts only until Reset, unless you key it.</p>
          )}
        </>
      )}
      {roots.length > 1 && <AlignSection />}
      {bodies.length === 1 && joints.length === 0 && (
        <JointsOfBody parts={parts} body={bodies[0]} />
      )}
      {shape?.type === 'model' && (
        <>
          <h3>Collider</h3>
          {bodies.length === 1 && (
            <ColliderPreview model={modelNamed(shape.file, editor.settled.assets)} shape={shape} />
          )}
          {fieldsOf(COLLIDER)}
        </>
      )}
      {bodies.length > 0 && (
        <>
          <h3>Material</h3>
          {fieldsOf(materialProperties(editor.settled.assets))}
          <BreakingSection {...parts} fieldsOf={fieldsOf} />
          {samples.every((body) => body.shape.type !== 'model') && (
            <Disclosure title="Finish: how it looks">{fieldsOf(FINISH)}</Disclosure>
          )}
          <h3>Motion</h3>
          {fieldsOf(MOTION)}
          <PoseFields {...parts} properties={QUATERNION} />
          <KeySection keying={parts.keying} />
          {fieldsOf(RELEASE)}
          <h3>Fields and emitters</h3>
          <AddVolumes />
          <h3>More physics</h3>
          <Disclosure title="Gravity and inertia">
            {fieldsOf(massProperties(editor.settled.assets))}
          </Disclosure>
          <Disclosure title="Contact rules">{fieldsOf([...contactRules(), ...FILTER])}</Disclosure>
          {bodies.length === 1 && <VolumeSection parts={parts} body={bodies[0]} />}
        </>
      )}
      {joints.length > 0 && (
        <>
          <h3>{joints.length > 1 ? 'Joints' : joints[0].type}</h3>
          <JointFields parts={parts} ids={joints.map(({ id }) => id)} />
        </>
      )}
    </div>
  );
}
