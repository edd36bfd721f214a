import { randomUUID } from 'node:crypto';
import { MockActivityEnvironment } from '@temporalio/testing';
import { DefaultLogger } from '@temporalio/worker';
import { expect, onTestFinished, test } from 'vitest';
import { dealEvents, deals } from '../db/schema/deals.ts';
import { isoTime } from '../shared/events.ts';
import { DEFAULT_WINDOWS } from '../shared/windows.ts';
import { openTestDatabase } from '../tests/support/database.ts';
import { AMOUNT_PAISE, GOODS, openingOf, START_MS } from '../tests/support/deal-story.ts';
import { pollingActivities } from './polling.ts';

test.each([200, 450])('each of %i parcels is asked about once in the time between looks', async (count) => {
  const { db, close } = await openTestDatabase();
  onTestFinished(close);
  const ids = Array.from({ length: count }, () => randomUUID());
  const promises = { deliveryDays: null, warrantyMonths: null, addons: [] };
  const parties = { buyerName: 'Buyer', sellerName: 'Seller', isDemo: false, handling: 'courier' };
  const contract = { ...parties, goods: GOODS, quantity: 1, amountPaise: AMOUNT_PAISE, promises };
  await db.insert(deals).values(ids.map((id) => ({ ...contract, id, status: 'IN_TRANSIT', isOpen: true })));
  const event = { ...openingOf('courier'), at: isoTime(START_MS) };
  await db.insert(dealEvents).values(ids.map((dealId) => ({ dealId, seq: 1, event })));

  const asked = [];
  const readScans = async (id) => asked.push(id) && [];
  const polling = pollingActivities(db, { readScans }, { windows: DEFAULT_WINDOWS });
  const context = new MockActivityEnvironment({}, { logger: new DefaultLogger('WARN') });
  let [afterId, pausedMs] = [null, 0];
  do {
    const { next } = await context.run(() => polling.lookAtParcels(afterId));
    [afterId, pausedMs] = [next.afterId, pausedMs + next.pauseMs];
  } while (afterId !== null);

  expect([asked.length, new Set(asked)]).toEqual([count, new Set(ids)]);
  expect(pausedMs).toBe(DEFAULT_WINDOWS.trackEveryMs);
});
