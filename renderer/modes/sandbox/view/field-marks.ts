// Draws fields and emitters: as lines for editing, and water also as itself.
import { computed, effect } from '@preact/signals';
import {
  BoxGeometry,
  BufferGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshPhysicalMaterial,
  SphereGeometry,
} from 'three';
import { inherits } from '../../../../core/document/document';
import { carry } from '../../../../core/document/move';
import { primitiveSize } from '../../../../core/document/solids';
import type { Volume } from '../../../../core/document/volume-schema';
import { groupsWithVolumes, isField, volumeOf } from '../../../../core/document/volumes';
import type { SandboxController } from '../controller';
import { linesOf } from './field-lines';
import { Segments } from './segments';
import { procedural } from './surfaces/procedural';

const COLORS = { other: 0x2aa8c8, selected: 0xff9d2e };
const DOT_PIXELS = 10;

/** Of size 1. */
const UNIT_VOLUMES: Record<Volume['type'], BufferGeometry> = {
  box: new BoxGeometry(),
  sphere: new SphereGeometry(0.5, 48, 24),
  cylinder: new CylinderGeometry(0.5, 0.5, 1, 48),
};

const CLEAR_BLUE = new MeshPhysicalMaterial({
  color: 0x0a8296,
  roughness: 0.08,
  ior: 1.33,
  transparent: true,
  opacity: 0.62,
  depthWrite: false,
  // Its sides often lie in a pool's walls.
  polygonOffset: true,
  polygonOffsetFactor: 1,
});

/** Its ripples are in proportion to its width, so that a glass has them as well as a lake. */
const WATER = procedural(CLEAR_BLUE, {
  shared: 'varying vec3 inWaves; varying float wavelength;',
  vertex: `wavelength = length(modelMatrix[0].xyz) / 12.0;
    inWaves = (modelMatrix * vec4(position, 1.0)).xyz / wavelength;`,
  surface: 'relief = 0.06 * wavelength * (grain(inWaves.xz) + 0.4 * grain(2.3 * inWaves.zx));',
});

export class FieldMarks {
  /** Part of the picture. */
  readonly water = new Group();
  /** Not part of it. */
  readonly lines = new Group();

  constructor({ editor, isAtStart }: SandboxController) {
    const shown = computed(() => {
      const document = editor.document.value;
      return groupsWithVolumes(document).filter(({ id }) => !inherits(document, id, 'hidden'));
    });

    for (const isSelected of [false, true]) {
      const color = isSelected ? COLORS.selected : COLORS.other;
      const [lines, dots] = [new Segments(color, 0, isSelected), new Segments(color, DOT_PIXELS)];
      this.lines.add(lines, dots);
      effect(() => {
        const ids = editor.selection.ids.value;
        const groups = shown.value.filter(({ id }) => ids.has(id) === isSelected);
        // In mid-run the lines would hide what the fields do.
        const ends = (isSelected || isAtStart.value ? groups : []).flatMap((group) =>
          linesOf(group, volumeOf(group) as Volume).flatMap((line) =>
            line.slice(1).flatMap((to, i) => [...carry(group, line[i]), ...carry(group, to)]),
          ),
        );
        lines.show(new Float32Array(ends));
        dots.show(new Float32Array(groups.flatMap(({ position }) => [...position, ...position])));
      });
    }

    effect(() => {
      this.water.clear();
      for (const { field, position, rotation } of shown.value.filter(isField)) {
        if (field.type !== 'water') continue;
        const mesh = new Mesh(UNIT_VOLUMES[field.volume.type], WATER);
        mesh.position.fromArray(position);
        mesh.quaternion.fromArray(rotation);
        mesh.scale.fromArray(primitiveSize(field.volume));
        mesh.receiveShadow = true;
        this.water.add(mesh);
      }
    });
  }
}
