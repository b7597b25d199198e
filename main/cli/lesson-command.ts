import { Argument, type Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import {
  type KeyPress,
  type LessonReport,
  runLesson,
} from '../../physics-worker/hosts/node/lesson';
import { INTEGRATOR_IDS } from '../../physics-worker/modes/lab/integrators';
import { LESSON_IDS, LESSONS } from '../../physics-worker/modes/lab/lessons';
import { LESSON_KEYS, type Setting } from '../../core/contracts/lab';
import { InputError } from '../../core/document/input-error';
import { chooseEngine, ENGINE_OPTION, JSON_OPTION, numberFrom } from './options';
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

/** "name=value", for one of a lesson's sliders or switches. */
function setting(id: string, text: string): [string, Setting] {
  const [name, value = ''] = text.split('=');
  const controls = Object.entries(LESSONS[id].controls).filter(
    ([, { type }]) => type === 'slider' || type === 'switch',
  );
  const control = new Map(controls).get(name);
  if (!control) {
    const names = controls.map(([known]) => known).join(', ');
    throw new InputError(`${id} has no setting "${name}"; it has ${names}`);
  }
  if (control.type !== 'slider') {
    if (value === 'true' || value === 'false') return [name, value === 'true'];
    throw new InputError(`${name}: It must be true or false.`);
  }
  try {
    return [name, numberFrom(...control.range, 'number')(value)];
  } catch (error) {
    throw new InputError(`${name}: ${(error as Error).message}`);
  }
}

function describe({ lesson, samples, notes }: LessonReport & { lesson: string }): string {
  const stride = Math.ceil((samples.length - 1) / LISTED_SAMPLES);
  const listed = samples.filter((_, i) => i % stride === 0 || i === samples.length - 1);
  const rows = listed.map(({ t, position, velocity }) => [
    t.toFixed(3).padStart(8),
    vector(position),
    vector(velocity),
  ]);
  return [
    `${LESSONS[lesson].title}: ${LESSONS[lesson].summary}`,
    '',
    table(['   t (s)', 'position (m)', 'velocity (m/s)'], rows),
    ...(stride > 1 ? [`${listed.length} of ${samples.length} samples; --json lists all`] : []),
    ...notes,
  ].join('\n');
}

export function addLessonCommand(program: Command, enginesFolder: string): void {
  program
    .command('lesson')
    .description('run a Motion Lab lesson, and report its motion tick by tick')
    .addArgument(new Argument('<id>', 'which lesson').choices(LESSON_IDS))
    .option('--seconds <s>', 'how much time to simulate', numberFrom(0, MAX_SECONDS, 'number'), 10)
    .addOption(
      new Option(
        '--integrator <i>',
        'for projectile, spring and orbit (default: semi-implicit)',
      ).choices(INTEGRATOR_IDS),
    )
    .option(
      '--set <name=value>',
      'move a slider or a switch; may be repeated',
      (text, earlier?: string[]) => [...(earlier ?? []), text],
    )
    .option('--press <key@s[-s]>', 'press a key at a time, or hold it; may be repeated', keyPress)
    .addOption(ENGINE_OPTION)
    .addOption(JSON_OPTION)
    .action(async (lesson, { seconds, set = [], press, json, ...options }) => {
      const isRace = 'integrators' in LESSONS[lesson].controls;
      if (options.integrator && !isRace)
        throw new InputError(`${lesson} has no choice of integrator`);
      const integrator = isRace ? (options.integrator ?? 'semi-implicit') : undefined;
      const settings = Object.fromEntries(set.map((text) => setting(lesson, text)));
      if (integrator) settings.integrators = [integrator];
      const { id, engine } = await chooseEngine(enginesFolder, options);
      const report = runLesson(engine, { lesson, settings }, seconds, press);
      printResult({ lesson, integrator, engine: id, ...report }, json, describe);
    });
}
