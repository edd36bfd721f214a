// One deal as one party sees it. Pages, lists and MCP show these, and work nothing out for themselves.
import type { Address } from '../address.ts';
import { toRupees } from '../money.ts';
import { photoView } from '../listing/photos.ts';
import { cautionFor, whyMessagesAreClosed, type Sanction } from '../moderation/sanctions.ts';
import { maskContacts } from '../reader/contacts.ts';
import { explainRisk } from '../reader/trick-words.ts';
import type { Risk, Trick } from '../reader/types.ts';
import type { Contract } from './contract.ts';
import { isOpen, isOverdue, isRefunded, maySeeContacts, type Deal } from './deal.ts';
import { canCancel } from './decide.ts';
import type { DealEvent, Party, RefundNews } from './events.ts';
import { nextStep } from './next-step.ts';
import { EWAYBILL_ABOVE_PAISE, parcelFacts } from './parcel-facts.ts';
import type { Parcel, ShipmentView } from './parcel-schemas.ts';
import type { DealCard, DealView } from './schemas.ts';
import { pickupSlots, promisedDate, slotOf } from './slots.ts';
import { allows, STATES } from './states.ts';
import { parcelMoves, settlementOf } from './summaries.ts';
import { describeEvent } from './words.ts';
import { statementOf } from '../ledger/statement.ts';
import { chargedBackPaise, keptPaise, openChargeback, refundedPaise } from './money.ts';
import { describeChargeback, describePayout, describeRefund } from './money-words.ts';
import { payoutStatus } from './payout.ts';
import { problemFor, type Remark } from './problem-view.ts';

export interface DealRecord {
  contract: Contract & { buyerPhone: string | null; sellerPhone: string | null };
  events: DealEvent[];
  deal: Deal;
}

/** The personal data that a deal's events name by id, and what else they do not hold. */
export interface Particulars {
  address: Address | null;
  triedAddress: Address | null;
  pickup: { address: Address; parcel: Parcel; ewaybillNo: string | null } | null;
  savedPickupAddress: Address | null;
  messages: { id: string; text: string; risk: Risk; tricks: Trick[] }[];
  remarks: Remark[];
  sanction: Sanction | null;
}

function standingOf(deal: Deal): Pick<DealCard, 'label' | 'tone'> {
  const { label, end } = STATES[deal.status];
  const hasRefund = (status: RefundNews['status']): boolean =>
    deal.refunds.some((refund) => refund.status === status);
  if (openChargeback(deal)) return { label: `${label}, chargeback open`, tone: 'trouble' };
  if (chargedBackPaise(deal) > 0)
    return {
      label: `${label}, ${keptPaise(deal) > 0 ? 'partly ' : ''}charged back`,
      tone: end ? 'ended' : 'open',
    };
  if (end === 'undone' || (end && refundedPaise(deal) > 0)) {
    if (hasRefund('failed')) return { label: `${label}, refund delayed`, tone: 'trouble' };
    if (hasRefund('started')) return { label: `${label}, refund on its way`, tone: 'open' };
    if (isRefunded(deal)) return { label: `${label}, refunded`, tone: 'ended' };
    return end === 'kept' ? { label: `${label}, part refund paid`, tone: 'good' } : { label, tone: 'ended' };
  }
  const isWell = !isOpen(deal) || deal.status === 'DELIVERED';
  const tone = deal.needsOperator || (deal.problem && !end) ? 'trouble' : isWell ? 'good' : 'open';
  if (deal.cancelAskedBy) return { label: 'Cancelling', tone };
  if (deal.arePaymentsStopped && isOpen(deal)) return { label: 'Payments are stopped', tone };
  const isConfirming =
    deal.status === 'ORDER_CREATED' && (deal.reportedPaymentId ?? deal.silentSince.razorpay);
  if (isConfirming) return { label: 'Checking the payment', tone };
  return { label: deal.needsOperator ? 'Waiting for the courier to answer' : label, tone };
}

export function dealCard({ contract, events, deal }: DealRecord, role: Party, nowMs: number): DealCard {
  const { goods, promises } = contract;
  const { ending } = deal;
  return {
    deal_id: deal.id,
    role,
    status: deal.status,
    ...standingOf(deal),
    handling: deal.handling,
    title: goods.title,
    sku: goods.sku,
    thumbnail_url: goods.photoId && photoView(goods.photoId).thumbnail_url,
    quantity: contract.quantity,
    amount: toRupees(deal.amountPaise),
    delivery_days: promises.deliveryDays,
    promised_date: promisedDate(contract, deal),
    warranty_months: promises.warrantyMonths,
    addons: promises.addons,
    other_party: role === 'buyer' ? contract.sellerName : contract.buyerName,
    is_demo: contract.isDemo,
    negotiation_id: role === 'buyer' ? deal.negotiationId : null,
    conversation_id: deal.conversationId,
    listing_id: deal.listingId,
    shipment_id: deal.shipment?.id ?? null,
    created_at: events[0]?.at ?? '',
    next_step: nextStep(deal, role, nowMs),
    ending: ending && { by: ending.by, at: ending.at, text: describeEvent(ending, deal, role) ?? '' },
    refunds: deal.refunds.map((refund) => ({ ...refund, text: describeRefund(refund, role) })),
    ...(role === 'seller' && { payout_status: payoutStatus(deal) }),
  };
}

/** The other person's, for a hand-over. */
export function contactFor({ contract, deal }: DealRecord, role: Party): DealView['contact'] {
  const [name, phone] =
    role === 'buyer'
      ? [contract.sellerName, contract.sellerPhone]
      : [contract.buyerName, contract.buyerPhone];
  return phone !== null && maySeeContacts(deal) ? { name, phone } : null;
}

function messagesFor(
  { events, deal }: DealRecord,
  { messages }: Particulars,
  role: Party,
): DealView['messages'] {
  const byId = new Map(messages.map((message) => [message.id, message]));
  return events.flatMap((event) => {
    const message = event.event_type === 'MESSAGE_SENT' && byId.get(event.message_id);
    if (!message) return [];
    const author = event.by === 'seller' ? 'seller' : 'buyer';
    const passedOn = maySeeContacts(deal) ? message.text : maskContacts(message.text);
    const text = author === role ? message.text : passedOn;
    const warnings = role === 'seller' && message.risk !== 'none' ? explainRisk(message.tricks) : [];
    return {
      message_id: message.id,
      at: event.at,
      author,
      text,
      is_masked: passedOn !== message.text,
      warnings,
    };
  });
}

function pickupFor(
  { contract, deal }: DealRecord,
  known: Particulars,
  nowMs: number,
): NonNullable<DealView['pickup']> {
  return {
    slots: pickupSlots(contract, deal, nowMs),
    address: known.pickup?.address ?? known.savedPickupAddress,
    parcel: known.pickup?.parcel ?? contract.goods.parcel,
    asks_ewaybill: deal.amountPaise > EWAYBILL_ABOVE_PAISE,
    ewaybill_no: known.pickup?.ewaybillNo ?? null,
    problem: deal.pickupProblem,
  };
}

export function dealView(record: DealRecord, known: Particulars, role: Party, nowMs: number): DealView {
  const { contract, events, deal } = record;
  const card = dealCard(record, role, nowMs);
  const isBuyer = role === 'buyer';
  const pickup = deal.status === 'AWAITING_SLOT' ? null : deal.pickup;
  const isInTime = !isOverdue(deal, nowMs) && !deal.cancelAskedBy;
  return {
    ...card,
    description: contract.goods.description,
    photo_url: contract.goods.photoId && photoView(contract.goods.photoId).url,
    condition: contract.goods.condition,
    defects: contract.goods.defects,
    seller_gstin: contract.tax?.gstin ?? null,
    settlement: settlementOf(deal, role),
    delivery_address: isBuyer || deal.payment ? known.address : null,
    tried_address: isBuyer && (deal.newAddressId ?? deal.addressProblem) ? known.triedAddress : null,
    is_checking_address: isBuyer && deal.newAddressId !== null,
    contact: contactFor(record, role),
    pickup: !isBuyer && deal.shipment ? pickupFor(record, known, nowMs) : null,
    pickup_slot: pickup && slotOf(pickup.slotId),
    awb: deal.booking?.awb ?? null,
    courier_name: deal.booking?.courierName ?? null,
    ...problemFor(record, known.remarks, role, nowMs),
    chargebacks: deal.chargebacks.map((each) => ({
      dispute_id: each.dispute_id,
      is_open: each.state === 'OPENED',
      text: describeChargeback(each, role),
    })),
    ...(!isBuyer && { statement: statementOf(deal), payout_text: describePayout(deal) }),
    ...parcelFacts(deal, events, role),
    can_rate: allows(deal.status, 'RATED') && deal.stars[role] === undefined,
    stars_given: deal.stars[role] ?? null,
    can_cancel: canCancel(deal),
    can_change_address:
      isBuyer && isInTime && deal.addressId !== null && allows(deal.status, 'ADDRESS_GIVEN'),
    can_change_pickup: !isBuyer && isInTime && allows(deal.status, 'PICKUP_CHANGE_ASKED'),
    can_write: deal.handling !== 'simulated' && whyMessagesAreClosed(deal, known.sanction) === null,
    caution: isBuyer ? cautionFor(deal, known.sanction) : null,
    timeline: events.flatMap((event, index) => {
      const text = event.event_type === 'MESSAGE_SENT' ? null : describeEvent(event, deal, role);
      return text === null ? [] : { seq: index + 1, at: event.at, text };
    }),
    messages: messagesFor(record, known, role),
    seq: deal.seq,
  };
}

/** Null until the deal has a parcel. */
export function shipmentView(
  record: DealRecord,
  known: Particulars,
  role: Party,
  nowMs: number,
): Omit<ShipmentView, 'seq'> | null {
  const view = dealView(record, known, role, nowMs);
  const { deal_id, shipment_id, title, amount, awb, courier_name, can_cancel, delivery_address } = view;
  if (shipment_id === null || delivery_address === null) return null;
  const { slots, parcel } = pickupFor(record, known, nowMs);
  const { dueAt, cancelAskedBy, silentSince } = record.deal;
  const history = parcelMoves(record.events);
  const status = history.at(-1)?.status ?? 'AWAITING_SLOT';
  return {
    shipment_id,
    deal_id,
    role,
    title,
    amount,
    status,
    awb,
    courier_name,
    can_cancel,
    delivery_address,
    slots,
    parcel,
    history,
    ...parcelFacts(record.deal, record.events, role),
    slot_id: view.pickup_slot?.slot_id ?? null,
    expires_at: status === 'DELIVERED' ? null : dueAt,
    problem: view.pickup?.problem ?? ((cancelAskedBy ?? silentSince.courier) && view.next_step?.text) ?? null,
    pickup_address: view.pickup?.address ?? null,
  };
}
