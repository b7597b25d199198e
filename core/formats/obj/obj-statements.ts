// The first pass over an OBJ file. Faces are only noted, as they may come before their vertices.
import { checkTriangleCount } from '../../document/limits';
import { toLinear } from './mtl';
import { NumberList } from '../files/number-list';
import { Scanner } from '../files/scanner';

/** The faces of one object that have one material. */
export interface FaceGroup {
  object: number;
  name: string;
  material: string;
  /** For each face its line, its number of corners, and for each a vertex, uv and normal, or -1. */
  faces: NumberList<Int32Array>;
}

export class ObjStatements {
  readonly positions = new NumberList(Float32Array);
  /** As far as the last vertex that has one. */
  readonly colors = new NumberList(Float32Array);
  readonly uvs = new NumberList(Float32Array);
  readonly normals = new NumberList(Float32Array);
  readonly groups = new Map<string, FaceGroup>();
  readonly libraries = new Set<string>();

  private readonly scanner: Scanner;
  private readonly objects = new Map<string, number>();
  private readonly corners: number[] = [];
  private names = { objectName: '', objectLine: 0, group: '', material: '' };
  private current?: FaceGroup;
  private triangles = 0;

  constructor(bytes: Uint8Array) {
    const scanner = (this.scanner = new Scanner(bytes));
    while (scanner.nextLine()) {
      if (scanner.take('f')) this.readFace();
      else if (scanner.take('v')) this.readVertex();
      else if (scanner.take('vn')) this.readNormal();
      else if (scanner.take('vt')) this.readUv();
      else if (scanner.take('mtllib')) this.libraries.add(scanner.restOfLine());
      else if (scanner.take('usemtl')) this.rename({ material: scanner.restOfLine() });
      else if (scanner.take('g')) this.rename({ group: scanner.restOfLine() });
      else if (scanner.take('o')) {
        this.rename({ objectName: scanner.restOfLine(), objectLine: scanner.line, group: '' });
      }
    }
    this.finishColors();
  }

  private rename(change: Partial<typeof this.names>): void {
    this.names = { ...this.names, ...change };
    this.current = undefined;
  }

  private optionalNumber(): number | undefined {
    return this.scanner.hasWord() ? this.scanner.number(true) : undefined;
  }

  /** Exporters write NaN for a face without an area. Like a uv, it is no part of the shape. */
  private readNormal(): void {
    for (let k = 0; k < 3; k++)
      this.normals.push(this.scanner.needNumber('a normal needs three numbers', true));
  }

  private readUv(): void {
    this.uvs.push(this.scanner.needNumber('a texture coordinate needs a number', true) || 0);
    this.uvs.push(1 - (this.optionalNumber() || 0)); // Here v runs up the image.
  }

  private readVertex(): void {
    for (let k = 0; k < 3; k++)
      this.positions.push(this.scanner.needNumber('a vertex needs three numbers'));
    if (!this.scanner.hasWord()) return;
    const color = [this.optionalNumber(), this.optionalNumber(), this.optionalNumber()];
    if (!color.every((value) => value !== undefined)) return; // A lone fourth number is a weight.
    while (this.colors.length < this.positions.length - 3) this.colors.push(NaN);
    for (const value of color) this.colors.push(value);
  }

  /** They run up to 1 or up to 255, in all of the file. A vertex without one is white. */
  private finishColors(): void {
    const { values } = this.colors;
    const full = values.some((value) => value > 1.5) ? 255 : 1;
    values.forEach((value, at) => (values[at] = Number.isNaN(value) ? 1 : toLinear(value / full)));
  }

  /** Faces count from 1, or backwards from the last one so far. */
  private readIndex(soFar: number, isNeeded: boolean): number {
    const number = this.scanner.number() ?? 0;
    if (number !== 0 && number === (number | 0) && number >= -soFar) {
      return number > 0 ? number - 1 : soFar + number;
    }
    return isNeeded ? this.scanner.fail(`"${number}" is not a vertex number`) : -1;
  }

  private readFace(): void {
    const { scanner, corners } = this;
    let length = 0;
    while (scanner.hasWord()) {
      corners[length++] = this.readIndex(this.positions.length / 3, true);
      corners[length++] = scanner.takeSlash() ? this.readIndex(this.uvs.length / 2, false) : -1;
      corners[length++] = scanner.takeSlash() ? this.readIndex(this.normals.length / 3, false) : -1;
      if (length >= 9) checkTriangleCount(++this.triangles);
    }
    if (length < 9) scanner.fail('a face needs at least three vertices');
    const { faces } = (this.current ??= this.findGroup());
    faces.push(scanner.line);
    faces.push(length / 3);
    for (let at = 0; at < length; at++) faces.push(corners[at]);
  }

  private findGroup(): FaceGroup {
    const { objectName, objectLine, group, material } = this.names;
    const object = this.objects.get(`${objectLine} ${group}`) ?? this.objects.size;
    this.objects.set(`${objectLine} ${group}`, object);
    const key = `${object} ${material}`;
    const found = this.groups.get(key) ?? {
      object,
      name: group || objectName,
      material,
      faces: new NumberList(Int32Array),
    };
    this.groups.set(key, found);
    return found;
  }
}
