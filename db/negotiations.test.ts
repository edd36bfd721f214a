import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { keyed } from '../shared/events.ts';
import { simulatedBidders } from '../shared/negotiation/bidders.ts';
import { requestFor } from '../shared/negotiation/request.ts';
import { createNegotiationSchema } from '../shared/negotiation/schemas.ts';
import { LAPTOP } from '../tests/support/client.ts';
import { openTestDatabase } from '../tests/support/database.ts';
import {
  findNegotiation,
  insertNegotiation,
  markBidding,
  recordBidding,
  withBidding,
} from './negotiations.ts';

let database;
beforeAll(async () => {
  database = await openTestDatabase();
});
afterAll(() => database.close());

test('a second start that waits for the last round does not leave a finished auction marked as bidding', async () => {
  const { db } = database;
  const id = randomUUID();
  const made = { negotiation_id: id, page_url: '', seed: 'seed', sellers: simulatedBidders() };
  const request = requestFor(createNegotiationSchema.parse(LAPTOP), made, 0);
  await insertNegotiation(db, { request, ownerId: null, clientAddress: null });
  expect(await markBidding(db, id, null)).toEqual(request);

  const { secondStart } = await withBidding(db, id, async (tx) => {
    const waiting = markBidding(db, id, null);
    // Long enough for it to reach the lock.
    await sleep(300);
    await recordBidding(tx, id, [keyed({ event_type: 'NO_DEAL' }, '', 0)], { isBidding: false });
    return { secondStart: waiting };
  });
  expect(await secondStart).toBeUndefined();
  expect((await findNegotiation(db, id)).isBidding).toBe(false);
});
