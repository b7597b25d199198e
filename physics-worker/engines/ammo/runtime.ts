import Ammo from 'ammo.js/wasm';
import type { Pose, Vec3 } from '../../../core/math/vectors';
import { readBinary } from '../binaries';

export function compileAmmo(folder: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(readBinary(folder, 'ammo.wasm'));
}

function instantiate(module: WebAssembly.Module): typeof Ammo {
  // Emscripten fills this object in, at once when it is handed a ready instance.
  const ammo = {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) {
      done(new WebAssembly.Instance(module, imports));
    },
  };
  // Seeing `process`, the factory would reach for a `require` that the page's worker lacks.
  const { process } = globalThis;
  Object.assign(globalThis, { process: undefined });
  try {
    void Ammo.call({}, ammo);
  } finally {
    globalThis.process = process;
  }
  return ammo as unknown as typeof Ammo;
}

/**
 * One world's own copy of ammo.js. Dropping it frees everything at once, and a fresh heap keeps runs
 * repeatable: Bullet orders some of its work by address.
 */
export class Runtime {
  readonly ammo: typeof Ammo;
  readonly #vectors: Ammo.btVector3[];
  readonly #transforms: Ammo.btTransform[];
  readonly #quaternion: Ammo.btQuaternion;

  constructor(module: WebAssembly.Module) {
    const ammo = (this.ammo = instantiate(module));
    this.#vectors = [new ammo.btVector3(), new ammo.btVector3(), new ammo.btVector3()];
    this.#transforms = [new ammo.btTransform(), new ammo.btTransform()];
    this.#quaternion = new ammo.btQuaternion(0, 0, 0, 1);
  }

  /** A scratch vector. A call that takes two asks for one with `which` = 1. */
  vector([x, y, z]: Vec3, which = 0): Ammo.btVector3 {
    this.#vectors[which].setValue(x, y, z);
    return this.#vectors[which];
  }

  /** A scratch transform, with `which` as for vectors. */
  transform({ position, rotation }: Pose, which = 0): Ammo.btTransform {
    this.#quaternion.setValue(...rotation);
    this.#transforms[which].setRotation(this.#quaternion);
    this.#transforms[which].setOrigin(this.vector(position, 2));
    return this.#transforms[which];
  }

  /** A static body at the origin, in no world yet. */
  createRigidBody(shape: Ammo.btCollisionShape): Ammo.btRigidBody {
    const noMotionState = this.ammo.wrapPointer(0, this.ammo.btMotionState);
    const info = new this.ammo.btRigidBodyConstructionInfo(0, noMotionState, shape);
    const body = new this.ammo.btRigidBody(info);
    this.ammo.destroy(info);
    return body;
  }

  /** Where an object starts in the heap, counted in 32-bit words. */
  wordOf(object: unknown): number {
    return this.ammo.getPointer(object) >>> 2;
  }
}

export const fromBullet = (vector: Ammo.btVector3): Vec3 => [vector.x(), vector.y(), vector.z()];
