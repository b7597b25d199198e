import { memoized } from '../../collections/cached';
import { significant } from '../../math/scalars';
import { STATE_FLOATS } from '../../physics/records';
import { ByteChunks } from '../files/byte-chunks';
import { encodeText } from '../files/text';
import { BYTE_ORDER_MARK, textField } from './csv-line';
import { MAX_FLOAT_CHARS, writeFloat } from './float-text';
import {
  checkFileSize,
  type MotionBody,
  type MotionSetting,
  type MotionWriter,
} from '../motion/motion';

const MAX_CSV_BYTES = 1e9;

const HEADER =
  'tick,t_s,body,x_m,y_m,z_m,qx,qy,qz,qw,vx_m_s,vy_m_s,vz_m_s,wx_rad_s,wy_rad_s,wz_rad_s\r\n';
/** The position and the rotation, which come before the velocities. */
const POSE_COLUMNS = 7;
/** Velocities of zero, and the end of the line. */
const RESTING_BYTES = ',0,0,0,0,0,0\r\n'.length;
const [COMMA, RETURN, NEWLINE] = encodeText(',\r\n');

export class CsvWriter implements MotionWriter {
  readonly #timestep: number;
  readonly #maxBytes: number;
  readonly #file = new ByteChunks();
  readonly #nameOf = memoized(({ name }: MotionBody) => encodeText(textField(name)));
  #ticksLeft: number;
  #row = new Uint8Array(0);

  constructor(
    { timestep, ticks = 0 }: Pick<MotionSetting, 'timestep' | 'ticks'>,
    maxBytes = MAX_CSV_BYTES,
  ) {
    this.#ticksLeft = ticks;
    this.#timestep = timestep;
    this.#maxBytes = maxBytes;
    this.#file.append(encodeText(BYTE_ORDER_MARK + HEADER));
  }

  add(tick: number, bodies: readonly (MotionBody | undefined)[], states: Float32Array): void {
    // Twelve digits drop the noise of the product, as in 3 × 0.1.
    const time = encodeText(`${tick},${significant(tick * this.#timestep, 12)},`);
    let restingBytes = 0;
    bodies.forEach((body, slot) => {
      if (body) restingBytes += this.#addRow(time, this.#nameOf(body), states, slot * STATE_FLOATS);
    });
    // The rest is at least as long as if everything stopped now.
    const toCome = Math.max(0, --this.#ticksLeft) * restingBytes;
    checkFileSize('csv', this.#file.byteLength + toCome, this.#maxBytes);
  }

  finish(): Promise<Uint8Array[]> {
    return Promise.resolve(this.#file.chunks());
  }

  /** Gives the length that the row would have if the body lay still. */
  #addRow(time: Uint8Array, name: Uint8Array, states: Float32Array, stateAt: number): number {
    let at = time.length + name.length;
    const longest = at + STATE_FLOATS * (1 + MAX_FLOAT_CHARS) + 2;
    if (this.#row.length < longest) this.#row = new Uint8Array(longest);
    const row = this.#row;
    row.set(time);
    row.set(name, time.length);
    let poseEnd = 0;
    for (let i = 0; i < STATE_FLOATS; i++) {
      if (i === POSE_COLUMNS) poseEnd = at;
      row[at++] = COMMA;
      at = writeFloat(row, at, states[stateAt + i]);
    }
    row[at++] = RETURN;
    row[at++] = NEWLINE;
    this.#file.append(row.subarray(0, at));
    return poseEnd + RESTING_BYTES;
  }
}
