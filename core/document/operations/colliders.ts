// Edits whose colliders have yet to be worked out.
import { awaitsCut, type Breakable } from '../breaking/cuts';
import { bodyOf, type SceneDocument } from '../document';
import type { Edit, Update } from '../edit';
import { solidOfModel } from '../model-solid';
import { isPrepared, prepareColliders, type SolidMaker, withAssets } from '../prepare-colliders';
import type { SceneShape } from '../schema';
import { modelNamed } from '../solids';
import type { Assets } from '../assets';

type ModelShape = Extract<SceneShape, { type: 'model' }>;

/** The shape of a body that is set free while it has a mesh collider, which it cannot keep. */
function freedMesh(document: SceneDocument, update: Update): ModelShape | undefined {
  const { id, motion, release, shape } = update;
  const body = bodyOf(document, id);
  const { colliders } = { ...body, ...update };
  const kept =
    (motion === 'dynamic' || release !== undefined) && !colliders
      ? (shape ?? body?.shape)
      : undefined;
  return kept?.type === 'model' && kept.collider === 'mesh' ? kept : undefined;
}

const shapesIn = ({ update = [] }: Edit): ModelShape[] =>
  update.flatMap(({ shape }) => (shape?.type === 'model' ? shape : []));

/** The bodies that it adds, or gives another shape or fracture. */
export const breakablesIn = (
  document: SceneDocument,
  { add = [], update = [] }: Edit,
): Breakable[] => [
  ...add.flatMap((draft) => (draft.kind === 'body' && draft.fracture ? (draft as Breakable) : [])),
  ...update.flatMap((one) =>
    (one.shape ?? one.fracture) ? { ...bodyOf(document, one.id), ...one } : [],
  ),
];

/** Whether it can be applied as it is. */
export function hasColliders(document: SceneDocument, edit: Edit): boolean {
  if (edit.update?.some((one) => freedMesh(document, one))) return false;
  const assets = edit.assets ? withAssets(document.assets, edit.assets) : document.assets;
  if (breakablesIn(document, edit).some((body) => awaitsCut(body, assets))) return false;
  return shapesIn(edit).every((shape) => {
    const model = assets.get(shape.file);
    return model?.type !== 'model' || isPrepared(model, shape);
  });
}

/** The edit with all that its colliders need. A freed mesh gets the collider that suits it best. */
export async function withColliders(
  document: SceneDocument,
  edit: Edit,
  makeSolid: SolidMaker,
): Promise<Edit> {
  const prepare = async (shapes: ModelShape[], known: Assets): Promise<Assets> =>
    withAssets(known, await prepareColliders(shapes, known, makeSolid));
  // A fitted collider only has it measured. Decomposing is far slower, and few turn out to need it.
  const toMeasure = (edit.update ?? []).flatMap((one): ModelShape | [] => {
    const freed = freedMesh(document, one);
    return freed ? { ...freed, collider: 'sphere' } : [];
  });
  const measured = await prepare(toMeasure, withAssets(document.assets, edit.assets ?? new Map()));
  const update = edit.update?.map((one): Update => {
    const freed = freedMesh(document, one);
    if (!freed) return one;
    const collider = solidOfModel(modelNamed(freed.file, measured)).bestCollider;
    return { ...one, shape: { ...freed, collider } };
  });
  return { ...edit, assets: await prepare(shapesIn({ update }), measured), update };
}
