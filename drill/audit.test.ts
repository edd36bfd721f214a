import { describe, expect, it } from 'vitest';
import { audit, isClean } from './audit.ts';

const at = (seconds) => new Date(seconds * 1000).toISOString();
const OPENING = [
  { event_type: 'DEAL_FOUND', at: at(0), expires_at: at(30) },
  { event_type: 'PAYMENT_AUTHORIZED', at: at(1), expires_at: at(16) },
  { event_type: 'PAYMENT_ORDER_CREATED', at: at(2), expires_at: at(17) },
];

function deal(id, status, settlement, endings, chargedAtSeconds) {
  const events = [...OPENING, ...endings.map((event_type) => ({ event_type, at: at(17) }))].map(
    (event, index) => ({ ...event, seq: index + 1 }),
  );
  const common = { deal_id: id, status, amount: '500.00', order_id: `order_${id}`, refunds: [] };
  return {
    story: 'a story',
    intendedStatus: status,
    resource: `negotiations/${id}`,
    heard: structuredClone(events.slice(0, 3)),
    orderIds: [`order_${id}`],
    authorizedAtMs: 1_000,
    chargedAtMs: [chargedAtSeconds * 1000],
    wasToldPaid: false,
    error: null,
    view: { status, settlement: { ...common, ...settlement } },
    events,
  };
}

/** One deal paid in time, and one charged after its deadline and refunded. */
function soundBooks() {
  const paid = deal('a', 'PAID', { payment_id: 'pay_a' }, ['PAYMENT_VERIFIED'], 3);
  const refunded = { refunds: [{ payment_id: 'pay_b', status: 'completed' }] };
  const late = deal('b', 'REFUNDED', refunded, ['DEAL_EXPIRED', 'DEAL_REFUNDED'], 20);
  const amount = 50_000;
  return {
    paid,
    late,
    deals: [paid, late],
    orders: ['a', 'b'].map((id) => ({ id: `order_${id}`, receipt: id, amount })),
    payments: ['a', 'b'].map((id) => ({ id: `pay_${id}`, order_id: `order_${id}`, amount, captured: true })),
    refunds: [{ id: 'rfnd_b', payment_id: 'pay_b', amount, status: 'processed' }],
  };
}

function failedChecks(doctor) {
  const books = soundBooks();
  doctor(books);
  return audit(books).flatMap(({ check, findings }) => (findings.length > 0 ? [check] : []));
}

const DOCTORINGS = {
  'lost deals': {
    'the API no longer knows': ({ paid }) => (paid.view = null),
    'is still open': ({ paid }) => (paid.view.status = 'ORDER_CREATED'),
    'broke off': ({ paid }) => (paid.error = 'answered 500'),
    'was reported paid and then refunded': ({ late }) => (late.wasToldPaid = true),
    'expired though paid in time': ({ late }) =>
      Object.assign(late, { intendedStatus: 'PAID', chargedAtMs: [5_000] }),
    'expired though authorized in time': ({ late }) => {
      late.intendedStatus = 'PAID';
      late.events.splice(1, 2);
    },
    'expired before its deadline': ({ late }) => {
      late.intendedStatus = 'PAID';
      late.events[3].at = at(10);
    },
  },
  'second orders': {
    'is in the books': ({ orders }) => orders.push({ ...orders[0], id: 'order_again' }),
    'was given to the buyer': ({ paid }) => paid.orderIds.push('order_again'),
    'belongs to no deal': ({ orders }) => orders.push({ id: 'order_c', receipt: 'c' }),
  },
  'double refunds': {
    'is in the books': ({ refunds }) => refunds.push({ ...refunds[0], id: 'rfnd_again' }),
  },
  'gaps or repeats in events': {
    'skips a number': ({ paid }) => (paid.events[3].seq = 5),
    'was sent twice on the socket': ({ paid }) => paid.heard.push(paid.heard[2]),
    'verifies twice': ({ paid }) => paid.events.push({ ...paid.events[3], seq: 5 }),
    'lacks the ending': ({ paid }) => paid.events.pop(),
  },
  'unaccounted payments': {
    'was never refunded': ({ refunds }) => refunds.pop(),
    'was refunded in part': ({ refunds }) => (refunds[0].amount -= 1),
    'has only a failed refund': ({ refunds }) => (refunds[0].status = 'failed'),
    'is surplus and kept': ({ payments }) => payments.push({ ...payments[0], id: 'pay_again' }),
    'paid and went back': ({ refunds }) => refunds.push({ ...refunds[0], payment_id: 'pay_a' }),
    'is short': ({ payments }) => (payments[0].amount -= 1),
    'paid without a capture': ({ payments }) => (payments[0].captured = false),
    'went back unknown to its deal': ({ late }) => late.view.settlement.refunds.pop(),
  },
  'reasons to doubt the drill': {
    'has most deals missing their windows': ({ deals, late }) => {
      late.intendedStatus = 'PAID';
      deals.push(late);
    },
  },
};

describe('the auditor', () => {
  it('passes sound books', () => {
    expect(isClean(audit(soundBooks()))).toBe(true);
  });

  it('accepts the expiry of a deal whose buyer paid too late', () => {
    expect(failedChecks(({ late }) => (late.intendedStatus = 'PAID'))).toEqual([]);
  });

  describe.each(Object.entries(DOCTORINGS))('finds %s', (check, doctorings) => {
    it.each(Object.entries(doctorings))('when one %s', (_name, doctor) => {
      expect(failedChecks(doctor)).toContain(check);
    });
  });
});
