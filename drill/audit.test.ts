import { describe, expect, it } from 'vitest';
import { audit, isClean } from './audit.ts';

const at = (seconds) => new Date(seconds * 1000).toISOString();
const OPENING = [
  { event_type: 'DEAL_FOUND', at: at(0), expires_at: at(30) },
  { event_type: 'PAYMENT_AUTHORIZED', at: at(1), expires_at: at(16) },
  { event_type: 'PAYMENT_ORDER_CREATED', at: at(2), expires_at: at(17) },
];

const numbered = (events) => events.map((event, index) => ({ ...event, seq: index + 1 }));

function dealView(role, status, settlement, parcel = {}) {
  const buyersOwn = { order_id: null, link_id: null, link_url: null, last_failure: null };
  return structuredClone({
    role,
    status,
    amount: settlement.amount,
    awb: null,
    next_step: null,
    ending: status === 'PAID' ? null : { by: 'courier', at: at(17) },
    refunds: settlement.refunds,
    settlement: role === 'buyer' ? settlement : { ...settlement, ...buyersOwn },
    ...parcel,
  });
}

function deal(id, status, settlement, endings, chargedAtSeconds) {
  const events = numbered([...OPENING, ...endings.map((event_type) => ({ event_type, at: at(17) }))]);
  const common = { deal_id: id, status, amount: '500.00', order_id: `order_${id}`, refunds: [] };
  const view = { status, lines: [], settlement: { ...common, ...settlement } };
  return {
    story: 'a story',
    intendedStatus: status,
    resource: `negotiations/${id}`,
    heard: structuredClone(events.slice(0, 3)),
    orderIds: [`order_${id}`],
    linkIds: [],
    authorizedAtMs: 1_000,
    chargedAtMs: [chargedAtSeconds * 1000],
    wasToldPaid: false,
    error: null,
    calledOffBy: null,
    claimedPaise: 0,
    ledger: [],
    offers: 0,
    opened: 1,
    view,
    told: { buyer: dealView('buyer', status === 'PAID' ? 'PAID' : 'EXPIRED', view.settlement) },
    events,
  };
}

/** A deal that is paid by link, so that only the books name its order. */
function chat(id, status, settlement, endings) {
  const byLink = { ...settlement, payment_id: `pay_${id}`, order_id: null, link_id: `plink_${id}` };
  const made = deal(id, status, byLink, ['PAYMENT_VERIFIED', 'SHIPMENT_OPENED', ...endings], 3);
  made.view.seq = made.events.length;
  return {
    ...made,
    resource: `conversations/${id}`,
    orderIds: [],
    linkIds: [`plink_${id}`],
    wasToldPaid: true,
  };
}

function stream(resource, view) {
  const events = numbered([1, 2, 3].map((seconds) => ({ event_type: 'MOVED', at: at(seconds) })));
  return { resource, view: { ...view, seq: 3 }, events, heard: structuredClone(events.slice(0, 2)) };
}

function sale(id, chats, listingView, status) {
  const listing = stream(`listings/${id}`, listingView);
  const shipment = stream(`shipments/${id}`, { status, awb: `SBX${id}` });
  const order = {
    id,
    status,
    products: [{ name: `Phone ${id}` }],
    shipments: [{ awb: `SBX${id}` }],
    awb_data: { charges: { freight_charges: 60 } },
  };
  const parcel = { shipment_id: id, awb: `SBX${id}` };
  for (const role of ['buyer', 'seller'])
    chats[0].told[role] = dealView(
      role,
      status === 'DELIVERED' ? 'COMPLETED' : status,
      chats[0].view.settlement,
      parcel,
    );
  return {
    title: `Phone ${id}`,
    listed: 1,
    listing,
    chats,
    shipments: [shipment],
    shipment,
    chat: chats[0],
    order,
  };
}

/**
 * One deal paid in time, and one charged after its deadline and refunded.
 * One item delivered to the faster of two buyers, and one lost on the way and refunded.
 */
function soundBooks() {
  const paid = deal('a', 'PAID', { payment_id: 'pay_a' }, ['PAYMENT_VERIFIED'], 3);
  const refunded = { refunds: [{ payment_id: 'pay_b', amount: '500.00', status: 'completed' }] };
  const late = deal('b', 'REFUNDED', refunded, ['DEAL_EXPIRED', 'DEAL_REFUNDED'], 20);
  const noHold = stream('conversations/r', { status: 'NO_HOLD', lines: [], settlement: null });
  const rival = {
    ...deal('r', 'NO_HOLD', {}, [], 0),
    ...noHold,
    orderIds: [],
    told: { buyer: null, seller: null },
  };
  const sold = sale(
    's',
    [chat('s', 'PAID', {}, []), rival],
    { status: 'DELIVERED', held_by: 's' },
    'DELIVERED',
  );
  const undelivered = {
    refunds: [{ payment_id: 'pay_l', amount: '500.00', status: 'completed', reason: 'undelivered' }],
  };
  const repaid = chat('l', 'REFUNDED', undelivered, ['DEAL_REFUNDED']);
  const lost = sale('l', [repaid], { status: 'CANCELLED', held_by: null }, 'LOST');
  const lines = (balances) =>
    Object.entries(balances).map(([account, rupees]) => ({ account, amount: rupees }));
  paid.ledger = lines({ razorpay: '490.00', costs: '-490.00' });
  late.ledger = lines({ razorpay: '-10.00', costs: '10.00' });
  sold.chat.ledger = lines({ razorpay: '84.00', courier: '-60.00', commission: '-25.00', costs: '1.00' });
  lost.chat.ledger = lines({ razorpay: '-11.00', courier: '-60.00', costs: '71.00' });
  const transfer = { amount: 46_500, status: 'processed', fees: 100 };
  const amount = 50_000;
  const ids = ['a', 'b', 's', 'l'];
  return {
    paid,
    late,
    rival,
    sold,
    lost,
    deals: [paid, late, ...sold.chats, ...lost.chats],
    sales: [sold, lost],
    orders: ids.map((id) => ({ id: `order_${id}`, receipt: id, amount })),
    links: ['s', 'l'].map((id) => ({ id: `plink_${id}`, reference_id: id, order_id: `order_${id}` })),
    payments: ids.map((id) => ({
      id: `pay_${id}`,
      order_id: `order_${id}`,
      amount,
      fee: 1_000,
      captured: true,
    })),
    transfers: [
      {
        ...transfer,
        id: 'trf_s',
        source: 'pay_s',
        recipient: 'acc_s',
        amount_reversed: 6_000,
        on_hold: false,
      },
      {
        ...transfer,
        id: 'trf_l',
        source: 'pay_l',
        recipient: 'acc_l',
        amount_reversed: 46_500,
        on_hold: true,
      },
    ],
    disputes: [],
    courierReturns: [],
    refunds: ['l', 'b'].map((id) => ({
      id: `rfnd_${id}`,
      payment_id: `pay_${id}`,
      amount,
      status: 'processed',
    })),
    courierOrders: [sold.order, lost.order],
    catalogue: {
      imports: 2,
      isImporting: false,
      expected: { items: 9, price: '102.00' },
      found: { items: 9, prices: ['102.00', '102.00'] },
    },
    blows: [{ workflowId: 'a' }, { workflowId: null }],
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
    'was refunded though its parcel should arrive': ({ lost }) => (lost.chat.intendedStatus = 'PAID'),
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
    "skips a number in a listing's stream": ({ sold }) => (sold.listing.events[2].seq = 4),
    "skips a number in a shipment's stream": ({ sold }) => (sold.shipment.events[2].seq = 4),
    "is missing from the end of a chat's stream": ({ sold }) => sold.chat.events.pop(),
    "was sent twice on a shipment's socket": ({ sold }) => sold.shipment.heard.push(sold.shipment.heard[1]),
    'opens a second shipment': ({ sold }) => sold.chat.events.push({ ...sold.chat.events[4], seq: 6 }),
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
    'is surplus on a link and kept': ({ payments }) => payments.push({ ...payments[2], id: 'pay_again' }),
    'is kept for a lost parcel': ({ refunds }) => refunds.shift(),
    "was made on another link's order": ({ links }) => (links[0].order_id = 'order_l'),
  },
  'steps taken twice': {
    'is an offer': ({ sold }) => sold.chat.view.lines.push({ author: 'buyer' }),
    'opens a negotiation': ({ paid }) => (paid.opened = 2),
    'makes a listing': ({ sold }) => (sold.listed = 2),
  },
  'views at odds with each other': {
    'has another status': ({ sold }) => (sold.chat.told.seller.status = 'IN_TRANSIT'),
    'lacks the refund': ({ lost }) => lost.chat.told.seller.refunds.pop(),
    'names another party for the ending': ({ lost }) => (lost.chat.told.seller.ending.by = 'buyer'),
    'is hidden from the seller': ({ sold }) => (sold.chat.told.seller = null),
    'is hidden from the buyer': ({ paid }) => (paid.told.buyer = null),
    "differs from its negotiation's": ({ paid }) => (paid.told.buyer.settlement.status = 'EXPIRED'),
    "shows the seller the buyer's link": ({ sold }) => (sold.chat.told.seller.settlement.link_id = 'plink_s'),
    'still waits for a step': ({ paid }) => (paid.told.buyer.next_step = { text: 'Pay' }),
    'blames the party who did not ask': ({ late }) => {
      late.calledOffBy = 'seller';
      Object.assign(late.told.buyer, { status: 'DECLINED', ending: { by: 'buyer' } });
    },
  },
  'views at odds with the books': {
    'has another amount': ({ sold }) => (sold.chat.told.seller.amount = '499.00'),
    'calls a pending refund completed': ({ refunds }) => (refunds[0].status = 'pending'),
    'lacks a refund': ({ late }) => late.told.buyer.refunds.pop(),
    'is cancelled with the money kept': ({ sold }) => (sold.chat.told.buyer.status = 'CANCELLED'),
    'is delivered with the money gone': ({ lost }) => (lost.chat.told.buyer.status = 'COMPLETED'),
    'has an unknown airway bill': ({ sold }) => (sold.chat.told.buyer.awb = 'SBX0'),
  },
  'good payments refunded': {
    'came in time and was called late': ({ late }) => (late.chargedAtMs = [5_000]),
    'paid for a parcel that nobody cancelled': ({ lost }) => (lost.chat.told.buyer.status = 'CANCELLED'),
  },
  'items held after their deal': {
    'is held for a lost parcel': ({ lost }) => (lost.listing.view.held_by = 'l'),
  },
  'broken imports': {
    'never ended': ({ catalogue }) => (catalogue.isImporting = true),
    'lacks an item': ({ catalogue }) => (catalogue.found.items = 8),
    'left an earlier price': ({ catalogue }) => (catalogue.found.prices[1] = '101.00'),
  },
  'doubled transfers': {
    'is in the books': ({ transfers }) => transfers.push({ ...transfers[0], id: 'trf_again' }),
    'was reversed again': ({ transfers }) => transfers.push({ ...transfers[1], id: 'trf_again' }),
  },
  'sellers paid wrongly': {
    'is a paisa short': ({ transfers }) => (transfers[0].amount_reversed += 1),
    'is never paid': ({ transfers }) => (transfers[0].status = 'failed'),
    'is still held': ({ transfers }) => (transfers[0].on_hold = true),
    'keeps the money of a lost parcel': ({ transfers }) => (transfers[1].amount_reversed = 0),
    'keeps the money of a chargeback': ({ disputes }) =>
      disputes.push({ payment_id: 'pay_s', amount_deducted: 50_000 }),
    "is paid into another seller's account": ({ transfers }) => (transfers[0].recipient = 'acc_l'),
    'is simulated': ({ transfers }) =>
      transfers.push({ ...transfers[0], id: 'trf_a', source: 'pay_a', recipient: 'acc_a' }),
  },
  'ledgers at odds with the books': {
    "lacks a transfer's fee": ({ transfers }) => (transfers[0].fees += 1),
    'lacks a return': ({ courierReturns, sold }) => courierReturns.push(sold.order),
    'still owes the seller': ({ sold }) =>
      sold.chat.ledger.push({ account: 'seller', amount: '-0.01' }, { account: 'costs', amount: '0.01' }),
    'does not balance': ({ paid }) => paid.ledger.pop(),
  },
  'second links': {
    'is in the books': ({ links }) => links.push({ ...links[0], id: 'plink_again' }),
    'was given to the buyer': ({ sold }) => sold.chat.linkIds.push('plink_again'),
    'belongs to no deal': ({ links }) => links.push({ id: 'plink_c', reference_id: 'c' }),
  },
  'items sold twice': {
    'was held for both buyers': ({ rival }) => (rival.events = numbered(OPENING)),
    'is paid for and held for another': ({ sold }) => (sold.listing.view.held_by = 'r'),
    'is paid for and on sale again': ({ sold }) =>
      Object.assign(sold.listing.view, { status: 'WAITING_FOR_BUYER', held_by: null }),
  },
  'parcels booked twice': {
    'has two orders': ({ courierOrders, sold }) => courierOrders.push({ ...sold.order, id: 'again' }),
  },
  'unpaid parcels': {
    'was never paid for': ({ payments }) => (payments[2].captured = false),
    'was booked for a deal that never took its payment': ({ lost }) => lost.chat.events.splice(3, 1),
    'was refunded and is still to be collected': ({ lost }) => (lost.order.status = 'PICKUP SCHEDULED'),
    'was refunded and delivered': ({ lost }) => (lost.order.status = 'DELIVERED'),
    'belongs to no sale': ({ courierOrders, sold }) =>
      courierOrders.push({ ...sold.order, products: [{ name: 'Other' }] }),
  },
  'shipments at odds with the courier': {
    'never ended': ({ sold }) => (sold.shipment.view.status = 'IN_TRANSIT'),
    'has ended otherwise than its deal': ({ lost }) => (lost.chat.told.buyer.status = 'RETURNED'),
    'is delivered and still on its way': ({ sold }) => (sold.order.status = 'IN TRANSIT'),
    'has an airway bill that the courier never gave': ({ sold }) => (sold.shipment.view.awb = 'SBX0'),
  },
  'stuck listings': {
    'waits for the payment of a deal that has ended': ({ lost }) =>
      Object.assign(lost.listing.view, { status: 'AWAITING_PAYMENT', held_by: 'l' }),
    'is held for nobody': ({ lost }) => (lost.listing.view.status = 'DEAL_CONFIRMED'),
    'is still being sent after delivery': ({ sold }) => (sold.listing.view.status = 'SHIPPING'),
    'is gone': ({ sold }) => (sold.listing.view = null),
  },
  'reasons to doubt the drill': {
    'has struck no workflow': ({ blows }) => blows.shift(),
    'has most deals missing their windows': ({ deals, late }) => {
      late.intendedStatus = 'PAID';
      deals.push(late, late, late, late);
    },
    'has most sales missing their windows': ({ sold, late }) => {
      late.intendedStatus = 'PAID';
      sold.chats.push(late, late, late);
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

  it('accepts a second hold on an item once the first has ended', () => {
    const heldEarlier = ({ rival }) => {
      const earlier = [
        { event_type: 'DEAL_FOUND', at: at(-9) },
        { event_type: 'DEAL_DECLINED', at: at(-5) },
      ];
      rival.events = numbered(earlier);
    };
    expect(failedChecks(heldEarlier)).not.toContain('items sold twice');
  });

  describe.each(Object.entries(DOCTORINGS))('finds %s', (check, doctorings) => {
    it.each(Object.entries(doctorings))('when one %s', (_name, doctor) => {
      expect(failedChecks(doctor)).toContain(check);
    });
  });
});
