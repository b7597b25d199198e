import { MAX_BODIES } from '../../../../core/physics/defs';
import { POSE_FLOATS, STATE_FLOATS } from '../../../../core/physics/records';
import { LOOK_FLOATS } from '../../../../core/contracts/render-instances';
import type { Picture } from '../../../simulation/simulation';
import type { Catalog } from '../catalog';
import type { Piece } from '../moment';
import type { PastMoment } from './history';

/** Shows a moment of the past in place of the live world, which waits untouched. */
export class PastPicture implements Picture {
  readonly looks = new Float32Array(MAX_BODIES * LOOK_FLOATS);
  looksVersion = 0;
  drawnCount = 0;
  #pieces: readonly (Piece | undefined)[] = [];
  #jumped: number[] = [];

  constructor(
    private readonly catalog: Catalog,
    public tick: number,
    public moment: PastMoment,
  ) {
    this.show(tick, moment);
  }

  get slotCount(): number {
    return this.moment.states.length / STATE_FLOATS;
  }

  show(tick: number, moment: PastMoment): void {
    this.tick = tick;
    this.moment = moment;
    for (let slot = 0; slot < Math.max(moment.pieces.length, this.#pieces.length); slot++) {
      const [piece, old] = [moment.pieces[slot], this.#pieces[slot]];
      if (piece === old) continue;
      this.#jumped.push(slot);
      if (piece?.def === old?.def) continue;
      const look = piece && this.catalog.look(piece.def);
      this.looks.set(look ? [look.model, ...look.size, look.color] : [0], slot * LOOK_FLOATS);
      this.drawnCount += Number(piece !== undefined) - Number(old !== undefined);
      this.looksVersion++;
    }
    this.#pieces = moment.pieces;
  }

  /** A body that was not moving at all is taken to have been asleep. */
  writePoses(out: Float32Array): number {
    const { states, pieces } = this.moment;
    let awake = 0;
    for (let slot = 0; slot < this.slotCount; slot++) {
      const [from, to] = [slot * STATE_FLOATS, slot * POSE_FLOATS];
      for (let i = 0; i < 3; i++) out[to + i] = states[from + i];
      for (let i = 0; i < 4; i++) out[to + 4 + i] = states[from + 3 + i];
      const moves = states[from + 7] !== 0 || states[from + 8] !== 0 || states[from + 9] !== 0;
      awake += out[to + 3] = Number(moves && pieces[slot]?.def.motion === 'dynamic');
    }
    return awake;
  }

  takeJumpedSlots(): number[] {
    return this.#jumped.splice(0);
  }
}
