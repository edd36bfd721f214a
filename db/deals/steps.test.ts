import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { dealRecordActivities } from '../../activities/deals/records.ts';
import { STATES } from '../../shared/deal/states.ts';
import { DEFAULT_TARIFF } from '../../shared/ledger/rates.ts';
import { emptyDraft } from '../../shared/listing/draft.ts';
import { MINUTE_MS } from '../../shared/time.ts';
import { openTestDatabase } from '../../tests/support/database.ts';
import {
  AMOUNT_PAISE,
  expectViewsToAgree,
  GOODS,
  nextMove,
  noteCaptured,
  openingOf,
  START_MS,
  stories,
} from '../../tests/support/deal-story.ts';
import { insertConversation } from '../conversations.ts';
import { getListing, insertListing } from '../listings.ts';
import { waitingNotices } from '../notices.ts';
import { users } from '../schema/auth.ts';
import { payments, reservations } from '../schema/deals.ts';
import { ledger } from '../schema/ledger.ts';
import { attachToDeal } from './payments.ts';
import { getDeal } from './read.ts';
import { stepDeal, strike, withDeal } from './steps.ts';

let database, db, activities;
beforeAll(async () => {
  database = await openTestDatabase();
  db = database.db;
  activities = dealRecordActivities(db, DEFAULT_TARIFF);
});
afterAll(() => database.close());

async function newDeal(handling = 'courier') {
  const [id, listingId, conversationId, buyerId, sellerId] = Array.from({ length: 5 }, () => randomUUID());
  await db
    .insert(users)
    .values([buyerId, sellerId].map((user) => ({ id: user, name: '', email: `${user}@example.com` })));
  const draft = emptyDraft({ seller_name: '', city: '' }, () => 0.5);
  await insertListing(db, {
    id: listingId,
    ownerId: sellerId,
    status: 'NEGOTIATING',
    photoIds: [],
    notes: '',
    draft,
    heldBy: conversationId,
    dealId: id,
  });
  await insertConversation(db, conversationId, listingId, buyerId, 'underbid');
  const contract = {
    id,
    listingId,
    conversationId,
    buyerId,
    sellerId,
    handling,
    buyerName: 'Buyer 1',
    sellerName: 'The seller',
    isDemo: false,
    goods: GOODS,
    quantity: 1,
    amountPaise: AMOUNT_PAISE,
    promises: { deliveryDays: null, warrantyMonths: null, addons: [] },
  };
  const units = { sourceId: listingId, itemId: listingId, stockKey: '', clientAddress: null };
  return db.transaction((tx) => strike(tx, contract, units, openingOf(handling), { atMs: START_MS }));
}

async function awaitingPayment() {
  const { deal } = await newDeal();
  const expires_at = deal.dueAt;
  const steps = [
    { event_type: 'PAYMENT_AUTHORIZED', by: 'underbid', expires_at },
    { event_type: 'PAYMENT_ORDER_CREATED', by: 'razorpay', order_id: 'order', expires_at },
  ];
  return activities.advanceDeal(deal.id, deal.seq, steps, START_MS);
}

const captured = (id = randomUUID()) => ({
  event_type: 'PAYMENT_FOUND',
  payment: {
    id,
    status: 'captured',
    amountPaise: AMOUNT_PAISE,
    feePaise: 0,
    refundedPaise: 0,
    currency: 'INR',
    failure: null,
  },
});
const EXPIRED = { event_type: 'DEAL_EXPIRED', by: 'deadline', cause: '' };
const paymentsOf = (id) => db.select().from(payments).where(eq(payments.dealId, id));

test('in any order of events the payments, the stock, the listing and the inboxes follow what both parties see', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('courier', 'courier', 'courier', 'in_person'),
      stories,
      async (handling, story) => {
        let stored = await newDeal(handling);
        const { id, listingId, buyerId, sellerId } = stored.contract;
        const taken = new Map();
        for (const [index, move] of story.entries()) {
          const atMs = START_MS + index * MINUTE_MS;
          const step = nextMove(stored.deal, move);
          const { refusal } = await withDeal(db, id, (tx, locked) => stepDeal(tx, locked, step, { atMs }));
          const seqBefore = stored.deal.seq;
          stored = await getDeal(db, id);
          noteCaptured(taken, step);
          expect(stored.deal.seq === seqBefore).toBe(refusal !== null);
          if (refusal) continue;

          const { buyer, seller } = expectViewsToAgree(stored, taken, atMs);
          const booked = (await paymentsOf(id)).map((row) => [
            row.id,
            row.amountPaise,
            row.refundReason,
            row.refundedAt !== null,
          ]);
          const refundOf = (paymentId) => buyer.refunds.find((refund) => refund.payment_id === paymentId);
          const shown = [...taken].map(([paymentId, paise]) => [
            paymentId,
            paise,
            refundOf(paymentId)?.reason ?? null,
            refundOf(paymentId)?.status === 'completed',
          ]);
          expect(new Set(booked)).toEqual(new Set(shown));
          const [{ state }] = await db.select().from(reservations).where(eq(reservations.dealId, id));
          expect({ stock: state, listing: (await getListing(db, listingId)).status }).toEqual({
            stock: STATES[buyer.status].stock,
            listing: STATES[buyer.status].listing,
          });
          for (const [userId, { role, next_step }] of [
            [buyerId, buyer],
            [sellerId, seller],
          ])
            expect((await waitingNotices(db, userId)).map((notice) => notice.ask)).toEqual(
              next_step?.actor === role ? [next_step.text] : [],
            );
        }
      },
    ),
    { seed: 12, numRuns: 20 },
  );
});

test('of many payments found at once, each twice, one pays and the rest are surplus', async () => {
  const { id, seq } = await awaitingPayment();
  const found = Array.from({ length: 6 }, () => captured());
  await Promise.all([...found, ...found].map((each) => activities.advanceDeal(id, seq, [each], START_MS)));

  const reasons = (await paymentsOf(id)).map((each) => each.refundReason ?? 'applied');
  expect(reasons.toSorted()).toEqual(['applied', 'surplus', 'surplus', 'surplus', 'surplus', 'surplus']);
});

test('a payment racing the deadline either pays for the deal or is owed back', async () => {
  for (let race = 0; race < 20; race++) {
    const { id, seq } = await awaitingPayment();
    const findings = race % 2 ? [captured(), EXPIRED] : [EXPIRED, captured()];
    await Promise.all(findings.map((finding) => activities.advanceDeal(id, seq, [finding], START_MS)));

    const outcome = [(await getDeal(db, id)).deal.status, (await paymentsOf(id))[0].refundReason];
    expect([
      ['PAID', null],
      ['EXPIRED', 'late'],
    ]).toContainEqual(outcome);
  }
});

test('a workflow that acts on an old picture of the deal changes nothing', async () => {
  const deal = await awaitingPayment();
  expect(await activities.advanceDeal(deal.id, 1, [EXPIRED], START_MS)).toEqual(deal);
});

test('a refund that has completed stays so, whatever a second run records', async () => {
  const { id, seq } = await awaitingPayment();
  await activities.advanceDeal(id, seq, [EXPIRED, captured('pay_late')], START_MS);
  for (const status of ['started', 'completed', 'started', 'completed', 'failed'])
    await activities.recordRefund(id, 'pay_late', { status, paidPaise: null }, START_MS);

  const types = (await getDeal(db, id)).events.slice(seq).map((event) => event.event_type);
  expect(types).toEqual(['DEAL_EXPIRED', 'REFUND_STARTED', 'REFUND_COMPLETED', 'DEAL_REFUNDED']);
});

test('the first order attached to a deal stays', async () => {
  const { deal } = await newDeal();
  const attached = await Promise.all(
    ['order_a', 'order_b'].map((id) => attachToDeal(db, deal.id, 'orderId', id)),
  );
  expect(new Set(attached).size).toBe(1);
});

test('the database itself refuses a second payment for a deal, and a second buyer for a listing', async () => {
  const { id, seq, listingId } = await awaitingPayment();
  await activities.advanceDeal(id, seq, [captured()], START_MS);
  const second = db.insert(payments).values({ id: 'pay_second', dealId: id, amountPaise: AMOUNT_PAISE });
  await expect(second).rejects.toMatchObject({ cause: { constraint: 'one_payment_for_a_deal' } });

  const { deal: rival } = await newDeal();
  const sameItem = db
    .update(reservations)
    .set({ sourceId: listingId, itemId: listingId })
    .where(eq(reservations.dealId, rival.id));
  await expect(sameItem).rejects.toMatchObject({ cause: { constraint: 'one_buyer_for_a_listing' } });
});

test('the database refuses an entry that does not balance, and any change to one that does', async () => {
  const { id: dealId, seq } = await awaitingPayment();
  await activities.advanceDeal(dealId, seq, [captured()], START_MS);
  const ofDeal = eq(ledger.dealId, dealId);
  const entered = await db.select().from(ledger).where(ofDeal);
  expect(entered.map(({ kind }) => kind)).toEqual(['payment', 'payment', 'sale', 'sale']);

  const line = { dealId, seq: 1, kind: 'commission', at: new Date() };
  const lopsided = [
    { ...line, account: 'seller', amountPaise: 100 },
    { ...line, account: 'commission', amountPaise: -99 },
  ];
  const faultOf = (query) =>
    query.then(
      () => 'none',
      (error) => error.cause.message,
    );
  expect(await faultOf(db.insert(ledger).values(lopsided))).toContain('does not balance');
  expect(await faultOf(db.update(ledger).set({ amountPaise: 1 }).where(ofDeal))).toContain(
    'only be added to',
  );
  expect(await faultOf(db.delete(ledger).where(ofDeal))).toContain('only be added to');
  expect(await db.select().from(ledger).where(ofDeal)).toEqual(entered);
});
