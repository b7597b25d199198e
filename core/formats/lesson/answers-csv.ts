import type { Brief, Setting } from '../../contracts/lab';
import { BYTE_ORDER_MARK, type Cell, csvLine } from '../csv/csv-line';
import type { Answers, Attempt, Exercise } from './lesson-file';

const COLUMNS = [
  'name',
  'exercise',
  'lesson',
  'question',
  'written answer',
  'attempt',
  'asked to predict',
  'unit',
  'predicted',
  'answer',
  'error',
];

const cellOf = (setting: Setting): Cell =>
  typeof setting === 'object'
    ? setting.join(' ')
    : typeof setting === 'boolean'
      ? Number(setting)
      : setting;

/** A row for each prediction, whole in itself, so that a class's files can be pasted under each other. */
export function answersCsv(
  { lesson, title, question, hidden }: Exercise,
  { controls }: Brief,
  { name, text, attempts }: Answers,
): string {
  const shown = Object.keys(controls).filter((control) => !hidden.includes(control));
  const headings = shown.map((control) => {
    const def = controls[control];
    return `setting ${control}${def.type === 'slider' && def.unit ? ` (${def.unit})` : ''}`;
  });
  const cellsOf = (
    { settings, question: asked, unit, predicted, answer }: Attempt,
    i: number,
  ): Cell[] => [
    ...[i + 1, asked, unit, predicted, answer, predicted - (answer ?? NaN)],
    ...shown.map((control) => cellOf(settings[control])),
  ];
  const head = [...COLUMNS, ...headings];
  const rows = (attempts.length > 0 ? attempts.map(cellsOf) : [[]]).map((cells) => {
    const row = [name, title, lesson, question, text, ...cells];
    return head.map((_, i) => row.at(i));
  });
  return BYTE_ORDER_MARK + [head, ...rows].map(csvLine).join('');
}
