// What is wrong with a field is a predicate of it: "must not be empty". So it reads well under the field's label, and
// after its name. Nothing else may follow a field's name: the type sees to ours, and `faultsIn` to a schema's.
import type { z } from 'zod';
import { plural } from './words.ts';

const VERBS = ['must', 'cannot', 'is', 'was', 'has', 'needs', 'does', 'did', 'goes'] as const;

export type Predicate = `${(typeof VERBS)[number]} ${string}`;

export interface Fault<Field extends string = string> {
  field: Field;
  detail: Predicate;
}

/** For a fault in the input as a whole. */
export const WHOLE_INPUT = 'body';

const MAX_LISTED = 20;

/** As people know them. Any other field is quoted, which reads well whatever its name. */
const SUBJECTS = new Map([
  ...'address amount budget email file password photo price quantity'
    .split(' ')
    .map((field) => [field, `The ${field}`] as const),
  [WHOLE_INPUT, 'The request'],
  ['Idempotency-Key', 'The Idempotency-Key'],
  ['address.pincode', 'The PIN code'],
  ['asking_price', 'The asking price'],
  ['floor_price', 'The floor price'],
  ['handover_phone', 'A phone number for a hand-over'],
  ['item_ids', 'The choice of items'],
  ['keep', 'Keeping the answer'],
  ['newEmail', 'The new email'],
  ['photo_ids', 'The choice of photos'],
  ['slot_id', 'The pickup slot'],
  ['token', "The link's token"],
]);

export function asSentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}${/[.!?]$/.test(clause) ? '' : '.'}`;
}

export function describeFaults(faults: Fault[]): string {
  return faults
    .map(({ field, detail }) => asSentence(`${SUBJECTS.get(field) ?? `The field "${field}"`} ${detail}`))
    .join(' ');
}

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a JSON object',
  record: 'a JSON object',
};

function bound(origin: string, relation: string, size: number | bigint): Predicate {
  if (origin === 'string') return `must have ${relation} ${plural(Number(size), 'character')}`;
  return origin === 'array'
    ? `must hold ${relation} ${plural(Number(size), 'value')}`
    : `must be ${relation} ${size}`;
}

/** Stands in for zod's own words, which are no predicates, wherever a schema gives none. */
function predicateFor(issue: z.core.$ZodRawIssue): Predicate {
  if (issue.input === undefined) return 'is required';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case 'too_small':
      return bound(issue.origin, issue.inclusive ? 'at least' : 'more than', issue.minimum);
    case 'too_big':
      return bound(issue.origin, issue.inclusive ? 'at most' : 'less than', issue.maximum);
    case 'invalid_value':
      return `must be one of ${issue.values.map(String).join(', ')}`;
    case 'invalid_format':
      if (issue.format === 'regex') return `must match ${String(issue.pattern)}`;
      return issue.format.endsWith('uid') ? 'must be a UUID' : `must be a valid ${issue.format}`;
    case 'invalid_union':
      return 'options' in issue && Array.isArray(issue.options)
        ? `must be one of ${issue.options.join(', ')}`
        : 'is not of a kind that is taken here';
    default:
      return 'is not valid';
  }
}

function isPredicate(message: string): message is Predicate {
  return VERBS.some((verb) => message.startsWith(`${verb} `));
}

function faultsIn(issue: z.core.$ZodIssue): Fault[] {
  const { path, message } = issue;
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => ({
      field: [...path, key.slice(0, 60)].join('.'),
      detail: 'is not one that can be set here',
    }));
  const detail = isPredicate(message) ? message : (`is not valid: ${message}` as const);
  return [{ field: path.join('.') || WHOLE_INPUT, detail }];
}

/** Throws what `refuse` makes of the faults, of which there is at least one. */
export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  refuse: (faults: Fault[]) => Error,
): z.output<Schema> {
  const parsed = schema.safeParse(input, { error: predicateFor });
  if (parsed.success) return parsed.data;
  throw refuse(parsed.error.issues.flatMap(faultsIn).slice(0, MAX_LISTED));
}
