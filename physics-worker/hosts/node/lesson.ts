import type { Engine } from '../../world/backend';
import { Lab } from '../../modes/lab/lab';
import type { Motion } from '../../modes/lab/particle';
import { LESSONS } from '../../modes/lab/lessons';
import { readInputFile } from './files';
import { TEXT_KINDS } from '../../../core/contracts/ipc/text-documents';
import type { Findings, LabProtocol, LessonKey, Settings } from '../../../core/contracts/lab';
import { within } from '../../../core/document/input-error';
import { type Exercise, readLessonFile } from '../../../core/formats/lesson/lesson-file';

interface Sample extends Motion {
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
  settings: Settings;
  /** What the window asks. The answer is there if the run has shown it. */
  prediction: { question: string; unit: string; answer?: number; why?: string };
  results?: Findings;
}

export function readExerciseFile(path: string): Exercise {
  const limitMb = TEXT_KINDS.lesson.maxBytes / 2 ** 20;
  return within(path, () => readLessonFile(readInputFile(path, limitMb), LESSONS));
}

/** Runs a lesson without a window, and samples its subject at the start and after every tick. */
export function runLesson(
  engine: Engine,
  setup: LabProtocol['setup'],
  seconds: number,
  presses: readonly KeyPress[] = [],
  listen?: (event: LabProtocol['event']) => void,
): LessonReport {
  const lab = new Lab(engine, setup, listen);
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
    const { notes = [], settings, answer, findings: results } = lab.report;
    const { text: question, unit } = experiment.question;
    const prediction = { question, unit, answer: answer?.value, why: answer?.why };
    return {
      timestep,
      notes: notes.map(({ text }) => text),
      samples,
      settings,
      prediction,
      results,
    };
  } finally {
    lab.dispose();
  }
}
