import type { BodyState } from '../../../../core/physics/defs';
import type { Vec3 } from '../../../../core/math/vectors';
import { type Snapshot, type LiveBody, stateAt, type UndoStacks } from '../snapshot';
import { pack, type Packed, unpack, unpackOne } from './packing';

/** 30 s of 5,000 moving bodies take 253 MB. */
const MAX_HISTORY_BYTES = 255_500_000;
/** A larger world needs the room itself: each further body takes this off, down to half. */
const CROWDING = { fromSlots: 6000, bytesASlot: 6000 };
/** Ten minutes at 60 ticks a second. */
const MAX_TICKS = 36_000;
/** What a tick and a change take besides the states, roughly. */
const OVERHEAD_BYTES = { tick: 300, change: 80 };

interface Entry {
  rest: Omit<Snapshot, 'bodies' | 'states'>;
  stacks: UndoStacks;
  packed: Packed;
  /** How the bodies differ from the tick before. */
  changes: [slot: number, body: LiveBody | undefined][];
  bytes: number;
}

export interface PastSnapshot extends Snapshot {
  stacks: UndoStacks;
}

/** One body at one tick. */
export interface Sighting {
  slot: number;
  body: LiveBody;
  state: BodyState;
  gravity: Vec3;
}

function addChanges(
  changes: Entry['changes'],
  from: Snapshot['bodies'],
  to: Snapshot['bodies'],
): void {
  for (let slot = 0; slot < Math.max(from.length, to.length); slot++) {
    if (from[slot] !== to[slot]) changes.push([slot, to[slot]]);
  }
}

function applyChanges(bodies: (LiveBody | undefined)[], { changes }: Entry): void {
  for (const [slot, body] of changes) bodies[slot] = body;
}

/** A snapshot for each recent tick. The oldest go when it is full. */
export class History {
  #entries: Entry[] = [];
  #first = 0;
  #bytes = 0;
  /** The bodies before the first entry, after the last, and where `at` was last asked. */
  readonly #oldest: (LiveBody | undefined)[] = [];
  #newest: Snapshot['bodies'] = [];
  #cursor: { tick: number; bodies: (LiveBody | undefined)[] } | undefined;
  /** Of the last tick to go. Left to the collector, these would pile up by the dozen megabytes. */
  #spare: ArrayBuffer | undefined;
  /** While an export reads the past, none of it may go. */
  isHeld = false;

  constructor(private readonly maxBytes = MAX_HISTORY_BYTES) {}

  get first(): number {
    return this.#first;
  }

  get last(): number {
    return this.#first + this.#entries.length - 1;
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** `tick` is the next one, or the last one again. With `isStill`, the states are the last ones. */
  record(
    tick: number,
    { bodies, states, ...rest }: Snapshot,
    stacks: UndoStacks,
    isStill = false,
  ): void {
    const previous = this.#entries.at(-1);
    const replaced = tick === this.last ? this.#entries.pop() : undefined;
    const changes = replaced?.changes ?? [];
    if (bodies !== this.#newest) addChanges(changes, this.#newest, bodies);
    this.#newest = bodies;
    const shares = isStill && previous !== undefined && !replaced;
    const packed = shares ? previous.packed : pack(states, this.#spare);
    this.#spare = undefined;
    const bytes =
      (shares ? 0 : packed.buffer.byteLength) +
      OVERHEAD_BYTES.tick +
      changes.length * OVERHEAD_BYTES.change;
    this.#entries.push({ rest, stacks, packed, changes, bytes });
    this.#bytes += bytes - (replaced?.bytes ?? 0);
    if (replaced) this.#cursor = undefined;
    if (!this.isHeld) this.#trim(bodies.length);
  }

  at(tick: number): PastSnapshot {
    const { rest, stacks, packed } = this.#entries[tick - this.#first];
    return {
      ...rest,
      stacks,
      bodies: [...this.#bodiesAt(tick)],
      states: unpack(packed),
    };
  }

  /** The body with a id at each tick of a range, where it exists. No other body is unpacked. */
  follow(id: number, from: number, to: number): (Sighting | undefined)[] {
    const bodies = this.#bodiesAt(from);
    let slot = bodies.findIndex((other) => other?.id === id);
    let body = slot < 0 ? undefined : bodies[slot];
    const entries = this.#entries.slice(from - this.#first, to - this.#first + 1);
    return entries.map(({ changes, packed, rest }) => {
      const { gravity } = rest.document.settings;
      for (const [changed, next] of changes) {
        if (next?.id === id) [slot, body] = [changed, next];
        else if (changed === slot) body = undefined;
      }
      return body && { slot, body, gravity, state: stateAt(unpackOne(packed, slot), 0) };
    });
  }

  /** Forgets what came after a tick. */
  cutAfter(tick: number): void {
    this.#newest = [...this.#bodiesAt(tick)];
    for (const { bytes } of this.#entries.splice(tick - this.#first + 1)) this.#bytes -= bytes;
  }

  #bodiesAt(tick: number): (LiveBody | undefined)[] {
    const isUsable = this.#cursor && this.#cursor.tick <= tick && this.#cursor.tick >= this.#first;
    const cursor = (isUsable && this.#cursor) || {
      tick: this.#first - 1,
      bodies: [...this.#oldest],
    };
    while (cursor.tick < tick)
      applyChanges(cursor.bodies, this.#entries[++cursor.tick - this.#first]);
    this.#cursor = cursor;
    return cursor.bodies;
  }

  #trim(slots: number): void {
    const taken = Math.max(0, slots - CROWDING.fromSlots) * CROWDING.bytesASlot;
    const room = Math.max(this.maxBytes / 2, this.maxBytes - taken);
    while (this.#entries.length > 1 && (this.#bytes > room || this.#entries.length > MAX_TICKS)) {
      const [gone, next] = this.#entries;
      applyChanges(this.#oldest, gone);
      if (gone.packed !== next.packed) this.#spare = gone.packed.buffer;
      this.#entries.shift();
      this.#first++;
      // States that the next tick shares are now that tick's to account for.
      const handedOn = next.packed === gone.packed ? gone.packed.buffer.byteLength : 0;
      next.bytes += handedOn;
      this.#bytes -= gone.bytes - handedOn;
    }
  }
}
