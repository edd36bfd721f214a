import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { claimPayment, closeDeal } from '../../db/deals.ts';
import { readEvents } from '../../db/events.ts';
import { keyed } from '../../shared/events.ts';
import { openTestDatabase } from '../../tests/support/database.ts';
import { refundActivities } from './refunds.ts';

test('a second run for a refund that has completed records nothing more', async () => {
  const { db, close } = await openTestDatabase();
  onTestFinished(close);
  const [dealId, streamId, paymentId, amountPaise] = [randomUUID(), randomUUID(), 'pay_late', 500_00];
  await closeDeal(
    db,
    { id: dealId, streamId, runId: 'run', amountPaise },
    keyed({ event_type: 'DEAL_DECLINED' }, '', 0),
  );
  await claimPayment(db, dealId, { id: paymentId, amountPaise, refundedPaise: 0, currency: 'INR' });

  const owed = { dealId, streamId, paymentId, amountPaise, reason: 'late' };
  const activities = refundActivities(db, null);
  for (const [runId, ending] of [
    ['first', 'completed'],
    ['second', 'completed'],
    ['third', 'failed'],
  ]) {
    await activities.recordRefund(owed, 'started', runId);
    await activities.recordRefund(owed, ending, runId);
  }

  expect((await readEvents(db, streamId)).map((event) => event.event_type)).toEqual([
    'DEAL_DECLINED',
    'REFUND_STARTED',
    'REFUND_COMPLETED',
    'DEAL_REFUNDED',
  ]);
});
