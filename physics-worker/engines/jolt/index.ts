import type { Driver, EngineOptions } from '../../world/backend';
import { createNativeBackend } from '../native/backend';
import { jointFields } from '../native/records';
import { generalRecords } from './general-joint';
import { loadAddon } from './load-addon';
import { shapeAdder } from './shapes';

export function load({ folder, threads }: EngineOptions): Driver {
  const addon = loadAddon(folder);
  const addShape = shapeAdder(addon);
  return {
    threads,
    smallestBody: 0.1,
    createBackend(def) {
      const native = new addon.World(def.capacity, threads);
      return {
        ...createNativeBackend(native, (shape) => addShape(native, shape, def.unitsPerMetre), def),
        addGeneralJoint(id, joint) {
          const record = Float32Array.from(jointFields(joint));
          native.addGeneralJoint(id, joint.a, joint.b, record, ...generalRecords(joint));
        },
        isAtRest: () => native.isAtRest(),
      };
    },
  };
}
