// Any order of events that people, providers and clocks could bring to a deal, possible or not.
import fc from 'fast-check';
import { expect } from 'vitest';
import { foldDeal, isOpen } from '../../shared/deal/deal.ts';
import { cancelStep } from '../../shared/deal/decide.ts';
import { STAGES } from '../../shared/deal/events.ts';
import { USUAL_PARCELS } from '../../shared/deal/parcels.ts';
import { stepForPayment } from '../../shared/deal/payments.ts';
import { dealViewSchema } from '../../shared/deal/schemas.ts';
import { allows, STATES } from '../../shared/deal/states.ts';
import { redactFor } from '../../shared/deal/summaries.ts';
import { stepAfterUndo } from '../../shared/deal/tracking.ts';
import { dealView } from '../../shared/deal/view.ts';
import { isoTime } from '../../shared/events.ts';
import { toPaise } from '../../shared/money.ts';
import { DAY_MS } from '../../shared/time.ts';
import { HOME, WORKSHOP } from './selling.ts';

export const START_MS = Date.parse('2027-03-01T10:00:00Z');
export const AMOUNT_PAISE = 500_00;
const LATER = isoTime(START_MS + DAY_MS);

export const GOODS = {
  title: 'Kettle',
  description: '',
  sku: 'K',
  photoId: null,
  condition: null,
  defects: [],
  parcel: USUAL_PARCELS.other,
};
export const KNOWN = {
  address: HOME,
  triedAddress: HOME,
  pickup: { address: WORKSHOP, parcel: USUAL_PARCELS.other, ewaybillNo: null },
  savedPickupAddress: WORKSHOP,
  sanction: null,
  messages: [],
  remarks: [],
};

export function openingOf(handling) {
  return {
    event_type: handling === 'in_person' ? 'HANDOVER_REQUESTED' : 'DEAL_FOUND',
    by: 'buyer',
    amount: '500.00',
    expires_at: LATER,
  };
}

export function struck(handling = 'courier', deliveryDays = null) {
  const contract = {
    id: 'deal',
    negotiationId: null,
    conversationId: null,
    listingId: null,
    handling,
    isDemo: false,
    buyerName: 'Buyer 1',
    sellerName: 'The seller',
    buyerPhone: null,
    sellerPhone: null,
    goods: GOODS,
    quantity: 1,
    amountPaise: AMOUNT_PAISE,
    promises: { deliveryDays, warrantyMonths: null, addons: [] },
  };
  const events = [{ ...openingOf(handling), deal_id: 'deal', at: isoTime(START_MS) }];
  return { contract, events, deal: foldDeal(contract, events) };
}

function candidates(deal) {
  const step = (event_type, by, facts = {}) => ({ event_type, by, ...facts });
  const payments = [1, 2, 3].map((number) => ({
    id: `pay_${deal.id}_${number}`,
    amountPaise: number === 3 ? 100 : AMOUNT_PAISE,
    feePaise: 11_80,
    refundedPaise: 0,
    currency: 'INR',
    failure: 'SECRET: no funds',
  }));
  const pickup = { pickup_id: `pickup-${deal.seq}`, slot_id: '2027-03-02-09' };
  return [
    step('ADDRESS_GIVEN', 'buyer', { address_id: 'address' }),
    step('ADDRESS_ACCEPTED', 'courier', { address_id: 'address' }),
    step('ADDRESS_NOTED', 'courier', { problem: 'SECRET: not served' }),
    step('PAYMENT_AUTHORIZED', 'underbid', { expires_at: LATER }),
    step('PAYMENT_LINK_CREATED', 'razorpay', {
      link_id: 'SECRET',
      link_url: 'https://SECRET',
      expires_at: LATER,
    }),
    step('PAYMENTS_STOPPED', 'underbid'),
    step('PAYMENTS_RESUMED', 'razorpay', { expires_at: LATER }),
    step('PAYMENT_REPORTED', 'underbid', { payment_id: payments[0].id }),
    ...payments.flatMap((payment) =>
      ['captured', 'failed'].map((status) => stepForPayment(deal, { ...payment, status })),
    ),
    ...deal.refunds.flatMap(({ at: _at, ...refund }) =>
      ['started', 'completed', 'failed'].map((status) =>
        step(`REFUND_${status.toUpperCase()}`, 'underbid', { refund: { ...refund, status } }),
      ),
    ),
    ...['buyer', 'seller'].flatMap((by) => [
      step('HANDOVER_CONFIRMED', by, { expires_at: LATER }),
      step('HANDOVER_COMPLETED', by),
      step('PICKUP_CHOSEN', by, pickup),
    ]),
    step('SHIPMENT_OPENED', 'underbid', {
      shipment_id: deal.id,
      slot_by: LATER,
      pickup_by: LATER,
      deliver_by: LATER,
    }),
    step('PICKUP_CHANGE_ASKED', 'seller', pickup),
    step('PICKUP_BOOKED', 'courier', { awb: `${deal.id}/${deal.seq}`, courier_name: null }),
    step('PICKUP_REFUSED', 'courier', { problem: 'PRIVATE: not collected there' }),
    step('PICKUP_CHANGE_REFUSED', 'courier', { problem: 'PRIVATE: not collected there' }),
    ...STAGES.map((stage) => step(stage, 'courier', stage === 'DELIVERED' ? { expires_at: LATER } : {})),
    ...['PAYMENT_PROVIDER_DELAYED', 'COURIER_DELAYED', 'OPERATOR_ALERTED'].map((type) =>
      step(type, 'underbid'),
    ),
    ...['razorpay', 'courier'].map((by) => step('PROVIDER_ANSWERED', by)),
    ...['buyer', 'seller', 'operator'].map((by) => cancelStep(deal, by)),
    step('DEAL_EXPIRED', 'deadline', { cause: 'Time ran out.' }),
    stepAfterUndo(deal, 'deadline'),
  ].filter(Boolean);
}

export const stories = fc.array(
  fc.record({ mood: fc.constantFrom('any', 'allowed', 'onward', 'onward'), pick: fc.nat(997) }),
  { minLength: 10, maxLength: 40, size: 'max' },
);

/** Half of the moves push the deal on, or few stories would get as far as a parcel. */
export function nextMove(deal, { mood, pick }) {
  const all = candidates(deal);
  const allowed = all.filter((step) => allows(deal.status, step.event_type));
  const onward = allowed.filter((step) =>
    /AUTHORIZED|CREATED|VERIFIED|OPENED|CHOSEN|BOOKED|PICKED_UP|HANDOVER|COMPLETED/.test(step.event_type),
  );
  const pool = [{ onward, allowed, any: all }[mood], allowed, all].find((steps) => steps.length > 0);
  return pool[pick % pool.length];
}

/** `captured` is what Razorpay took, by payment id. Returns the two views. */
export function expectViewsToAgree(record, captured, nowMs) {
  const [buyer, seller] = ['buyer', 'seller'].map((role) => dealView(record, KNOWN, role, nowMs));
  const shared = ({
    status,
    label,
    tone,
    amount,
    awb,
    can_cancel,
    ending,
    next_step,
    refunds,
    settlement,
  }) => ({
    status,
    label,
    tone,
    amount,
    awb,
    can_cancel,
    ending: [ending?.by, ending?.at],
    next: [next_step?.actor, next_step?.action, next_step?.due_at],
    refunds: refunds.map(({ text: _text, ...refund }) => refund),
    money: [settlement?.status, settlement?.payment_id],
  });
  expect(shared(seller)).toEqual(shared(buyer));
  expect([buyer, seller].map((view) => dealViewSchema.safeParse(view).error)).toEqual([undefined, undefined]);
  const streamFor = (role) =>
    record.events.map((event, index) => redactFor(role, { seq: index + 1, ...event }));
  expect(JSON.stringify([seller, streamFor('seller')])).not.toContain('SECRET');
  expect(JSON.stringify([buyer, streamFor('buyer')])).not.toContain('PRIVATE');

  // Every rupee taken pays for goods that are coming or have come, or is shown as going back.
  const isUndone = STATES[buyer.status].end === 'undone';
  const kept = isUndone || !buyer.settlement?.payment_id ? [] : [[buyer.settlement.payment_id, AMOUNT_PAISE]];
  const shown = [...kept, ...buyer.refunds.map((refund) => [refund.payment_id, toPaise(refund.amount)])];
  expect([shown.length, new Map(shown)]).toEqual([captured.size, captured]);

  const isAllBack =
    isUndone && captured.size > 0 && buyer.refunds.every((refund) => refund.status === 'completed');
  expect([buyer.label.endsWith('refunded'), buyer.settlement?.status === 'REFUNDED']).toEqual([
    isAllBack,
    isAllBack && buyer.settlement !== null,
  ]);
  expect(buyer.next_step !== null).toBe(
    isOpen(record.deal) || buyer.refunds.some((refund) => refund.status !== 'completed'),
  );
  expect(buyer.ending?.text ?? 'open').not.toBe('');
  expect(buyer.next_step?.action === 'pay' && record.deal.reportedPaymentId !== null).toBe(false);
  return { buyer, seller };
}

export function noteCaptured(captured, step) {
  if (step.event_type === 'PAYMENT_VERIFIED') captured.set(step.payment_id, AMOUNT_PAISE);
  if (step.refund) captured.set(step.refund.payment_id, toPaise(step.refund.amount));
}
