import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AMOUNT_PAISE, KNOWN, START_MS, struck } from '../../tests/support/deal-story.ts';
import { nextNews } from '../deal/aftermath.ts';
import { applyDealEvent } from '../deal/deal.ts';
import { decide } from '../deal/decide.ts';
import { givenBackPaise, openChargeback, refundedPaise, refundOf, sumPaise } from '../deal/money.ts';
import { RULINGS, stepForRuling } from '../deal/operator.ts';
import { nextPayoutMove, payoutStatus, transferredPaise } from '../deal/payout.ts';
import {
  toAcceptOffer,
  toAnswerProblem,
  toConfirm,
  toEscalate,
  toReportProblem,
} from '../deal/problem-requests.ts';
import { REMEDIES } from '../deal/problem-schemas.ts';
import { toCancel } from '../deal/requests.ts';
import { dealViewSchema } from '../deal/schemas.ts';
import { DEAL_STATUSES } from '../deal/states.ts';
import { dealView } from '../deal/view.ts';
import { isoTime } from '../events.ts';
import { toPaise, toRupees } from '../money.ts';
import { DAY_MS } from '../time.ts';
import { DEFAULT_WINDOWS } from '../windows.ts';
import { entryBetween, sharePaise } from './postings.ts';
import { DEFAULT_TARIFF, financialYearStart, ratesFor } from './rates.ts';
import { estimateStatement, statementOf } from './statement.ts';

const LATER = isoTime(START_MS + DAY_MS);
const RATES = { commission_percent: 7.5, gst_percent: 18, tcs_percent: 0.5, tds_percent: 0.1 };
const WORDS = { text: 'So it is.', photo_ids: [] };

/** A paid deal, its books, and a Razorpay that does as it is asked. */
class World {
  record = struck();
  balances = {};
  razorpay = { refundedPaise: 0, chargebacks: [], transfers: [] };

  constructor(stages) {
    const deadlines = { slot_by: LATER, pickup_by: LATER, deliver_by: LATER };
    this.step('PAYMENT_AUTHORIZED', { expires_at: LATER });
    this.step('PAYMENT_VERIFIED', { payment_id: 'pay' });
    this.step('CHARGES_SET', { charges: { gateway_fee: '11.80', ...RATES } });
    this.step('SHIPMENT_OPENED', { shipment_id: 'parcel', ...deadlines });
    this.step('PICKUP_CHOSEN', { pickup_id: 'pickup', slot_id: '2027-03-02-09' });
    this.step('PICKUP_BOOKED', { awb: 'out', courier_name: null, charge: '65.00' });
    for (const stage of stages) this.step(stage, { expires_at: LATER });
  }

  get deal() {
    return this.record.deal;
  }

  step(event_type, facts = {}) {
    this.take({ event_type, by: 'underbid', ...facts });
  }

  take(step) {
    if (!step?.event_type) return;
    for (const event of decide(this.deal, this.record.events, step, START_MS).events ?? []) {
      const deal = applyDealEvent(this.deal, event);
      const lines = entryBetween(this.deal, deal);
      assert.equal(
        sumPaise(lines, (line) => line.amountPaise),
        0,
      );
      for (const { account, amountPaise } of lines)
        this.balances[account] = (this.balances[account] ?? 0) + amountPaise;
      this.record = { ...this.record, deal, events: [...this.record.events, event] };
    }
  }

  ask(by, ask) {
    this.take(
      ask({ ...this.record, by, requestId: 'request', nowMs: START_MS, windows: DEFAULT_WINDOWS })?.step,
    );
  }

  look() {
    for (let news = 0, step; (step = nextNews(this.deal, this.razorpay)); news++) {
      assert.ok(news < 10, 'the news never ends');
      this.take(step);
    }
  }

  movePayout() {
    this.look();
    const move = nextPayoutMove(this.deal);
    const { transfers, chargebacks } = this.razorpay;
    const made = transfers.find(({ transfer_id }) => transfer_id === move?.transferId);
    const mayRelease =
      this.deal.status === 'COMPLETED' && !this.deal.isFrozen && !openChargeback({ chargebacks });
    assert.ok(move?.kind !== 'release' || mayRelease, 'it is released too soon');
    if (move?.kind === 'release') made.state = 'RELEASED';
    if (move?.kind === 'reverse') made.reversed = toRupees(toPaise(made.reversed) + move.paise);
    if (move?.kind === 'transfer')
      transfers.push({
        transfer_id: `trf${transfers.length}`,
        state: 'HELD',
        amount: toRupees(move.paise),
        reversed: '0.00',
        fee: '1.00',
      });
    this.look();
  }

  payRefund() {
    this.look();
    const owed = refundOf(this.deal, 'pay');
    if (!owed || openChargeback(this.deal)) return;
    const taken = sumPaise(this.razorpay.chargebacks, ({ state, amount }) =>
      state === 'LOST' ? toPaise(amount) : 0,
    );
    const isOurs = refundedPaise(this.deal) > this.razorpay.refundedPaise;
    assert.ok(!isOurs || refundedPaise(this.deal) + taken <= AMOUNT_PAISE, 'the buyer is paid twice');
    this.razorpay.refundedPaise = refundedPaise(this.deal);
    const { at: _at, ...refund } = owed;
    this.step('REFUND_COMPLETED', { refund: { ...refund, status: 'completed' } });
  }

  dispute(state, paise) {
    const [
      known = { dispute_id: 'disp', amount: toRupees(paise), respond_by: null, is_ours_to_refund: false },
    ] = this.razorpay.chargebacks;
    if (known.state !== 'LOST') this.razorpay.chargebacks = [{ ...known, state }];
  }
}

const MOVES = [
  (world) => world.ask('buyer', toConfirm),
  (world) => world.ask('buyer', toCancel),
  ...['damaged', 'damaged', 'not_received'].map(
    (reason) => (world) => world.ask('buyer', toReportProblem({ reason, ...WORDS })),
  ),
  ...[...REMEDIES, 'return'].map(
    (remedy) => (world, amount) => world.ask('seller', toAnswerProblem({ remedy, amount, ...WORDS })),
  ),
  (world) => world.ask('buyer', toAcceptOffer),
  (world) => world.ask('buyer', toEscalate(WORDS)),
  ...RULINGS.map(
    (action) => (world, amountPaise) =>
      world.take(stepForRuling(world.deal, { action, amountPaise, note: 'Why.' })),
  ),
  (world) =>
    world.step('RETURN_BOOKED', { awb: 'back', courier_name: null, charge: '70.00', expires_at: LATER }),
  (world) => world.step('RETURN_PICKED_UP', { expires_at: LATER }),
  (world) => world.step('SENT_BACK'),
  (world) => world.step('DELIVERED', { expires_at: LATER }),
  (world, paise) =>
    (world.razorpay.refundedPaise = Math.min(AMOUNT_PAISE, world.razorpay.refundedPaise + paise)),
  (world, paise) => world.dispute(['OPENED', 'WON', 'LOST'][(paise / 100) % 3], paise),
  (world) => world.movePayout(),
  (world) => world.movePayout(),
  (world) => world.payRefund(),
];

const amounts = fc.oneof(
  fc.constant(AMOUNT_PAISE),
  fc.integer({ min: 1, max: 500 }).map((rupees) => rupees * 100),
);
const stories = fc.array(fc.tuple(fc.constantFrom(...MOVES), amounts), {
  minLength: 5,
  maxLength: 25,
  size: 'max',
});
const starts = fc.constantFrom(
  [],
  ['IN_TRANSIT'],
  ['DELIVERED'],
  ['DELIVERED', 'reported'],
  ['DELIVERED', 'reported', 'asked back'],
);

test('in any order of problems, rulings, refunds and chargebacks, the books balance and everyone is paid what they are owed, once', () => {
  const reached = new Set();
  fc.assert(
    fc.property(starts, stories, (stages, story) => {
      const world = new World(stages.slice(0, 1));
      if (stages.length > 1) world.ask('buyer', toReportProblem({ reason: 'damaged', ...WORDS }));
      if (stages.length > 2) world.ask('seller', toAnswerProblem({ remedy: 'return', ...WORDS }));
      for (const [move, paise] of story) {
        move(world, paise);
        const { deal, balances } = world;
        reached.add(deal.status).add(payoutStatus(deal));
        expect(sharePaise(deal) - transferredPaise(deal) + balances.seller).toBe(0);
        expect(sharePaise(deal)).toBeLessThanOrEqual(AMOUNT_PAISE - givenBackPaise(deal));
      }

      world.dispute('WON', AMOUNT_PAISE);
      world.payRefund();
      world.take(stepForRuling(world.deal, { action: 'unfreeze', note: '' }));
      for (const _move of [1, 2, 3]) world.movePayout();
      const { deal, balances, record } = world;
      const { lines, net } = statementOf(deal);
      expect([sumPaise(lines, ({ amount }) => toPaise(amount)), toPaise(net)]).toEqual([
        sharePaise(deal),
        sharePaise(deal),
      ]);
      expect(balances.buyer).toBe(0);
      // Razorpay moves nothing under a rupee, and a share is not transferred while a problem stands.
      expect(deal.ending ? Math.abs(balances.seller) : balances.seller).toBeLessThan(100);
      const [buyer, seller] = ['buyer', 'seller'].map((role) =>
        dealViewSchema.parse(dealView(record, KNOWN, role, START_MS)),
      );
      expect([buyer.label, buyer.next_step?.actor]).toEqual([seller.label, seller.next_step?.actor]);
      expect(JSON.stringify(buyer)).not.toMatch(/statement|payout|your share|undefined/i);
    }),
    { seed: 15, numRuns: 400 },
  );
  const afterDelivery = DEAL_STATUSES.slice(DEAL_STATUSES.indexOf('PROBLEM_REPORTED'));
  expect(
    [...afterDelivery, 'HELD', 'FROZEN', 'RELEASED', 'REVERSED'].filter((each) => !reached.has(each)),
  ).toEqual([]);
});

test("a registered shop's statement takes TCS and TDS on the value before GST, and gives back a refund's part of them", () => {
  const world = new World(['DELIVERED']);
  const amountsOf = ({ lines, net }) => [...lines.map(({ amount }) => amount), net];
  // ₹500 with 18% GST in it is a value of ₹423.72.
  expect(amountsOf(statementOf(world.deal))).toEqual([
    '500.00',
    '-11.80',
    '-65.00',
    '-37.50',
    '-2.12',
    '-0.42',
    '383.16',
  ]);
  world.take(stepForRuling(world.deal, { action: 'refund', amountPaise: 250_00, note: '' }));
  expect(amountsOf(statementOf(world.deal))).toEqual([
    '500.00',
    '-250.00',
    '-11.80',
    '-65.00',
    '-18.75',
    '-1.06',
    '-0.21',
    '153.18',
  ]);
});

test.each([
  [{ gstPercent: null, isIndividual: true, soldPaise: 5_00_000_00 }, 0, 0],
  [{ gstPercent: null, isIndividual: true, soldPaise: 5_00_000_01 }, 0, 0.1],
  [{ gstPercent: 18, isIndividual: false, soldPaise: 100 }, 0.5, 0.1],
])('a seller like %j bears TCS of %d%% and TDS of %d%%', (taxpayer, tcs_percent, tds_percent) => {
  expect(ratesFor(DEFAULT_TARIFF, taxpayer)).toMatchObject({ tcs_percent, tds_percent });
});

test('the financial year turns at midnight in India', () => {
  const yearOf = (time) => financialYearStart(Date.parse(`${time}+05:30`)).toISOString();
  expect([yearOf('2027-03-31T23:59'), yearOf('2027-04-01T00:00')]).toEqual([
    '2026-03-31T18:30:00.000Z',
    '2027-03-31T18:30:00.000Z',
  ]);
});

test('an estimate never shows a seller in debt', () => {
  expect(estimateStatement(20_00, KNOWN.pickup.parcel, RATES).net).toBe('0.00');
});

test("the operator's refund stands though the courier collects first, and a lost report of fraud is refunded by us", () => {
  const outrun = new World([]);
  outrun.take(stepForRuling(outrun.deal, { action: 'refund', amountPaise: null, note: 'Why.' }));
  outrun.step('PICKED_UP');
  const fraud = new World(['DELIVERED']);
  fraud.razorpay.chargebacks = [
    { dispute_id: 'disp', state: 'LOST', amount: '500.00', is_ours_to_refund: true },
  ];
  fraud.look();
  for (const { deal } of [outrun, fraud])
    expect(deal).toMatchObject({ status: 'REFUNDED', refunds: [{ amount: '500.00', status: 'started' }] });
});
