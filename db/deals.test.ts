import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { keyed } from '../shared/events.ts';
import { openTestDatabase } from '../tests/support/database.ts';
import { attachToDeal, claimPayment, closeDeal, ensureDeal, getDeal, paymentsOfDeal } from './deals.ts';
import { readEvents } from './events.ts';
import { payments } from './schema/deals.ts';

let database, db;
beforeAll(async () => {
  database = await openTestDatabase();
  db = database.db;
});
afterAll(() => database.close());

const newDeal = () =>
  ensureDeal(db, { id: randomUUID(), streamId: randomUUID(), runId: 'run', amountPaise: 500_00 });
const payment = (id = randomUUID()) => ({ id, amountPaise: 500_00, refundedPaise: 0, currency: 'INR' });

test('of many payments claimed at once, each twice, one pays and the rest are surplus', async () => {
  const deal = await newDeal();
  const claims = Array.from({ length: 6 }, () => payment());
  await Promise.all([...claims, ...claims].map((each) => claimPayment(db, deal.id, each)));

  const reasons = (await paymentsOfDeal(db, deal.id)).map((each) => each.refundReason ?? 'applied');
  expect(reasons.toSorted()).toEqual(['applied', 'surplus', 'surplus', 'surplus', 'surplus', 'surplus']);
});

test('a payment racing the deadline either pays for the deal or is owed back, and the stream agrees', async () => {
  for (let race = 0; race < 20; race++) {
    const deal = await newDeal();
    const steps = [
      () => claimPayment(db, deal.id, payment()),
      () => closeDeal(db, deal, keyed({ event_type: 'DEAL_EXPIRED' }, '', 0)),
    ];
    await Promise.all((race % 2 ? steps : steps.toReversed()).map((step) => step()));

    const [{ refundReason }] = await paymentsOfDeal(db, deal.id);
    const outcome = [
      (await getDeal(db, deal.id)).state,
      refundReason,
      (await readEvents(db, deal.streamId)).length,
    ];
    expect([
      ['paid', null, 0],
      ['closed', 'late', 1],
    ]).toContainEqual(outcome);
  }
});

test('the first order attached to a deal stays, and so does its first amount', async () => {
  const deal = await newDeal();
  const attached = await Promise.all(
    ['order_a', 'order_b'].map((id) => attachToDeal(db, deal.id, 'orderId', id)),
  );
  expect(new Set(attached).size).toBe(1);
  expect((await ensureDeal(db, { ...deal, amountPaise: 1_00 })).amountPaise).toBe(500_00);
});

test('the database itself refuses a second payment for one deal', async () => {
  const deal = await newDeal();
  await claimPayment(db, deal.id, payment());
  const second = db.insert(payments).values({ id: 'pay_second', dealId: deal.id, amountPaise: 500_00 });
  await expect(second).rejects.toMatchObject({ cause: { constraint: 'one_payment_for_a_deal' } });
});
