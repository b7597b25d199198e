import { parse, type ParseError, printParseErrorCode } from 'jsonc-parser';
import { InputError } from '../../document/input-error';
import { splitLines } from './text';

/** Parses JSON as people edit it, with comments and trailing commas. */
export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new InputError('the file is empty');
  try {
    return JSON.parse(text); // Far faster, but it takes no comments and its complaints vary.
  } catch {
    return parseLeniently(text);
  }
}

function parseLeniently(text: string): unknown {
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true });
  } catch {
    throw new InputError('not valid JSON: it is nested too deeply');
  }
  if (errors.length === 0) return value;

  const [{ error, offset }] = errors;
  const lines = splitLines(text.slice(0, offset));
  const reason = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const column = lines[lines.length - 1].length + 1;
  throw new InputError(`line ${lines.length}, column ${column}: not valid JSON (${reason})`);
}

/** JSON.stringify drops the sign of a zero, and a take has to be repeated to the bit. */
export function stringifyExactly(data: unknown): string {
  const negativeZero = '\0-0';
  const text = JSON.stringify(data, (_, value: unknown) =>
    Object.is(value, -0) ? negativeZero : value,
  );
  return text.replaceAll(JSON.stringify(negativeZero), '-0');
}

/** JSON on one line, with spaces. It keeps the sign of a zero, so that opening changes no bit. */
export function inlineJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inlineJson).join(', ')}]`;
  if (typeof value !== 'object' || value === null) {
    return Object.is(value, -0) ? '-0' : JSON.stringify(value);
  }
  const fields = Object.entries(value).map(([key, field]) => `"${key}": ${inlineJson(field)}`);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}
