// What each event says to each party. The timeline, the chat, the inbox and email all use these sentences.
import { formatRupees } from '../money.ts';
import { describeMoney } from './money-words.ts';
import { nameOf, whom } from './names.ts';
import { describeProblem } from './problem-words.ts';
import type { Deal } from './deal.ts';
import type { DealEvent, Party } from './events.ts';
import { describeFailedDelivery } from './parcel-facts.ts';
import { allows, STATES, STEPS } from './states.ts';

export const NOTHING_TO_PAY = 'These sellers are simulated, so there is nothing to pay and nothing is sent.';

/** Tells two orders of the same item apart. */
export function referenceOf(dealId: string): string {
  return dealId.slice(0, 8);
}

type Setting = Pick<Deal, 'handling' | 'negotiationId'>;

/** Null for an event that this reader need not or may not hear of. A null reader is neither party. */
export function describeEvent(event: DealEvent, setting: Setting, reader: Party | null): string | null {
  if ((STEPS[event.event_type].privateTo ?? reader) !== reader) return null;
  const text = sentenceFor(event, setting, reader);
  return text !== null && event.note ? `${text} The reason: “${event.note}”` : text;
}

function sentenceFor(
  event: DealEvent,
  { handling, negotiationId }: Setting,
  reader: Party | null,
): string | null {
  const who = nameOf(event.by, reader);
  const isBuyer = reader === 'buyer';
  switch (event.event_type) {
    case 'DEAL_FOUND':
      if (negotiationId !== null && event.by === 'buyer')
        return `${who} chose ${reader === 'seller' ? 'your' : "this seller's"} bid of ${formatRupees(event.amount)}.`;
      if (negotiationId !== null)
        return `${reader === 'seller' ? 'Your' : "The seller's"} bid of ${formatRupees(event.amount)} won the auction.`;
      return `${who} accepted ${formatRupees(event.amount)}, and the item is held for ${isBuyer ? 'you' : 'them'}.`;
    case 'HANDOVER_REQUESTED':
      return `${who} accepted ${formatRupees(event.amount)}, to collect and pay in person.`;
    case 'ADDRESS_ACCEPTED':
      return 'The courier confirmed your delivery address.';
    case 'ADDRESS_CHANGED':
      return `${nameOf('buyer', reader)} changed the delivery address.`;
    case 'ADDRESS_NOTED':
      return event.problem;
    case 'PAYMENT_AUTHORIZED':
      return `${nameOf('buyer', reader)} authorized the payment.`;
    case 'PAYMENT_REPORTED':
      return 'Your payment was reported, for Razorpay to confirm.';
    case 'PAYMENT_FAILED':
      return `A payment did not go through: ${event.reason}`;
    case 'PAYMENT_VERIFIED':
      if (event.is_live)
        return `Paid. Underbid holds the money until ${isBuyer ? 'you have' : 'the buyer has'} the goods.`;
      if (handling === 'simulated')
        return 'Paid. This was a test payment to a simulated seller, so nothing is sent.';
      return `Paid. This was a test payment: no money moved, so ${isBuyer ? 'expect no goods' : 'hand nothing over'}.`;
    case 'SHIPMENT_OPENED':
      return isBuyer
        ? 'The seller was asked to choose a pickup time.'
        : 'The paid order is ready for you to send.';
    case 'DEAL_DECLINED':
      if (event.is_for_other_bid) return `${who} took another seller's bid instead.`;
      return event.by === 'unknown' ? 'The deal was called off.' : `${who} called the deal off.`;
    case 'DEAL_EXPIRED':
      return `The deal has expired. ${event.cause}`;
    case 'HANDOVER_CONFIRMED':
      return `${who} confirmed the hand-over. You can now see each other’s contact.`;
    case 'HANDOVER_COMPLETED':
      return `${who} marked the item as paid and handed over.`;
    case 'PICKUP_ADDRESS_REFUSED':
      return 'No courier collects from your saved pickup address. Correct it before you choose a pickup.';
    case 'PICKUP_CHOSEN':
      return `${who} chose a pickup time.`;
    case 'PICKUP_CHANGE_ASKED':
      return `${who} asked to change the pickup.`;
    case 'PICKUP_MOVED':
      return 'The earlier pickup was called off, to book the new one.';
    case 'PICKUP_REFUSED':
    case 'PICKUP_CHANGE_REFUSED':
      return event.problem;
    case 'PICKUP_BOOKED':
      return `The courier is booked, with tracking number ${event.awb}.`;
    case 'PICKUP_MISSED':
      return `The deal has ended. ${event.cause}`;
    case 'CANCEL_ASKED':
      return `${event.by === 'razorpay' ? 'The payment has gone back to the buyer, so the pickup is being called off.' : `${who} asked to cancel.`}${reader === 'seller' ? ' Do not hand the parcel over.' : ''}`;
    case 'CANCEL_REFUSED':
      return 'The courier had the parcel before it confirmed the cancellation, so the deal was not cancelled.';
    case 'CANCELLED':
      if (event.by === 'razorpay')
        return 'The deal was cancelled before pickup, since its payment has gone back.';
      return event.by === 'unknown'
        ? 'The deal was cancelled before pickup.'
        : `${who} cancelled the deal before pickup.`;
    case 'OUT_FOR_PICKUP':
      return 'The courier set out to collect the parcel.';
    case 'PICKED_UP':
      return 'The courier picked the parcel up.';
    case 'IN_TRANSIT':
      return 'The parcel is in transit.';
    case 'OUT_FOR_DELIVERY':
      return 'The parcel is out for delivery.';
    case 'DELIVERY_FAILED':
      return describeFailedDelivery(event);
    case 'RETURNING':
      return 'The parcel could not be delivered, and is on its way back.';
    case 'DELIVERED':
      return 'The parcel was delivered.';
    case 'RETURNED':
      return `The parcel was returned to ${reader === 'seller' ? 'you' : 'the seller'}.`;
    case 'LOST': {
      const news =
        event.by === 'deadline'
          ? 'The courier did not deliver in the time allowed, so the parcel counts as lost.'
          : 'The courier lost or damaged the parcel.';
      return news + (reader === 'seller' ? ' Make a claim with the courier.' : '');
    }
    case 'PAYMENT_PROVIDER_DELAYED':
      return 'Razorpay did not answer us. We keep asking.';
    case 'PAYMENTS_STOPPED':
      return 'Underbid cannot take payments just now, and its operator has been alerted. The deal will not expire meanwhile.';
    case 'PAYMENTS_RESUMED':
      return 'Underbid can take payments again.';
    case 'COURIER_DELAYED':
      return event.stop
        ? "Underbid cannot use its account with the courier just now. The deal waits, and Underbid's operator has been alerted."
        : 'The courier has not answered us yet. We keep asking.';
    case 'OPERATOR_ALERTED':
      return "A deadline has passed while a provider owes us an answer. The deal waits for it, and Underbid's operator has been alerted.";
    case 'RATED':
      return `${who} gave ${whom(event.by === 'buyer' ? 'seller' : 'buyer', reader)} ${event.stars} out of 5.`;
    case 'MESSAGE_SENT':
      return `${who} sent a message.`;
    default:
      return describeProblem(event, reader) ?? describeMoney(event, reader);
  }
}

/** Why a deal cannot take a step that was asked of it. */
export function describeStanding(deal: Deal): string {
  if (deal.ending) return `This deal is over. ${describeEvent(deal.ending, deal, null)}`;
  if (allows(deal.status, 'NOT_ARRIVED')) return 'That cannot be done while the courier has the parcel.';
  return `That cannot be done now. The deal's state is: ${STATES[deal.status].label}.`;
}
