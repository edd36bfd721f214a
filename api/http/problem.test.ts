import { expect, test } from 'vitest';
import { z } from 'zod';
import { ROUTES } from '../server.ts';
import { invalid, parseInput, unreadable } from './problem.ts';

const JUNK = [undefined, null, true, -1, 0.5, 1e12, '', '?', 'x'.repeat(9_000), [], Array(300).fill(0), {}];

/** Junk in place of the value, and of each of its parts in turn. */
function* spoiled(schema) {
  yield* JUNK;
  for (const option of schema.anyOf ?? schema.oneOf ?? []) yield* spoiled(option);
  if (schema.items) for (const entry of spoiled(schema.items)) yield [entry];
  const parts = Object.entries(schema.properties ?? {});
  const fixed = Object.fromEntries(parts.map(([name, part]) => [name, part.const ?? part.enum?.[0]]));
  for (const [name, part] of parts) for (const value of spoiled(part)) yield { ...fixed, [name]: value };
}

function problemWith(schema, input) {
  try {
    parseInput(schema, input);
    return null;
  } catch (problem) {
    return problem.toJSON();
  }
}

test('whatever is wrong with any field of any route is said in whole sentences that name the cause', () => {
  const problems = ROUTES.flatMap(({ spec }) => [spec.body ?? [], spec.query ?? []].flat()).flatMap(
    (schema) =>
      [...spoiled(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }))].flatMap(
        (input) => problemWith(schema, input) ?? [],
      ),
  );
  const said = new Set(problems.flatMap(({ errors }) => errors.map(({ detail }) => detail)));
  expect(said.size).toBeGreaterThan(50);
  expect([...said].filter((detail) => /^is not valid|undefined|\.$/.test(detail))).toEqual([]);
  expect(problems.filter(({ detail }) => !/^[A-Z].*\.$/s.test(detail))).toEqual([]);
});

test("a field's name is followed only by a predicate, and a cause that is a clause stands alone", () => {
  const schema = z.strictObject({ size: z.int().max(9), note: z.string('Say something'), email: z.email() });
  expect(problemWith(schema, { size: 10, note: 1, extra: 1 }).detail).toBe(
    'The field "size" must be at most 9. The field "note" is not valid: Say something. The email is required. The field "extra" is not one that can be set here.',
  );
  expect(invalid('keep', 'is not possible for talk of a price').message).toBe(
    'Keeping the answer is not possible for talk of a price.',
  );
  expect(unreadable('file', 'the file has over 100000 rows').toJSON()).toMatchObject({
    detail: 'The file has over 100000 rows.',
    errors: [{ field: 'file', detail: 'was not read: the file has over 100000 rows' }],
  });
});
