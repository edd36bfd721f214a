import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { keyed } from '../shared/events.ts';
import { openTestDatabase } from '../tests/support/database.ts';
import { withoutQueryValues } from './errors.ts';
import { appendEvents, readEvents } from './events.ts';

let database;
beforeAll(async () => {
  database = await openTestDatabase();
});
afterAll(() => database.close());

const event = (stamp) => keyed({ event_type: 'NOTED', stamp }, String(stamp), 0);

test('writers at once, each repeating others, leave every event once and no gap in the numbers', async () => {
  const stream = randomUUID();
  const batches = Array.from({ length: 30 }, (_, index) => [
    event(index),
    event(index + 1),
    event(index + 2),
  ]);
  await Promise.all(batches.map((batch) => appendEvents(database.db, stream, batch)));

  const stored = await readEvents(database.db, stream);
  expect(stored.map((each) => each.seq)).toEqual(Array.from({ length: 32 }, (_, index) => index + 1));
  expect(new Set(stored.map((each) => each.stamp)).size).toBe(32);
});

test('a write wakes listeners, and one that is rolled back leaves nothing', async () => {
  const [kept, undone, woken] = [randomUUID(), randomUUID(), []];
  await database.listen((id) => woken.push(id));
  const rollBack = database.db.transaction(async (tx) => {
    await appendEvents(tx, undone, [event(1)]);
    tx.rollback();
  });
  await expect(rollBack).rejects.toThrow('Rollback');
  await expect.poll(() => appendEvents(database.db, kept, [event(1)]).then(() => woken)).toContain(kept);

  expect(woken).not.toContain(undone);
  expect(await readEvents(database.db, undone)).toEqual([]);
});

test("a failed query's values can be kept out of what is logged", async () => {
  const error = await appendEvents(database.db, 'not an id', [event('98765 43210')]).catch(
    (thrown) => thrown,
  );
  expect(error.message).toContain('98765');
  expect(withoutQueryValues(error).stack).not.toContain('98765');
});
