import { signal } from '@preact/signals';
import type { Brief, Settings, Staging } from '../../../core/contracts/lab';
import { sameData } from '../../../core/collections/same-data';
import type { KeptTrace, Trace } from '../../instruments/trace';
import { settingText } from './setting-text';

/** One for each run that is kept. None is a colour of the lessons' own bodies. */
const RUN_COLORS = [0xff9a52, 0x4fe0e0, 0xff8fe0, 0xc3d94a, 0x8f9bff];

export interface Run {
  settings: Settings;
  staging: Staging;
  trace: Trace;
}

export type KeptRun = Run &
  KeptTrace & { /** `label` with the controls' names. */ description: string };

/** What has been done in one lesson. It stays while other lessons are visited. */
export class Worksheet {
  /** Those that differ from the defaults. */
  settings: Settings = {};
  readonly prediction = signal<number>();
  readonly #runs = signal<readonly (Run & { color: number })[]>([]);

  /** In place of a run with the same settings, or else of the oldest if there are too many. */
  keep(run: Run): void {
    const runs = this.#runs.value;
    const twin = runs.find(({ settings }) => sameData(settings, run.settings));
    const others = runs.filter((other) => other !== twin).slice(1 - RUN_COLORS.length);
    const isFree = (color: number): boolean => others.every((other) => other.color !== color);
    const [color] = twin ? [twin.color] : RUN_COLORS.filter(isFree);
    this.#runs.value = [...others, { ...run, color }];
  }

  /** Without a trace, all of them. */
  forget(trace?: Trace): void {
    this.#runs.value = this.#runs.value.filter((run) => trace && run.trace !== trace);
  }

  /** The runs with other settings than `present`. All are labelled by the controls that vary. */
  compare({ controls }: Brief, present: Settings): { kept: KeptRun[]; description: string } {
    const runs = this.#runs.value.filter(({ settings }) => !sameData(settings, present));
    const varying = Object.entries(controls).filter(([name]) =>
      runs.some(({ settings }) => !sameData(settings[name], present[name])),
    );
    const list = (settings: Settings, isNamed: boolean): string =>
      varying
        .map(
          ([name, control]) =>
            `${isNamed ? `${control.label} ` : ''}${settingText(control, settings[name])}`,
        )
        .join(', ');
    return {
      kept: runs.map((run) => ({
        ...run,
        label: list(run.settings, false),
        description: list(run.settings, true),
      })),
      description: list(present, true),
    };
  }
}
