// Edits that make bodies breakable, and glue them together.
import { subtract } from '../../math/vectors';
import type { Assets } from '../assets';
import { type Fracture, fractureSchema, glueSchema } from '../breaking/schema';
import type { Body, SceneDocument } from '../document';
import type { Edit } from '../edit';
import { shapeBounds } from '../solids';

/** A pane is this many times as wide as it is thick, and a stick as long as it is wide. */
const SLENDER = { pane: 8, stick: 5 };

function patternFor({ shape }: Body, assets: Assets): Fracture['pattern'] {
  const { min, max } = shapeBounds(shape, assets);
  const [thickness, width, length] = subtract(max, min).toSorted((a, b) => a - b);
  if (length > SLENDER.stick * width) return 'splinters';
  return width > SLENDER.pane * thickness ? 'shards' : 'chunks';
}

/** Each gets the pattern that suits its proportions. Those that are breakable stay as they are. */
export function fractureEdit({ assets }: SceneDocument, bodies: readonly Body[]): Edit {
  return {
    update: bodies
      .filter(({ shape, fracture }) => shape.type !== 'empty' && !fracture)
      .map((body) => ({
        id: body.id,
        fracture: fractureSchema.parse({ pattern: patternFor(body, assets) }),
      })),
  };
}

/** A number that no glue in the document has. */
export const nextGlueSet = ({ entities }: SceneDocument): number =>
  entities.reduce(
    (next, one) => Math.max(next, 1 + ((one.kind === 'body' && one.glue?.set) || 0)),
    1,
  );

/** They become a set of their own, and keep any strength that they had. */
export function glueEdit(document: SceneDocument, bodies: readonly Body[], ground: boolean): Edit {
  const strength = bodies.find((body) => body.glue)?.glue?.strength;
  const glue = glueSchema.parse({ set: nextGlueSet(document), strength, ground });
  return { update: bodies.map(({ id }) => ({ id, glue })) };
}
