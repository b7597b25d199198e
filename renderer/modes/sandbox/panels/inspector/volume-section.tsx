import type { JSX } from 'preact';
import type { Body } from '../../../../../core/document/document';
import { Namer } from '../../../../../core/document/names';
import { centreOf, sizeOf } from '../../../../../core/document/operations/extent';
import type { SceneCollider, SceneSensor } from '../../../../../core/document/schema';
import { MIN_EXTENT } from '../../../../../core/document/schema-values';
import { shapeBounds } from '../../../../../core/document/solids';
import { IDENTITY_POSE, NO_ROTATION, vec3At } from '../../../../../core/math/vectors';
import { Disclosure } from '../../../../editor/inspector/disclosure';
import { ListFields } from '../../../../editor/inspector/list-fields';
import type { SandboxParts } from '../../parts';
import { colliderProperties, SENSOR, SHAPE_NAMES } from './volume-properties';

/** A new trigger is this many times its body's size, so that things can get into it. */
const TRIGGER_REACH = 1.5;

const withCount = (title: string, count = 0): string => (count > 0 ? `${title} (${count})` : title);
const titleOf = ({ name, shape }: SceneCollider): string =>
  [name, SHAPE_NAMES[shape.type]].filter(Boolean).join(' · ');

/** The colliders and triggers of one body. */
export function VolumeSection({ parts, body }: { parts: SandboxParts; body: Body }): JSX.Element {
  const { editor } = parts.sandbox;
  const { id, shape } = body;
  const now = (): Body => editor.bodyOf(id) ?? body;
  const change = (label: string, fields: Partial<Body>): void =>
    void editor.edit(label, { update: [{ ...fields, id }] });

  function boxAround(reach: number): Omit<SceneSensor, 'name'> {
    const bounds = shapeBounds(shape, editor.settled.assets);
    const size = vec3At(
      sizeOf(bounds).map((side) => Math.max(MIN_EXTENT, reach * side)),
      0,
    );
    return { shape: { type: 'box', size }, position: centreOf(bounds), rotation: NO_ROTATION };
  }
  /** The first one to be added is the collider that the body has had. */
  const moreColliders = (colliders: readonly SceneCollider[]): SceneCollider[] =>
    now().colliders || shape.type === 'empty'
      ? [...colliders, boxAround(1)]
      : [{ shape, ...IDENTITY_POSE }];
  function moreSensors(sensors: readonly SceneSensor[]): SceneSensor[] {
    const name = new Namer((taken) => sensors.some((each) => each.name === taken)).take(
      undefined,
      'trigger',
    );
    return [...sensors, { name, ...boxAround(TRIGGER_REACH) }];
  }

  return (
    <>
      <Disclosure title={withCount('Compound collider', body.colliders?.length)}>
        {body.colliders?.length === 0 && <p class="note">It collides with nothing.</p>}
        <ListFields
          noun="collider"
          items={() => now().colliders ?? []}
          titleOf={titleOf}
          properties={colliderProperties(body)}
          extended={moreColliders}
          onChange={(label, colliders) => change(label, { colliders })}
        />
        {body.colliders && shape.type !== 'empty' && (
          <button
            onClick={() =>
              change('Collide by shape', { colliders: undefined, motion: body.motion })
            }
          >
            Collide by its own shape
          </button>
        )}
      </Disclosure>
      <Disclosure title={withCount('Triggers', body.sensors?.length)}>
        <ListFields
          noun="trigger"
          items={() => now().sensors ?? []}
          titleOf={titleOf}
          properties={SENSOR}
          extended={moreSensors}
          onChange={(label, sensors) =>
            change(label, { sensors: sensors.length > 0 ? sensors : undefined })
          }
        />
      </Disclosure>
    </>
  );
}
