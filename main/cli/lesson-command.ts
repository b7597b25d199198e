import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import {
  type KeyPress,
  type LessonReport,
  readExerciseFile,
  runLesson,
} from '../../physics-worker/hosts/node/lesson';
import { INTEGRATOR_IDS } from '../../physics-worker/modes/lab/integrators';
import { LESSON_IDS, LESSONS } from '../../physics-worker/modes/lab/lessons';
import type { TraceLayout } from '../../core/contracts/instruments';
import { type Findings, type LabProtocol, LESSON_KEYS } from '../../core/contracts/lab';
import { traceCsv } from '../../core/formats/csv/trace-csv';
import { ByteChunks } from '../../core/formats/files/byte-chunks';
import { encodeText } from '../../core/formats/files/text';
import type { Exercise } from '../../core/formats/lesson/lesson-file';
import { figure } from '../../core/text/numbers';
import { chooseSettings, lessonOrFile } from './lesson-settings';
import { chooseEngine, ENGINE_OPTION, JSON_OPTION, numberFrom } from './options';
import { prepareOutFile } from './out-file';
import { printResult, table, vector } from './output';

const MAX_SECONDS = 3600;
const LISTED_SAMPLES = 20;

function keyPress(text: string, earlier?: KeyPress[]): KeyPress[] {
  const [, letter = '', from, to] = /^(\w)@([\d.]+)(?:-([\d.]+))?$/.exec(text) ?? [];
  const key = LESSON_KEYS.find((known) => known === letter.toUpperCase());
  if (!key) {
    const keys = LESSON_KEYS.join(', ');
    throw new InvalidArgumentError(`It must be like D@0.5 or D@0.5-2, with one of ${keys}.`);
  }
  const time = numberFrom(0, MAX_SECONDS, 'number');
  return [...(earlier ?? []), { key, from: time(from), to: to ? time(to) : undefined }];
}

type Result = LessonReport & { lesson: string; exercise?: Exercise };

function resultsTable({ columns, rows }: Findings): string {
  const cells = rows.map(({ label, unit, values }) => [
    `${label} (${unit})`,
    ...columns.map((_, i) => figure(values[i], 4)),
  ]);
  return table(['', ...columns], cells);
}

/** Gathers a run's readings, for a CSV file. */
function recorder(hidden?: readonly string[]): {
  listen: (event: LabProtocol['event']) => void;
  chunks: () => Uint8Array[];
} {
  const rows: number[][] = [];
  let layout: TraceLayout;
  return {
    listen(event) {
      if (event.type === 'started') layout = event.run.layout;
      if (event.trace) rows.splice(event.trace.from, Infinity, ...event.trace.rows);
    },
    chunks() {
      const file = new ByteChunks();
      for (const line of traceCsv(layout, 0, rows, hidden)) file.append(encodeText(line));
      return file.chunks();
    },
  };
}

function describe({ lesson, exercise, samples, notes, results }: Result): string {
  const stride = Math.ceil((samples.length - 1) / LISTED_SAMPLES);
  const listed = samples.filter((_, i) => i % stride === 0 || i === samples.length - 1);
  const rows = listed.map(({ t, position, velocity }) => [
    t.toFixed(3).padStart(8),
    vector(position),
    vector(velocity),
  ]);
  return [
    `${LESSONS[lesson].title}: ${LESSONS[lesson].summary}`,
    ...[exercise?.title, exercise?.question.replace(/\r\n?/g, '\n').replaceAll('\t', ' ')].filter(
      Boolean,
    ),
    '',
    table(['   t (s)', 'position (m)', 'velocity (m/s)'], rows),
    ...(stride > 1 ? [`${listed.length} of ${samples.length} samples; --json lists all`] : []),
    ...notes,
    ...(results ? ['', resultsTable(results)] : []),
  ].join('\n');
}

export function addCommand(program: Command, enginesFolder: string): void {
  program
    .command('lesson')
    .description('run a Motion Lab lesson, and report its motion tick by tick')
    .argument('<id>', `a .tumble-lesson file, or one of ${LESSON_IDS.join(', ')}`, lessonOrFile)
    .option('--seconds <s>', 'how much time to simulate', numberFrom(0, MAX_SECONDS, 'number'), 10)
    .addOption(
      new Option(
        '--integrator <i>',
        'for projectile, spring and orbit (default: semi-implicit)',
      ).choices(INTEGRATOR_IDS),
    )
    .option(
      '--set <name=value>',
      'set a slider, a switch or a choice; may be repeated',
      (text, earlier?: string[]) => [...(earlier ?? []), text],
    )
    .option('--press <key@s[-s]>', 'press a key at a time, or hold it; may be repeated', keyPress)
    .option('--out <file.csv>', 'write every reading of every tick')
    .addOption(ENGINE_OPTION)
    .addOption(JSON_OPTION)
    .action(async (named, { seconds, press, out, json, ...options }) => {
      const file = LESSON_IDS.includes(named) ? undefined : readExerciseFile(named);
      const lesson = file?.lesson ?? named;
      const { settings, integrator } = chooseSettings(lesson, file, options);
      const write =
        out === undefined ? undefined : prepareOutFile(out, file ? [resolve(named)] : []);
      const { listen, chunks } = recorder(file?.hidden);
      const { id, engine } = await chooseEngine(enginesFolder, options);
      const report = runLesson(engine, { lesson, settings }, seconds, press, write && listen);
      await write?.(chunks());
      printResult({ lesson, integrator, engine: id, ...report, exercise: file }, json, describe);
    });
}
