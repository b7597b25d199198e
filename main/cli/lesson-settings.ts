// What `tumble lesson` is to run, from its argument and options.
import { existsSync } from 'node:fs';
import { InvalidArgumentError } from '@commander-js/extra-typings';
import type { Setting, Settings } from '../../core/contracts/lab';
import { InputError } from '../../core/document/input-error';
import { type Exercise, isLessonFileName } from '../../core/formats/lesson/lesson-file';
import { messageOf } from '../../core/text/message-of';
import { INTEGRATOR_IDS, type IntegratorId } from '../../physics-worker/modes/lab/integrators';
import { LESSON_IDS, LESSONS } from '../../physics-worker/modes/lab/lessons';
import { numberFrom } from './options';

export function lessonOrFile(text: string): string {
  if (LESSON_IDS.includes(text) || isLessonFileName(text) || existsSync(text)) return text;
  throw new InvalidArgumentError(`Allowed choices are ${LESSON_IDS.join(', ')}, or a lesson file.`);
}

/** "name=value", for one of a lesson's sliders, switches or choices. */
function setting(id: string, text: string): [string, Setting] {
  const [name, value = ''] = text.split('=');
  const controls = Object.entries(LESSONS[id].controls).filter(
    ([, { type }]) => type !== 'picks' && type !== 'point',
  );
  const control = new Map(controls).get(name);
  if (!control) {
    const names = controls.map(([known]) => known).join(', ');
    throw new InputError(`${id} has no setting "${name}"; it has ${names}`);
  }
  if (control.type === 'choice') {
    const options = Object.keys(control.options);
    if (options.includes(value)) return [name, value];
    throw new InputError(`${name}: It must be one of ${options.join(', ')}.`);
  }
  if (control.type !== 'slider') {
    if (value === 'true' || value === 'false') return [name, value === 'true'];
    throw new InputError(`${name}: It must be true or false.`);
  }
  try {
    return [name, numberFrom(...control.range, 'number')(value)];
  } catch (error) {
    throw new InputError(`${name}: ${messageOf(error)}`);
  }
}

/** The options go on top of the exercise's settings, unless it has fixed them. A race has one runner. */
export function chooseSettings(
  lesson: string,
  exercise: Exercise | undefined,
  options: { set?: string[]; integrator?: IntegratorId },
): { settings: Settings; integrator?: IntegratorId } {
  const isRace = 'integrators' in LESSONS[lesson].controls;
  if (options.integrator && !isRace) throw new InputError(`${lesson} has no choice of integrator`);
  const chosen = Object.fromEntries((options.set ?? []).map((text) => setting(lesson, text)));
  const inFile = INTEGRATOR_IDS.filter((id) =>
    [exercise?.settings.integrators].flat().includes(id),
  );
  const changed = Object.keys(chosen);
  if (options.integrator && !inFile.includes(options.integrator)) changed.push('integrators');
  const fixed = changed.find(
    (name) => exercise?.locked.includes(name) || exercise?.hidden.includes(name),
  );
  if (fixed) throw new InputError(`${fixed} is locked in this lesson file`);

  const settings = { ...exercise?.settings, ...chosen };
  if (!isRace) return { settings };
  const integrator = options.integrator ?? inFile.at(0) ?? 'semi-implicit';
  return { settings: { ...settings, integrators: [integrator] }, integrator };
}
