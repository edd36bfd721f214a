import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { RazorpayClient } from '../../activities/payments/razorpay.ts';
import { payoutActivities } from '../../activities/payouts/transfers.ts';
import { stepDeal, withDeal } from '../../db/deals/steps.ts';
import { nextPayoutMove } from '../../shared/deal/payout.ts';
import { HOUR_MS } from '../../shared/time.ts';
import { runActivity } from '../support/activity.ts';
import { inboxOf, newOperator, shopDeal } from '../support/deals.ts';
import { addPayoutAccount } from '../support/payout-account.ts';
import { atRazorpay, balancesOf, expectSquare, transfersOf } from '../support/payouts.ts';
import { setFaults } from '../support/sandbox.ts';
import { advance, bookPickup } from '../support/selling.ts';
import { openShop } from '../support/shops.ts';
import { startTimeSkippingSite } from '../support/time-skipping.ts';

let site, shop, operator;
const faults = (switches = {}) => setFaults(site, { parcels_stand_still: true, ...switches });
const PRICE = 1_000_00;

beforeAll(async () => {
  site = await startTimeSkippingSite({ COMMISSION_PERCENT: '10' });
});
beforeEach(async () => {
  await faults();
  if (shop) return;
  shop = await openShop(site, 'Kettles', { max_drop_percent: 0 });
  await addPayoutAccount(shop);
  operator = await newOperator(site);
});
afterAll(() => site.stop());

/** A kettle that has been paid for, with the steps that take it further. */
async function paid(seller = shop) {
  const deal = await shopDeal(site, { shop: seller });
  const shipment = await deal.pay();
  const { id, path, buyer } = deal;
  const { paymentId } = shipment;
  const atGateway = async (control, body = {}) =>
    (await buyer.post(`/sandbox/razorpay/${control}`, body)).body;
  // In place of waiting for its next look. A run that has just ended has seen it already.
  const lookNow = (workflow) =>
    site.temporal.workflow
      .getHandle(`${workflow}-${id}`)
      .signal('carryOn')
      .catch(() => {});
  return {
    ...deal,
    paymentId,
    atGateway,
    sees: (expected) => seller.until(path, expected),
    books: () => atRazorpay(site, paymentId),
    square: () => expectSquare(site, seller, id, paymentId),
    report: (reason = 'damaged') => buyer.post(`${path}/problem`, { reason, text: 'The lid is cracked.' }),
    answer: (remedy, more = {}) => seller.post(`${path}/problem/answer`, { remedy, ...more }),
    dispute: async (body = {}) => (await atGateway(`payments/${paymentId}/dispute`, body)).id,
    async move(awb, stages, to?) {
      await advance(buyer, awb, stages, to);
      await lookNow('deal');
    },
    async send(stages) {
      const awb = await bookPickup(seller, shipment);
      await this.move(awb, stages);
      return awb;
    },
    rule: (action, amountPaise = null) =>
      operator.post(`/api/operator/deals/${id}/rulings`, {
        action,
        amount: amountPaise ? amountPaise / 100 : undefined,
        reason: 'The photos show it.',
      }),
    async letDeadlinePass(status, windowMs) {
      const { next_step } = await buyer.until(path, { status, next_step: { due_at: expect.any(String) } });
      await site.passDeadline(windowMs, () => buyer.read(path), { status, next_step });
    },
    /** So that its payout stops asking. */
    async reachBank(history = 'payout-released') {
      await seller.until(path, { payout_status: 'RELEASED' });
      const [transfer] = (await transfersOf(site, paymentId)).filter(({ status }) => status !== 'failed');
      await atGateway(`transfers/${transfer.id}/settle`);
      await lookNow('payout');
      expect(await site.ending(history, `payout-${id}`)).toBe('RELEASED');
      await seller.until(path, { payout_text: expect.stringContaining('paid into your bank') });
    },
  };
}

async function delivered(seller = shop) {
  const deal = await paid(seller);
  await deal.send(5);
  await deal.bothSee({ status: 'DELIVERED' });
  return deal;
}

async function complained() {
  const deal = await delivered();
  expect(await deal.report()).toMatchObject({ status: 200 });
  await deal.sees({ status: 'PROBLEM_REPORTED', payout_status: 'FROZEN' });
  return deal;
}

/** Lets the payout come to rest, terminates `workflows`, and completes the deal in its rows alone. */
async function completeWithout({ id }, workflows) {
  await expect.poll(() => balancesOf(site, id)).toMatchObject({ seller: 0 });
  await site.pass(site.margin);
  for (const workflow of workflows) await site.temporal.workflow.getHandle(`${workflow}-${id}`).terminate();
  return withDeal(site.db, id, (tx, stored) =>
    stepDeal(tx, stored, { event_type: 'COMPLETED', by: 'buyer' }, { atMs: Date.now() }),
  );
}

async function expectPaidOut(deal, toBuyer = 0, history?) {
  await deal.bothSee({ status: 'COMPLETED' });
  await deal.reachBank(history);
  expect(await deal.square()).toMatchObject({ transfers: 1, held: 0, toBuyer });
}

async function expectAllBack(deal, status) {
  await deal.sees({ status, payout_status: 'REVERSED', settlement: { status: 'REFUNDED' } });
  expect(await deal.square()).toMatchObject({ toBuyer: PRICE, toSeller: 0 });
}

describe('the payout', () => {
  test("is held from the payment, loses the courier's charge at pickup, and is released when the buyer confirms", async () => {
    const deal = await paid();
    await expect.poll(deal.books).toMatchObject({ held: 876_40 });
    expect((await deal.buyer.post(`${deal.path}/confirm`)).status).toBe(409);
    await deal.send(5);
    const { buyer, seller } = await deal.bothSee({ status: 'DELIVERED' });
    expect(seller.payout_status).toBe('HELD');
    expect(seller.statement.lines.map(({ label }) => label)).toEqual([
      'Sale',
      "Payment gateway's fee",
      "Courier's charge",
      'Commission',
    ]);
    expect(JSON.stringify(buyer)).not.toMatch(/payout|statement|Commission|on hold/);
    expect((await shop.post(`${deal.path}/confirm`)).status).toBe(403);

    for (const _twice of [1, 2]) expect((await deal.buyer.post(`${deal.path}/confirm`)).status).toBe(200);
    await expectPaidOut(deal, 0, 'payout-confirmed');
    expect(await site.ending('deal-confirmed', `deal-${deal.id}`)).toBe('COMPLETED');
    expect(await balancesOf(site, deal.id)).toMatchObject({ commission: -100_00 });
    expect((await inboxOf(shop)).text).toContain('on its way to your bank');
  });

  test('is released when the window passes in silence, after which no problem can be reported', async () => {
    const deal = await delivered();
    await deal.letDeadlinePass('DELIVERED', site.windows.returnMs);
    await expectPaidOut(deal);
    expect((await deal.report()).status).toBe(409);
  });

  test('is reversed when the deal is cancelled, and the seller owes nothing for it', async () => {
    const deal = await paid();
    await expect.poll(deal.books).toMatchObject({ transfers: 1 });
    await deal.buyer.post(`${deal.path}/cancel`);
    await expectAllBack(deal, 'CANCELLED');
    expect(await site.ending('payout-reversed', `payout-${deal.id}`)).toBe('REVERSED');
  });

  test('waits for a seller who has no account, asks for one, and is paid when it comes', async () => {
    const seller = await openShop(site, randomUUID(), { max_drop_percent: 0 });
    const deal = await delivered(seller);
    await deal.buyer.post(`${deal.path}/confirm`);
    await deal.sees({ status: 'COMPLETED', payout_status: 'WAITING_FOR_ACCOUNT' });
    expect((await inboxOf(seller)).to_do).toMatchObject([{ step: { text: 'Add a payout account.' } }]);
    await addPayoutAccount(seller);
    await expectPaidOut(deal);
    expect((await inboxOf(seller)).to_do).toEqual([]);
  });

  test.each([
    ['the reply to the transfer is lost', { only: 'POST /v1/payments', lost_reply: 1 }],
    ['the replies to the reversal and the release are lost', { only: ' /v1/transfers', lost_reply: 1 }],
    ['the transfer fails after a 200', { transfers: 'fails_later' }],
    ['the transfer is refused', { transfers: 'refused' }],
    ['the transfer never reaches Razorpay', { only: 'POST /v1/payments', server_error: 1 }],
  ])('is made once when %s', async (_name, switches) => {
    await faults(switches);
    const deal = await delivered();
    await deal.buyer.post(`${deal.path}/confirm`);
    await site.pass(3 * site.windows.listLagMs);
    await faults();
    await site.pass(4 * site.windows.listLagMs);
    await expectPaidOut(deal);
  });

  test('that is terminated is started again from its rows', async () => {
    await faults({ transfers: 'pending', dropped_webhook: 1 });
    const deal = await delivered();
    await deal.buyer.post(`${deal.path}/confirm`);
    await site.ending('deal-confirmed', `deal-${deal.id}`);
    // Until it sleeps: terminating a run in mid-task can leave the test server unable to skip time.
    await site.pass(site.margin);
    await site.temporal.workflow.getHandle(`payout-${deal.id}`).terminate();
    await deal.atGateway(`transfers/${(await transfersOf(site, deal.paymentId))[0].id}/process`);
    expect((await site.reconcile()).restarted).toContain(`payout-${deal.id}`);
    await expectPaidOut(deal);
  });

  test('that slept through the end of its deal is woken by reconciliation', async () => {
    const deal = await delivered();
    await completeWithout(deal, ['deal']);
    await site.reconcile();
    await expectPaidOut(deal);
  });

  test('that is still pending when the buyer is refunded is reversed once it lands', async () => {
    await faults({ transfers: 'pending' });
    const deal = await paid();
    await expect.poll(deal.books).toMatchObject({ transfers: 1 });
    await shop.post(`${deal.path}/cancel`);
    await deal.sees({ settlement: { status: 'REFUNDED' }, payout_status: 'FROZEN' });
    await deal.atGateway(`transfers/${(await transfersOf(site, deal.paymentId))[0].id}/process`);
    await expectAllBack(deal, 'CANCELLED');
  });
});

describe('a problem', () => {
  test('that is reported as the window closes freezes the payout', async () => {
    const deal = await delivered();
    const { next_step } = (await deal.buyer.get(deal.path)).body;
    await site.pass((await site.msUntil(next_step.due_at)) - site.margin);
    await Promise.all([deal.report(), site.pass(2 * site.margin)]);
    const { status } = await deal.sees({ status: expect.stringMatching(/PROBLEM_REPORTED|COMPLETED/) });
    if (status === 'COMPLETED') return expectPaidOut(deal);
    await deal.sees({ payout_status: 'FROZEN' });
    await deal.answer('refund');
    await expectAllBack(deal, 'REFUNDED');
  });

  test('that the seller does not answer refunds the buyer', async () => {
    const deal = await complained();
    await deal.letDeadlinePass('PROBLEM_REPORTED', site.windows.answerMs);
    await expectAllBack(deal, 'REFUNDED');
    expect(await site.ending('deal-problem-unanswered', `deal-${deal.id}`)).toBe('REFUNDED');
  });

  test.each(['accepted', 'left unanswered'])(
    'ends with a part refund that is %s, and the seller gets the rest',
    async (how) => {
      const deal = await complained();
      expect((await deal.answer('part_refund', { amount: 1_000 })).status).toBe(422);
      await deal.answer('part_refund', { amount: 300 });
      await (how === 'accepted'
        ? deal.buyer.post(`${deal.path}/problem/accept`)
        : deal.letDeadlinePass('PART_REFUND_OFFERED', site.windows.answerMs));
      await expectPaidOut(deal, 300_00);
      expect(await balancesOf(site, deal.id)).toMatchObject({ commission: -70_00 });
      await deal.bothSee({
        settlement: { status: 'PAID' },
        refunds: [{ amount: '300.00', status: 'completed' }],
      });
    },
  );

  test.each([
    ['refund', null, PRICE],
    ['refund', 250_00, 250_00],
    ['pay_seller', null, 0],
  ])("that is contested ends by the operator's %s of %s", async (action, amountPaise, toBuyer) => {
    const deal = await complained();
    await deal.answer('contest', { text: 'It left here whole.' });
    await deal.bothSee({ status: 'CONTESTED', next_step: { actor: 'operator' } });
    expect((await deal.rule(action, amountPaise)).status).toBe(200);
    await (toBuyer === PRICE ? expectAllBack(deal, 'REFUNDED') : expectPaidOut(deal, toBuyer));
    await deal.bothSee({ ending: { by: 'operator', text: expect.stringContaining('The photos show it.') } });
    expect((await deal.rule('pay_seller')).body.detail).toContain('This deal is over');
  });

  test('whose offer is turned down goes to the operator, whose silence refunds the buyer', async () => {
    const deal = await complained();
    await deal.answer('part_refund', { amount: 50 });
    await deal.buyer.post(`${deal.path}/problem/escalate`);
    await deal.letDeadlinePass('CONTESTED', site.windows.operatorMs);
    await expectAllBack(deal, 'REFUNDED');
    await site.ending('deal-contested', `deal-${deal.id}`);
  });

  test('with a parcel that has not come freezes the payout until it does', async () => {
    const deal = await paid();
    const awb = await deal.send(3);
    await deal.sees({ status: 'IN_TRANSIT' });
    expect((await deal.report('damaged')).status).toBe(409);
    await deal.report('not_received');
    await deal.sees({ payout_status: 'FROZEN', remedies: ['refund'] });
    await deal.move(awb, 2);
    await deal.sees({ status: 'DELIVERED', payout_status: 'HELD', problem: null });
    await deal.buyer.post(`${deal.path}/confirm`);
    await expectPaidOut(deal);
  });
});

describe('a return', () => {
  async function booked() {
    const deal = await complained();
    await deal.answer('return');
    const { problem } = await deal.sees({ status: 'RETURN_BOOKED' });
    return Object.assign(deal, { awb: problem.return_awb });
  }

  test('is refunded when it arrives, and not before', async () => {
    const deal = await booked();
    expect((await deal.rule('pay_seller')).status).toBe(409);
    await deal.move(deal.awb, 4);
    await deal.sees({ status: 'RETURN_IN_TRANSIT', refunds: [], payout_status: 'FROZEN' });
    await deal.move(deal.awb, 1);
    await expectAllBack(deal, 'SENT_BACK');
    expect(await site.ending('deal-sent-back', `deal-${deal.id}`)).toBe('SENT_BACK');
    expect(await deal.stock()).toMatchObject({ on_hand: 0 });
  });

  test('that the courier loses is refunded', async () => {
    const deal = await booked();
    await deal.move(deal.awb, 3);
    await deal.move(deal.awb, 1, 'lost');
    await expectAllBack(deal, 'REFUNDED');
  });

  test('that is never handed over is called off, and the seller is paid', async () => {
    const deal = await booked();
    await deal.letDeadlinePass('RETURN_BOOKED', site.windows.pickupMs);
    await expectPaidOut(deal);
    await deal.sees({ problem: { return_awb: null } });
  });

  test('that the buyer disputes is called off before the operator decides', async () => {
    const deal = await booked();
    await deal.buyer.post(`${deal.path}/problem/escalate`, { text: 'Nobody came.' });
    await deal.sees({ status: 'CONTESTED', problem: { return_awb: null } });
    await deal.rule('refund');
    await expectAllBack(deal, 'REFUNDED');
  });
});

describe('money taken back at Razorpay', () => {
  test('by a whole refund ends the deal and calls its pickup off', async () => {
    const deal = await paid();
    await deal.send(0);
    await deal.atGateway(`payments/${deal.paymentId}/refund`);
    await expectAllBack(deal, 'CANCELLED');
    await deal.bothSee({ refunds: [{ reason: 'dashboard' }] });
  });

  test('by a part refund is found with no webhook, and the rest waits for the operator', async () => {
    const deal = await delivered();
    await faults({ dropped_webhook: 1 });
    // The payout's own look, after the courier's charge, would find it first.
    await expect.poll(() => balancesOf(site, deal.id)).toMatchObject({ seller: 0 });
    await site.pass(site.margin);
    await deal.atGateway(`payments/${deal.paymentId}/refund`, { amount: 200_00 });
    expect((await site.reconcile()).changed).toContain(deal.id);
    await deal.buyer.post(`${deal.path}/confirm`);
    await deal.sees({ status: 'COMPLETED', payout_status: 'FROZEN', refunds: [{ status: 'completed' }] });
    await deal.rule('unfreeze');
    await expectPaidOut(deal, 200_00);
    expect((await site.reconcile()).changed).not.toContain(deal.id);
  });

  test('by a chargeback that nobody announced stops the release, until it is won', async () => {
    const deal = await delivered();
    await faults({ dropped_webhook: 1 });
    const dispute = await deal.dispute();
    await deal.buyer.post(`${deal.path}/confirm`);
    await deal.sees({ payout_status: 'FROZEN', chargebacks: [{ is_open: true }] });
    expect((await deal.books()).held).toBeGreaterThan(0);
    await deal.atGateway(`disputes/${dispute}/won`);
    await site.reconcile();
    await expectPaidOut(deal, 0, 'payout-chargeback-won');
  });

  test.each([
    ['chargeback', 'dispute', 0],
    ['part refund', 'refund', 200_00],
  ])('by a %s stops a release that was asked for before it', async (_, control, toBuyer) => {
    const deal = await delivered();
    const completed = await completeWithout(deal, ['deal', 'payout']);
    const move = nextPayoutMove(completed.deal);
    expect(move.kind).toBe('release');

    await faults({ dropped_webhook: 1 });
    const { id } = await deal.atGateway(`payments/${deal.paymentId}/${control}`, { amount: 200_00 });
    const payouts = payoutActivities(site.db, new RazorpayClient((await site.providers()).razorpay));
    await runActivity(() => payouts.movePayout(deal.id, move, Date.now(), 0));
    expect((await deal.books()).held).toBeGreaterThan(0);
    await deal.sees({ payout_status: 'FROZEN' });

    await (control === 'dispute' ? deal.atGateway(`disputes/${id}/won`) : deal.rule('unfreeze'));
    await site.reconcile();
    await expectPaidOut(deal, toBuyer);
  });

  test('by a chargeback after the release comes back from the seller, when their balance allows', async () => {
    const deal = await delivered();
    await deal.buyer.post(`${deal.path}/confirm`);
    await deal.reachBank();
    await faults({ seller_balance_short: true });
    await deal.atGateway(`disputes/${await deal.dispute()}/lost`);
    await deal.sees({
      payout_status: 'RELEASED',
      payout_text: expect.stringMatching(/owed back.*keep trying/),
    });
    await faults();
    await site.pass(HOUR_MS);
    await expectAllBack(deal, 'COMPLETED');
    await deal.sees({ payout_text: expect.stringMatching(/had been released to you.*taken back/) });
  });

  test('that a seller cannot pay back is written off by the operator, and the books still agree', async () => {
    const deal = await delivered();
    await deal.buyer.post(`${deal.path}/confirm`);
    await deal.reachBank();
    await faults({ seller_balance_short: true });
    await deal.rule('refund', 400_00);
    await operator.until(`/api/operator/deals/${deal.id}`, { needs: [{ kind: 'payout_delayed' }] });
    expect((await inboxOf(shop)).text).toContain('A refund of ₹400');
    await deal.rule('write_off');
    await site.pass(site.windows.listLagMs);
    await operator.until(`/api/operator/deals/${deal.id}`, { needs: [] });
    expect(await deal.square()).toMatchObject({ toBuyer: 400_00 });
  });

  test('by a chargeback takes the place of a refund, so the buyer is paid once', async () => {
    const deal = await complained();
    const dispute = await deal.dispute();
    await deal.sees({ chargebacks: [{ is_open: true }] });
    await deal.answer('refund');
    await deal.sees({ next_step: { text: expect.stringContaining('waits for the bank') } });
    const refund = site.temporal.workflow.getHandle(`refund-${deal.paymentId}`);
    await expect.poll(() => refund.describe()).toMatchObject({ status: { name: 'RUNNING' } });
    await deal.atGateway(`disputes/${dispute}/lost`);
    await expectAllBack(deal, 'REFUNDED');
    await site.pass(site.margin);
    expect(await site.ending('refund-charged-back', refund.workflowId)).toBe('CHARGED_BACK');
    expect((await deal.books()).toBuyer).toBe(PRICE);
  });
});

test('each side rates a completed deal once, and a seller who never sends an order is the less punctual for it', async () => {
  const seller = await openShop(site, randomUUID(), { max_drop_percent: 0 });
  const deal = await delivered(seller);
  const rate = async (party, stars) => (await party.post(`${deal.path}/rating`, { stars })).status;
  expect(await rate(deal.buyer, 5)).toBe(409);
  await deal.buyer.post(`${deal.path}/confirm`);
  expect([
    await rate(deal.buyer, 6),
    await rate(deal.buyer, 4),
    await rate(deal.buyer, 1),
    await rate(seller, 5),
  ]).toEqual([422, 200, 409, 200]);
  await seller.post(`${(await paid(seller)).path}/cancel`);

  const { reputations } = (await operator.get(`/api/reputations?ids=${deal.itemId},${deal.id}`)).body;
  expect(reputations).toEqual({ [deal.itemId]: { rating: 4, ratings: 1, completed: 1, on_time_share: 0.5 } });
  expect((await seller.get(`${deal.path}/buyer`)).body).toMatchObject({ rating: 5, completed: 1 });
});
