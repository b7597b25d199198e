// Checks data against a schema, and words the first fault for the person who wrote the file.
import { closest, distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { InputError } from './input-error';

type Issue = z.core.$ZodRawIssue;

const KINDS: Partial<Record<string, string>> = {
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
};

function show(value: unknown): string {
  let text;
  try {
    text = typeof value === 'number' ? String(value) : JSON.stringify(value);
  } catch {
    return 'something nested this deeply';
  }
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}

function mustBe(wanted: string, found: unknown): string {
  return found === undefined
    ? `is missing; it must be ${wanted}`
    : `must be ${wanted}, not ${show(found)}`;
}

const oneOf = (values: readonly unknown[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(values.map(show));

function unknownField(name: string, known: readonly string[]): string {
  const likely = closest(name, known);
  const isClose =
    distance(name.toLowerCase(), likely.toLowerCase()) <= Math.max(2, name.length / 3);
  const hint = isClose ? `did you mean "${likely}"?` : `the fields here are ${known.join(', ')}`;
  return `unknown field ${show(name)}; ${hint}`;
}

function describe(issue: Issue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return mustBe(KINDS[issue.expected] ?? issue.expected, issue.input);
    case 'invalid_value':
      return mustBe(oneOf(issue.values), issue.input);
    case 'too_small':
      return mustBe(`${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}`, issue.input);
    case 'too_big':
      return mustBe(`at most ${issue.maximum}`, issue.input);
    case 'unrecognized_keys':
      return unknownField(issue.keys[0], Object.keys((issue.inst as z.ZodObject).shape));
    case 'invalid_union': {
      const { discriminator: field, inst, input } = issue;
      if (field === undefined) return undefined;
      const { options } = inst as z.ZodUnion<z.ZodObject<Record<string, z.ZodLiteral>>[]>;
      const values = options.map((option) => option.shape[field].value);
      return mustBe(oneOf(values), (input as Record<string, unknown>)[field]);
    }
    default:
      return undefined;
  }
}

export function validate<T>(schema: z.ZodType<T>, data: unknown): T {
  const result = schema.safeParse(data, { error: describe });
  if (result.success) return result.data;
  // A misspelt field also shows up as a missing one; the spelling is the cause.
  const { issues } = result.error;
  const { path, message } = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  throw new InputError(path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message);
}
