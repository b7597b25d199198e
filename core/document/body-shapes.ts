// The shapes that a body has: its own, its colliders' and its sensors'.
import type { ColliderShape, SceneBody, SceneShape } from './schema';

type Shaped = Pick<SceneBody, 'shape' | 'colliders' | 'sensors' | 'ragdoll'>;

/** Those that an engine is given. */
export function solidShapesOf({
  shape,
  colliders,
  sensors = [],
}: Shaped): (SceneShape | ColliderShape)[] {
  return [...(colliders ?? [{ shape }]), ...sensors].map((each) => each.shape);
}

/** The names of the assets that it needs. */
export function filesOf(body: Shaped): string[] {
  const files = [body.shape, ...solidShapesOf(body)].flatMap((shape) =>
    shape.type === 'model' ? shape.file : [],
  );
  return body.ragdoll?.skin ? [...files, body.ragdoll.skin.file] : files;
}

/** For a body or a group. */
export function withFilesRenamed<T extends Partial<Shaped> & Pick<SceneBody, 'source'>>(
  entity: T,
  rename: (file: string) => string,
): T {
  const renamed = <S extends { shape?: SceneShape | ColliderShape }>(owner: S): S => {
    const { shape } = owner;
    return shape?.type === 'model'
      ? { ...owner, shape: { ...shape, file: rename(shape.file) } }
      : owner;
  };
  const { colliders, sensors, source, ragdoll } = entity;
  return {
    ...renamed(entity),
    ...(source && { source: { ...source, file: rename(source.file) } }),
    ...(ragdoll?.skin && {
      ragdoll: { ...ragdoll, skin: { ...ragdoll.skin, file: rename(ragdoll.skin.file) } },
    }),
    ...(colliders && { colliders: colliders.map(renamed) }),
    ...(sensors && { sensors: sensors.map(renamed) }),
  };
}
