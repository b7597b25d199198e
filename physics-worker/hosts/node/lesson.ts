import type { Engine } from '../../world/backend';
import { Lab } from '../../modes/lab/lab';
import type { Motion } from '../../modes/lab/particle';
import type { LabProtocol, LessonKey } from '../../../core/contracts/lab';

export interface Sample extends Motion {
  /** In s. */
  t: number;
}

/** A key that goes down at a time in s, and stays down until `to` or for one tick. */
export interface KeyPress {
  key: LessonKey;
  from: number;
  to?: number;
}

export interface LessonReport {
  timestep: number;
  /** What the window would say at the end. */
  notes: string[];
  samples: Sample[];
}

/** Runs a lesson without a window, and samples its subject at the start and after every tick. */
export function runLesson(
  engine: Engine,
  setup: LabProtocol['setup'],
  seconds: number,
  presses: readonly KeyPress[] = [],
): LessonReport {
  const lab = new Lab(engine, setup);
  const { timestep, experiment } = lab;
  const tickAt = (time: number): number => Math.round(time / timestep);
  const isDown = ({ from, to = from }: KeyPress): boolean =>
    lab.tickCount >= tickAt(from) && lab.tickCount < Math.max(tickAt(to), tickAt(from) + 1);
  function sample(): Sample {
    const { position, velocity } = experiment.subject();
    return { t: lab.tickCount * timestep, position, velocity };
  }

  try {
    const samples = [sample()];
    while (lab.tickCount < tickAt(seconds)) {
      lab.send({ type: 'hold', keys: presses.filter(isDown).map(({ key }) => key) });
      lab.tick();
      samples.push(sample());
    }
    return { timestep, notes: experiment.readout().notes?.map(({ text }) => text) ?? [], samples };
  } finally {
    lab.dispose();
  }
}
