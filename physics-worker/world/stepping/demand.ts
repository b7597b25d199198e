/** Something in a scene that calls for shorter steps, or more iterations. */
export interface Demand {
  /** Not rounded. */
  substeps: number;
  /** Times the engine's usual iterations. */
  iterationFactor?: number;
  /** As the panel lists it: "Bodies 2 mm thin". */
  reason: string;
}

/** What goes wrong without them. */
export interface Need extends Demand {
  /** Ends a sentence: "bodies may sink into each other". */
  risk: string;
}

/** To two digits. Intl would add 30 ms to the start of every run. */
export const roughly = (value: number): string =>
  value >= 1000
    ? Number(value.toPrecision(2)).toLocaleString('en-US')
    : String(Number(value.toPrecision(2)));

export function roughLength(metres: number): string {
  if (metres < 1) return `${roughly(metres * 1000)} mm`;
  return metres < 1000 ? `${roughly(metres)} m` : `${roughly(metres / 1000)} km`;
}

/** Keeps the greatest of many candidates, and the figure that describes it. */
export class Greatest {
  substeps = 0;
  figure = 0;

  offer(substeps: number, figure: number): void {
    if (substeps > this.substeps) [this.substeps, this.figure] = [substeps, figure];
  }
}

/**
 * An iteration stops a heavy body by no more than the momentum of the light one that bears it. Any
 * that is left over squeezes the light one out, however short the step.
 */
export const iterationsForRatio = (massRatio: number): number => massRatio / 3;

/**
 * A body under `load` times its own weight answers to a push at about this rate, in 1/s. The same
 * share of its period gives the same relative error at any size, mass and gravity.
 */
export const responseRate = (g: number, load: number, size: number): number =>
  Math.sqrt((g * load) / size);
