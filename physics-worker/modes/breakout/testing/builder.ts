import { brickTypeOf } from '../../../../core/formats/levels/brick-grid';

/** Collects the bricks of a level for a test. Symbols are those of LBreakout's legend. */
export class Builder {
  bricks = [];

  put(symbol, x, y, details = {}) {
    const id = this.bricks.length;
    this.bricks.push({ ...brickTypeOf(symbol), id, x, y, width: 2, height: 1, ...details });
    return this.bricks[id];
  }

  /** A steel ball that cannot break. */
  boulder(x, y, width, details) {
    return this.put('E', x, y, { round: true, width, height: width, ...details });
  }

  /** Loose bricks on top of each other, from `floor` upwards. */
  stack(x, floor, symbols) {
    [...symbols].forEach((symbol, i) => this.put(symbol, x, floor + i + 0.5, { loose: 'falls' }));
  }

  /** Bricks that hang from a point and from each other. */
  chain(x, y, symbols, first, spacing) {
    let to = [x, y];
    [...symbols].forEach((symbol, i) => {
      const joints = [{ type: 'rope', to }];
      to = this.put(symbol, x, y - first - i * spacing, { loose: 'falls', joints }).id;
    });
  }

  /** A driven hub with a blade of bricks for each of `blades`, from the inside out. */
  windmill(x, y, speed, blades) {
    const motor = { type: 'motor', speed };
    const hub = this.boulder(x, y, 2, { loose: 'floats', density: 60_000, joints: [motor] });
    blades.forEach((symbols, blade) => {
      const angle = (2 * Math.PI * blade) / blades.length;
      [...symbols].forEach((symbol, i) => {
        const reach = 2.5 + 2.2 * i;
        this.put(symbol, x + reach * Math.cos(angle), y + reach * Math.sin(angle), {
          loose: 'floats',
          angle,
          joints: [{ type: 'weld', to: hub.id }],
        });
      });
    });
  }
}
