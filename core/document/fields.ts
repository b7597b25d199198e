// The schemas of a document's items, which are the file's with ids in place of names.
import { z } from 'zod';
import { sameData } from '../collections/same-data';
import type { Body, Item, SceneSettings } from './document';
import { InputError, within } from './input-error';
import { bodySchema, groupSchema, idSchema as id, jointSchema, sceneFile } from './schema';
import { validate } from './validate';

const entity = { id, name: groupSchema.shape.name, parent: id.optional() };

export const ITEM_SCHEMAS = {
  body: bodySchema.extend({ kind: z.literal('body'), ...entity }),
  group: groupSchema.extend({ kind: z.literal('group'), ...entity }),
  joint: jointSchema.extend({ kind: z.literal('joint'), id, a: id, b: id.optional() }),
};

export const settingsSchema = sceneFile
  .omit({ format: true, version: true, assets: true, groups: true, bodies: true, joints: true })
  .extend({
    terrain: sceneFile.shape.terrain.unwrap().unwrap().optional(),
  }) satisfies z.ZodType<SceneSettings>;

export const changeSchema = z.strictObject({
  put: z
    .array(
      z.discriminatedUnion('kind', [ITEM_SCHEMAS.body, ITEM_SCHEMAS.group, ITEM_SCHEMAS.joint]),
    )
    .readonly(),
  remove: z.array(id).readonly(),
  settings: settingsSchema.optional(),
});

type Fields = Record<string, unknown>;

/** Checks items field by field. A value that thousands of items share is checked once. */
export class FieldChecker {
  readonly #last = new Map<z.ZodType, { given: unknown; checked: unknown }>();

  /** A whole item, with defaults for what `draft` leaves out. */
  create(draft: Pick<Item, 'kind'>): Item {
    const { shape } = ITEM_SCHEMAS[draft.kind];
    const unknown = Object.keys(draft).filter((key) => !(key in shape));
    return this.#set({}, draft.kind, draft, [...Object.keys(shape), ...unknown]);
  }

  /** A field that is given as undefined goes back to its default. Only what differs is checked. */
  update(item: Item, fields: object): Item {
    const keys = Object.keys(fields).filter(
      (key) => !sameData((fields as Fields)[key], (item as unknown as Fields)[key]),
    );
    return keys.length === 0 ? item : this.#set({ ...item }, item.kind, fields, keys);
  }

  #set(item: Fields, kind: Item['kind'], fields: object, keys: readonly string[]): Item {
    const schemas: Partial<Record<string, z.ZodType>> = ITEM_SCHEMAS[kind].shape;
    for (const key of keys) {
      const schema = schemas[key];
      if (!schema) throw new InputError(`${key}: a ${kind} has no such field`);
      const value = this.#check(key, schema, (fields as Fields)[key]);
      if (value !== undefined) item[key] = value;
      else if (key in item) Reflect.deleteProperty(item, key);
    }
    return item as unknown as Item;
  }

  #check(key: string, schema: z.ZodType, given: unknown): unknown {
    const last = this.#last.get(schema);
    if (last && Object.is(last.given, given)) return last.checked;
    const checked = within(key, () => validate(schema, given));
    this.#last.set(schema, { given, checked });
    return checked;
  }
}

/** A body with every default, which lacks only its own id and name. */
export function bodyTemplate(fields: Omit<z.input<typeof bodySchema>, 'parent'>): Body {
  return ITEM_SCHEMAS.body.parse({ kind: 'body', id: 0, name: 'body', ...fields });
}
