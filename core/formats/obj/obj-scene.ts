// An OBJ file as a scene. Its objects have no pivots, so each gets one in its middle.
import { InputError } from '../../document/input-error';
import { Namer } from '../../document/names';
import { fragmentName } from '../../document/fragments';
import { boundsOf } from '../../geometry/bounds';
import { add, scale } from '../../math/vectors';
import type { SourceFile } from '../files/file-store';
import type { ModelFile } from '../files/model-file';
import { readObj } from './obj';
import { groupBy } from '../../collections/group-by';

export function openObjScene(source: SourceFile): ModelFile {
  const model = readObj(source);
  const objects = [...groupBy(model.parts, ({ object }) => object).values()].map((parts) => {
    const { min, max } = boundsOf(parts.map(({ positions }) => positions));
    return { parts, pivot: scale(add(min, max), 0.5) };
  });
  return {
    hasPhysics: false,
    scene(file) {
      const namer = new Namer(() => false);
      return {
        bodies: objects.map(({ parts, pivot }, index) => ({
          name: namer.take(parts[0].name || `node-${index}`, ''),
          source: { file, node: index },
          motion: 'static',
          shape: {
            type: 'model',
            file: fragmentName(file, { kind: 'object', index }),
            collider: 'mesh',
          },
          position: pivot,
        })),
      };
    },
    fragment({ kind, index }) {
      const object = kind === 'object' ? objects.at(index) : undefined;
      if (!object) throw new InputError(`there is no ${kind} ${index}`);
      const parts = object.parts.map((part) => ({
        ...part,
        positions: part.positions.map((value, at) => value - object.pivot[at % 3]),
      }));
      return { ...model, parts, warnings: [] };
    },
    finish: () => model.warnings,
  };
}
