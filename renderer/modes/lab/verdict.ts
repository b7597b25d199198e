import type { Question } from '../../../core/contracts/lab';
import { figure } from '../../../core/text/numbers';
import { withUnit } from './setting-text';

/** A prediction within this share of the answer is close. */
const CLOSE = 0.05;

export const amount = (value: number, { decimals, unit }: Question): string =>
  withUnit(figure(value, decimals), unit);

/** How near a prediction was, if one was made. */
export function judge(
  question: Question,
  answer: number,
  predicted: number | undefined,
): { text: string; isClose: boolean } {
  const truth = `The answer is ${amount(answer, question)}.`;
  if (predicted === undefined) return { text: truth, isClose: false };
  // From the answer as it is shown, so that the numbers add up.
  const shown = Number(answer.toFixed(question.decimals));
  const miss = Math.abs(predicted - shown);
  if (miss < 0.5 * 10 ** -question.decimals)
    return { text: `${truth} Your prediction was right.`, isClose: true };
  const share = miss / Math.abs(shown);
  const percent = share < 10 ? ` (${figure(100 * share, share < 0.1 ? 1 : 0)}%)` : '';
  const how = `${amount(miss, question)}${percent} too ${predicted < shown ? 'low' : 'high'}`;
  return { text: `${truth} Your prediction was ${how}.`, isClose: share <= CLOSE };
}
