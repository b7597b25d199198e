import { type Body, jointsOf } from '../../../../core/document/document';
import { bodyMass, shapeBounds } from '../../../../core/document/solids';
import type { Pose } from '../../../../core/math/vectors';
import { ChevronsRight, Copy, Pin, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Quaternion } from 'three';
import type { WatchedBody } from '../../../../core/contracts/sandbox/messages';
import { SANDBOX_RANGES } from '../../../../core/document/settings';
import {
  MAX_DISTANCE,
  MAX_SPEED,
  MAX_SPIN,
  type SceneBody,
  type SceneShape,
} from '../../../../core/document/schema';
import { Choice } from '../../../ui/choice';
import { IconButton } from '../../../ui/icon-button';
import { COMMAND_KEY } from '../../../ui/keys';
import type { SandboxController } from '../controller';
import { fromEuler, toEuler } from '../euler';
import type { Tools } from '../tools';
import { COLLIDER_OPTIONS } from './import-dialog';
import { JointFields } from './joint-fields';
import { ROLLING_FIELDS, roughly } from './names';
import { Numbers } from './numbers';

const SIZES = [0.001, 1000] as const;
/** A body with a side under this many m has its position shown to a tenth of a mm. */
const SMALL_SIDE = 0.1;

function ShapeFields({
  shape,
  onChange,
}: {
  shape: SceneShape;
  onChange: (shape: SceneShape) => void;
}): JSX.Element {
  switch (shape.type) {
    case 'box':
      return (
        <Numbers
          label="Size"
          unit="m"
          range={SIZES}
          values={shape.size}
          onChange={(size) => onChange({ ...shape, size })}
        />
      );
    case 'sphere':
      return (
        <Numbers
          label="Radius"
          unit="m"
          range={SIZES}
          values={[shape.radius]}
          onChange={([radius]) => onChange({ ...shape, radius })}
        />
      );
    case 'model':
      return (
        <>
          <Numbers
            label="Scale"
            decimals={4}
            range={[0.0001, 10_000]}
            values={[shape.scale]}
            onChange={([scale]) => onChange({ ...shape, scale })}
          />
          <Choice
            label="Collider"
            options={COLLIDER_OPTIONS}
            value={shape.collider}
            onChange={(collider) => onChange({ ...shape, collider })}
          />
        </>
      );
    default: {
      // A capsule is at least as tall as its two round ends.
      const set = (radius: number, height: number): void =>
        onChange({
          ...shape,
          radius,
          height: shape.type === 'capsule' ? Math.max(height, 2.01 * radius) : height,
        });
      return (
        <>
          <Numbers
            label="Radius"
            unit="m"
            range={SIZES}
            values={[shape.radius]}
            onChange={([radius]) => set(radius, shape.height)}
          />
          <Numbers
            label="Height"
            unit="m"
            range={SIZES}
            values={[shape.height]}
            onChange={([height]) => set(shape.radius, height)}
          />
        </>
      );
    }
  }
}

function NameField({
  name,
  onChange,
}: {
  name: string;
  onChange: (name: string) => void;
}): JSX.Element {
  const [draft, setDraft] = useState<string>();
  function commit(): void {
    if (draft?.trim() && draft.trim() !== name) onChange(draft.trim());
    setDraft(undefined);
  }
  return (
    <input
      class="name-field"
      aria-label="Name"
      value={draft ?? name}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onBlur={commit}
      onKeyDown={({ key }) => key === 'Enter' && commit()}
    />
  );
}

export function Inspector({
  sandbox,
  tools,
  body,
}: {
  sandbox: SandboxController;
  tools: Tools;
  body: WatchedBody;
}): JSX.Element {
  const { editor } = sandbox;
  const document = editor.document.value;
  const { state } = body;
  const { id } = body.def;
  const def = editor.bodyOf(id) ?? body.def;
  const [mass, joints] = [bodyMass(def, document.assets), jointsOf(document, id)];
  const { min, max } = shapeBounds(def.shape, document.assets);
  const isSmall = max.some((end, axis) => end - min[axis] < SMALL_SIDE);
  const change = (fields: Partial<Body>, merge?: string): void =>
    void editor.edit('Change', { update: [{ id, ...fields }] }, { merge });
  const move = (pose: Partial<Pose>): void =>
    editor.move(new Map([[id, { ...(editor.poseOf(id) ?? state), ...pose }]]));
  const setRotation = (parts: SceneBody['rotation']): void =>
    move({ rotation: new Quaternion(...parts).normalize().toArray() });

  return (
    <div class="fields inspector">
      <div class="with-button">
        <NameField name={def.name} onChange={(name) => change({ name })} />
        <input
          type="color"
          aria-label="Colour"
          title="Colour"
          value={def.color ?? (def.shape.type === 'model' ? '#ffffff' : '#2fbf5b')}
          onInput={({ currentTarget }) =>
            change({ color: currentTarget.value }, sandbox.gesture('color'))
          }
        />
      </div>
      <div class="actions">
        <IconButton icon={ChevronsRight} label="Push" shortcut="F" onClick={tools.push} />
        <IconButton
          icon={Pin}
          label="Pin"
          shortcut="K"
          pressed={def.motion === 'static'}
          onClick={sandbox.togglePin}
        />
        <IconButton
          icon={Copy}
          label="Duplicate"
          shortcut={`${COMMAND_KEY} D`}
          onClick={sandbox.duplicate}
        />
        <IconButton icon={Trash2} label="Delete" shortcut="Del" onClick={sandbox.remove} />
        <dl>
          <dt>Mass</dt>
          <dd data-testid="mass">{roughly(mass)} kg</dd>
          <dt>Speed</dt>
          <dd data-testid="speed">{Math.hypot(...state.velocity).toFixed(2)} m/s</dd>
        </dl>
      </div>

      <h3>Body</h3>
      <ShapeFields shape={def.shape} onChange={(shape) => change({ shape })} />
      <Numbers
        label="Density"
        unit="kg/m³"
        decimals={1}
        range={[0.1, 1e6]}
        values={[def.density]}
        onChange={([density]) => change({ density })}
      />
      <Numbers
        label="Friction"
        range={SANDBOX_RANGES.friction}
        values={[def.friction]}
        onChange={([friction]) => change({ friction })}
      />
      {ROLLING_FIELDS.map(([field, label]) => (
        <Numbers
          key={field}
          label={label}
          range={[0, 1]}
          values={[def[field]]}
          onChange={([value]) => change({ [field]: value })}
        />
      ))}
      <Numbers
        label="Bounce"
        range={SANDBOX_RANGES.bounce}
        values={[def.restitution]}
        onChange={([restitution]) => change({ restitution })}
      />

      <h3>Motion</h3>
      <Numbers
        label="Position"
        unit="m"
        decimals={isSmall ? 4 : 2}
        range={[-MAX_DISTANCE, MAX_DISTANCE]}
        values={state.position}
        onChange={(position) => move({ position })}
      />
      <Numbers
        label="Euler"
        unit="°"
        decimals={1}
        range={[-360, 360]}
        values={toEuler(state.rotation)}
        onChange={(angles) => setRotation(fromEuler(angles))}
      />
      <Numbers
        label="Quaternion"
        unit="x, y, z, w"
        decimals={3}
        range={[-1, 1]}
        values={state.rotation}
        onChange={setRotation}
      />
      <Numbers
        label="Velocity"
        unit="m/s"
        range={[-MAX_SPEED, MAX_SPEED]}
        values={state.velocity}
        onChange={(velocity) => change({ velocity })}
      />
      <Numbers
        label="Spin"
        unit="rad/s"
        range={[-MAX_SPIN, MAX_SPIN]}
        values={state.angularVelocity}
        onChange={(angularVelocity) => change({ angularVelocity })}
      />

      {joints.length > 0 && <h3>Joints</h3>}
      {joints.map((joint) => (
        <JointFields
          key={joint.id}
          sandbox={sandbox}
          joint={joint}
          other={document.entities.get((joint.a === id ? joint.b : joint.a) ?? -1)?.name}
          mass={mass}
        />
      ))}
    </div>
  );
}
