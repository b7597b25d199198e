// A skinned character made by code, with what makes real ones awkward.
import { Document, WebIO } from '@gltf-transform/core';
import { BoxGeometry, Matrix4, Quaternion, Vector3 } from 'three';

/** Name, parent, where it starts and ends in m, and how thick it is. Fingers and a jaw deserve no limb. */
const TRUNK = [
  ['hips', 'root', [0, 0.95, 0], [0, 1.1, 0], 0.26],
  ['spine', 'hips', [0, 1.1, 0], [0, 1.25, 0], 0.22],
  ['chest', 'spine', [0, 1.25, 0], [0, 1.5, 0], 0.27],
  ['neck', 'chest', [0, 1.5, 0], [0, 1.57, 0], 0.08],
  ['head', 'neck', [0, 1.57, 0], [0, 1.8, 0], 0.19],
  ['jaw', 'head', [0, 1.6, 0.03], [0, 1.6, 0.1], 0.04],
];
const SIDE = [
  ['collar', 'chest', [0.05, 1.45, 0], [0.18, 1.45, 0], 0.06],
  ['arm', 'collar', [0.18, 1.45, 0], [0.48, 1.45, 0], 0.1],
  ['forearm', 'arm', [0.48, 1.45, 0], [0.74, 1.45, 0], 0.08],
  ['hand', 'forearm', [0.74, 1.45, 0], [0.82, 1.45, 0], 0.06],
  ['finger', 'hand', [0.82, 1.45, 0], [0.9, 1.45, 0], 0.02],
  ['thigh', 'hips', [0.1, 0.95, 0], [0.1, 0.52, 0], 0.14],
  ['shin', 'thigh', [0.1, 0.52, 0], [0.1, 0.1, 0], 0.1],
  ['foot', 'shin', [0.1, 0.05, -0.03], [0.1, 0.05, 0.2], 0.1],
];
const sided = (name, side) => (SIDE.some(([own]) => own === name) ? `${name}${side}` : name);
const ROWS = [
  ...TRUNK,
  ...[
    ['L', 1],
    ['R', -1],
  ].flatMap(([side, x]) =>
    SIDE.map(([name, parent, from, to, width]) => [
      ...[sided(name, side), sided(parent, side)],
      ...[from.with(0, x * from[0]), to.with(0, x * to[0]), width],
    ]),
  ),
];

/**
 * As a GLB, `size` times 1.8 m tall. Its bones are in centimetres under a turned armature, its root
 * has no weights, and a hat hangs on its head. Its clip `wave` lowers an arm and bends a finger.
 * `isFlat` puts every bone straight under the root.
 */
export async function characterGlb({ size = 1, isFlat = false } = {}) {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) =>
    document.createAccessor('', buffer).setType(type).setArray(array);
  const primitiveOf = ({ attributes, index }) =>
    document
      .createPrimitive()
      .setAttribute('POSITION', accessor('VEC3', attributes.position.array))
      .setIndices(accessor('SCALAR', index.array));
  const unit = new Vector3().setScalar(0.01 * size);
  const armature = document
    .createNode('armature')
    .setScale(unit.toArray())
    .setRotation([Math.SQRT1_2, 0, 0, Math.SQRT1_2]);
  const bones = { root: document.createNode('root') };
  armature.addChild(bones.root);
  const [skin, mesh] = [document.createSkin().addJoint(bones.root), document.createMesh()];
  const worldOf = (node) => new Matrix4().fromArray(node.getWorldMatrix());
  ROWS.forEach(([name, parentName, start, end, width], i) => {
    const [from, to] = [start, end].map((point) => new Vector3(...point).multiplyScalar(size));
    const way = to.clone().sub(from);
    const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), way.clone().normalize());
    const parent = bones[isFlat ? 'root' : parentName];
    const local = new Matrix4().compose(from, turn, unit).premultiply(worldOf(parent).invert());
    parent.addChild((bones[name] = document.createNode(name).setMatrix(local.toArray())));
    skin.addJoint(bones[name]);
    const box = new BoxGeometry(width * size, way.length(), width * size)
      .applyQuaternion(turn)
      .translate(...from.lerp(to, 0.5));
    const each = (first) => Array.from({ length: 96 }, (_, at) => (at % 4 === 0 ? first : 0));
    mesh.addPrimitive(
      primitiveOf(box)
        .setAttribute('JOINTS_0', accessor('VEC4', Uint16Array.from(each(i + 1))))
        .setAttribute('WEIGHTS_0', accessor('VEC4', Float32Array.from(each(1)))),
    );
  });
  const inverses = skin.listJoints().flatMap((joint) => worldOf(joint).invert().elements);
  skin.setInverseBindMatrices(accessor('MAT4', Float32Array.from(inverses)));
  const hat = document.createMesh().addPrimitive(primitiveOf(new BoxGeometry(20, 4, 20)));
  bones.head.addChild(document.createNode('hat').setMesh(hat).setTranslation([0, 25, 0]));
  document
    .createScene()
    .addChild(armature)
    .addChild(document.createNode('skin').setMesh(mesh).setSkin(skin));

  const clip = document.createAnimation('wave');
  for (const bone of [bones.armL, bones.fingerR]) {
    const rest = new Quaternion(...bone.getRotation());
    const keys = [0.5, 1.2].flatMap((angle) =>
      rest
        .clone()
        .multiply(new Quaternion().setFromAxisAngle(new Vector3(0, 0, -1), angle))
        .toArray(),
    );
    const sampler = document
      .createAnimationSampler()
      .setInput(accessor('SCALAR', Float32Array.of(0, 1)))
      .setOutput(accessor('VEC4', Float32Array.from(keys)));
    const channel = document.createAnimationChannel().setTargetNode(bone).setTargetPath('rotation');
    clip.addSampler(sampler).addChannel(channel.setSampler(sampler));
  }
  return new WebIO().writeBinary(document);
}
