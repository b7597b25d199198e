// A .tumble-lesson file: an exercise that a teacher has set in one of the Motion Lab's lessons.
import { z } from 'zod';
import { TEXT_KINDS } from '../../contracts/ipc/text-documents';
import {
  type Brief,
  type Briefs,
  type Control,
  defaultsOf,
  type Setting,
  type Settings,
} from '../../contracts/lab';
import { InputError } from '../../document/input-error';
import { validate } from '../../document/validate';
import { parseJson } from '../files/json';
import { decodeText } from '../files/text';

const FORMAT = 'tumble-lesson';
const VERSION = 1;
export const LESSON_EXTENSION = TEXT_KINDS.lesson.extension;

/** In characters. */
export const MAX_LINE = 200;
export const MAX_TEXT = 20_000;
export const MAX_ATTEMPTS = 1000;
/** In m from the origin. */
const FURTHEST_POINT = 100_000;

export const isLessonFileName = (name: string): boolean =>
  name.toLowerCase().endsWith(`.${LESSON_EXTENSION}`);

/** A prediction, and what the run then showed. */
export interface Attempt {
  settings: Settings;
  question: string;
  unit: string;
  predicted: number;
  answer?: number;
}

/** What a student has added. */
export interface Answers {
  name: string;
  text: string;
  attempts: readonly Attempt[];
}

export interface Exercise {
  lesson: string;
  title: string;
  question: string;
  /** One for every control. */
  settings: Settings;
  /** Names of controls. */
  locked: readonly string[];
  hidden: readonly string[];
  /** Whether the lesson's own text and its rule are shown. */
  explains: boolean;
  answers?: Answers;
}

function settingSchema(control: Control): z.ZodType<Setting> {
  switch (control.type) {
    case 'slider':
      return z.number().min(control.range[0]).max(control.range[1]);
    case 'switch':
      return z.boolean();
    case 'choice':
      return z.enum(Object.keys(control.options));
    case 'picks':
      return z
        .array(z.enum(Object.keys(control.options)))
        .min(1, { error: 'must name at least one' });
    case 'point': {
      const part = z.number().min(-FURTHEST_POINT).max(FURTHEST_POINT);
      return z.tuple([part, part, part], { error: 'must be a list of three numbers' });
    }
  }
}

const textOf = (most: number): z.ZodDefault<z.ZodString> =>
  z
    .string()
    .max(most, { error: `must be at most ${most} characters long` })
    .default('');

function exerciseSchema(brief: Brief): z.ZodType<Exercise> {
  const { controls } = brief;
  const fields = Object.entries(controls).map(
    ([name, control]) => [name, settingSchema(control).default(control.value)] as const,
  );
  const settings = z.strictObject(Object.fromEntries(fields)).default(defaultsOf(brief));
  const names = z.array(z.enum(Object.keys(controls))).default([]);
  const attempt = z.strictObject({
    settings,
    question: textOf(MAX_TEXT),
    unit: textOf(MAX_LINE),
    predicted: z.number(),
    answer: z.number().optional(),
  });
  const attempts = z
    .array(attempt)
    .max(MAX_ATTEMPTS, { error: `must be at most ${MAX_ATTEMPTS}` })
    .default([]);
  return z.strictObject({
    lesson: z.string(),
    title: textOf(MAX_LINE),
    question: textOf(MAX_TEXT),
    settings,
    locked: names,
    hidden: names,
    explains: z.boolean().default(true),
    answers: z
      .strictObject({ name: textOf(MAX_LINE), text: textOf(MAX_TEXT), attempts })
      .optional(),
  });
}

const header = z.looseObject({ format: z.literal(FORMAT), version: z.int().min(1) });

/** Checks it against the lesson that it names. A fault throws an InputError with field and reason. */
export function readLessonFile(bytes: Uint8Array, briefs: Briefs): Exercise {
  const { format, version, ...fields } = validate(header, parseJson(decodeText(bytes)));
  if (version > VERSION)
    throw new InputError(
      `it is ${format} version ${version}, from a newer Tumble; this one reads up to ${VERSION}`,
    );
  const { lesson } = validate(z.object({ lesson: z.enum(Object.keys(briefs)) }), fields);
  return validate(exerciseSchema(briefs[lesson]), fields);
}

export const writeLessonFile = (exercise: Exercise): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, ...exercise }, undefined, 2)}\n`;
