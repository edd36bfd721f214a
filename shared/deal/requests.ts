// What a party's request means for a deal in the state that it has reached. Null is a request that is met already.
import type { Address } from '../address.ts';
import { isoTime } from '../events.ts';
import type { Predicate } from '../faults.ts';
import { whyMessagesAreClosed } from '../moderation/sanctions.ts';
import { readMessage } from '../reader/read-message.ts';
import type { Risk, Trick } from '../reader/types.ts';
import type { Windows } from '../windows.ts';
import { maySeeContacts, type Deal } from './deal.ts';
import { cancelStep, type Refusal } from './decide.ts';
import type { DealStep, Party } from './events.ts';
import type { Parcel } from './parcel-schemas.ts';
import { indianDate, pickupSlots, slotOf } from './slots.ts';
import { allows } from './states.ts';
import type { DealRecord, Particulars } from './view.ts';
import { describeStanding } from './words.ts';

/** A step, with the personal data that it names by id. */
export interface Request {
  step: DealStep;
  address?: Address;
  pickup?: { date: string; address: Address; parcel: Parcel; ewaybillNo: string | null };
  sellerPhone?: string;
  message?: { text: string; risk: Risk; tricks: Trick[] };
  remark?: { text: string; photoIds: string[] };
}

export interface Asking extends DealRecord {
  known: Particulars;
  by: Party;
  /** Names what the request stores. */
  requestId: string;
  nowMs: number;
  windows: Windows;
}

export type Ask = (asking: Asking) => Request | Refusal | null;

function isSame<Flat extends object>(one: Flat, other: Flat | null | undefined): boolean {
  return (
    !!other &&
    Object.keys({ ...one, ...other }).every((field) => Reflect.get(one, field) === Reflect.get(other, field))
  );
}

export const badInput = (field: string, reason: Predicate): Refusal => ({ kind: 'bad_input', field, reason });

function giveAddress({ deal, known, by, requestId }: Asking, address: Address): Request | null {
  const standing = deal.newAddressId === null ? known.address : known.triedAddress;
  return by === 'buyer' && isSame(address, standing) && !deal.ending && deal.addressProblem === null
    ? null
    : { step: { event_type: 'ADDRESS_GIVEN', by, address_id: requestId }, address };
}

/** Goods need an address that the courier serves before an authorization counts. Asking again changes nothing. */
export function toAuthorize(address: Address | undefined): Ask {
  return (asking) => {
    const { deal, known, by, nowMs, windows } = asking;
    if (deal.handling === 'in_person')
      return { kind: 'out_of_order', reason: 'This deal is paid in person.' };
    if (deal.status !== 'DEAL_FOUND') {
      const isElsewhere = address && known.address && !deal.ending && !isSame(address, known.address);
      const reason = `This deal already has another delivery address. To change it, POST /api/deals/${deal.id}/address.`;
      return isElsewhere ? { kind: 'out_of_order', reason } : null;
    }
    if (deal.handling === 'simulated')
      return {
        step: { event_type: 'PAYMENT_AUTHORIZED', by, expires_at: isoTime(nowMs + windows.paymentMs) },
      };
    return address
      ? giveAddress(asking, address)
      : badInput('address', 'is needed, since this deal has goods to deliver');
  };
}

export function toCorrectAddress(address: Address): Ask {
  return (asking) =>
    asking.deal.addressId === null && asking.by === 'buyer' && !asking.deal.ending
      ? { kind: 'out_of_order', reason: 'This deal has no delivery address to correct.' }
      : giveAddress(asking, address);
}

export const toCancel: Ask = ({ deal, by }) =>
  deal.cancelAskedBy !== null || deal.status === 'DECLINED' || deal.status === 'CANCELLED'
    ? null
    : { step: cancelStep(deal, by) };

/** Declining never turns into cancelling an order that was paid a moment before. */
export const toDecline: Ask = (asking) =>
  asking.deal.payment ? { kind: 'out_of_order', reason: 'This deal is already paid.' } : toCancel(asking);

export function toReportPayment(payment_id: string): Ask {
  return ({ deal }) =>
    allows(deal.status, 'PAYMENT_REPORTED') && deal.reportedPaymentId !== payment_id
      ? { step: { event_type: 'PAYMENT_REPORTED', by: 'underbid', payment_id } }
      : null;
}

/** The seller has a deal with this buyer, so a risky message reaches them, with its warning, and is never blocked. */
export function toWrite(text: string): Ask {
  return ({ deal, known, by, requestId }) => {
    const reason = whyMessagesAreClosed(deal, known.sanction);
    if (reason !== null) return { kind: 'out_of_order', reason };
    const read =
      by === 'buyer' ? readMessage({ text, askingPaise: deal.amountPaise, lastCounterPaise: null }) : null;
    // Once they may see each other's contacts, using them is no trick.
    const isContact = maySeeContacts(deal) && read?.tricks.join() === 'off_platform';
    const risk = read && read.risk !== 'none' && !isContact ? 'warn' : 'none';
    return {
      step: { event_type: 'MESSAGE_SENT', by, message_id: requestId },
      message: { text, risk, tricks: read?.tricks ?? [] },
    };
  };
}

export function toRate(stars: number): Ask {
  return ({ deal, by }) => {
    if (deal.stars[by] === stars) return null;
    if (deal.stars[by] !== undefined)
      return { kind: 'out_of_order', reason: 'You have rated this deal already.' };
    return allows(deal.status, 'RATED')
      ? { step: { event_type: 'RATED', by, stars } }
      : { kind: 'out_of_order', reason: 'Only a completed deal can be rated.' };
  };
}

export function toConfirmHandover(sellerPhone: string): Ask {
  return ({ by, nowMs, windows }) => ({
    step: { event_type: 'HANDOVER_CONFIRMED', by, expires_at: isoTime(nowMs + windows.handoverMs) },
    sellerPhone,
  });
}

export const toCompleteHandover: Ask = ({ by }) => ({ step: { event_type: 'HANDOVER_COMPLETED', by } });

/** The first choice books the courier, and a different one later replaces that booking. */
export function toChoosePickup(wish: {
  slot_id: string;
  address?: Address | undefined;
  parcel?: Parcel | undefined;
  ewaybill_no?: string | null | undefined;
}): Ask {
  return ({ contract, deal, known, by, requestId, nowMs }) => {
    const isFirst = deal.status === 'AWAITING_SLOT';
    const event_type = isFirst ? 'PICKUP_CHOSEN' : 'PICKUP_CHANGE_ASKED';
    if (by !== 'seller') return { kind: 'not_yours', reason: 'Only the seller can do that.' };

    const address = wish.address ?? (isFirst ? known.savedPickupAddress : known.pickup?.address);
    const parcel = wish.parcel ?? known.pickup?.parcel ?? contract.goods.parcel;
    const { ewaybill_no: ewaybillNo = known.pickup?.ewaybillNo ?? null } = wish;
    const isSameSlot = !isFirst && wish.slot_id === standingSlotId(deal);
    if (
      isSameSlot &&
      address &&
      isSame(address, known.pickup?.address) &&
      isSame(parcel, known.pickup?.parcel) &&
      ewaybillNo === known.pickup?.ewaybillNo &&
      !deal.ending
    )
      return null;
    if (!allows(deal.status, event_type)) return { kind: 'out_of_order', reason: describeStanding(deal) };

    const isOffered = pickupSlots(contract, deal, nowMs).some(
      (slot) => slot.slot_id === wish.slot_id && Date.parse(slot.starts_at) > nowMs,
    );
    if (!isOffered && !isSameSlot) return badInput('slot_id', 'must be one of the slots that have not begun');
    if (!address) return badInput('address', 'is needed for your first pickup');
    const date = indianDate(Date.parse(slotOf(wish.slot_id).starts_at));
    return {
      step: { event_type, by, pickup_id: requestId, slot_id: wish.slot_id },
      pickup: { date, address, parcel, ewaybillNo },
    };
  };
}

function standingSlotId({ pickup, newPickup }: Deal): string | undefined {
  return (newPickup ?? pickup)?.slotId;
}
