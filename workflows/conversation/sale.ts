import { setHandler, workflowInfo } from '@temporalio/workflow';
import type { Sale } from '../../activities/selling/sales.ts';
import type { ConversationEventBody, HandoverEventBody } from '../../shared/conversation/state.ts';
import { isoTime } from '../../shared/events.ts';
import type { DealStep } from '../../shared/listing/states.ts';
import { formatPaise, toRupees } from '../../shared/money.ts';
import type { ShipmentEnding } from '../../shared/shipment/states.ts';
import { decision } from '../calls.ts';
import { onCancel } from '../cancellation.ts';
import { ship } from '../fulfilment/ship.ts';
import { openJournal } from '../journal.ts';
import {
  completeHandover,
  confirmHandover,
  declineDeal,
  listingMoved,
  type DealDecision,
} from '../messages.ts';
import { showStatus } from '../operator.ts';
import { tell } from '../peers.ts';
import { settle } from '../settlement/settle.ts';
import { waitUntil } from '../waits.ts';
import { mailSeller, type Run } from './run.ts';

const STEP_BEFORE: Partial<Record<ConversationEventBody['event_type'], DealStep>> = {
  PAYMENT_LINK_CREATED: 'await_payment',
  DEAL_DECLINED: 'release',
  DEAL_EXPIRED: 'release',
  HANDOVER_CONFIRMED: 'await_payment',
  HANDOVER_COMPLETED: 'hand_over',
  HANDOVER_ENDED: 'release',
};

const STEP_AFTER_PARCEL: Record<ShipmentEnding, DealStep> = {
  DELIVERED: 'deliver',
  CANCELLED: 'release',
  PICKUP_MISSED: 'take_back',
  RETURNED: 'take_back',
  LOST: 'lose',
};

/** From a held item to a delivered one. Every other ending lets the item go again. True if it was sold. */
export async function completeSale(run: Run, sale: Sale): Promise<boolean> {
  const { conversationId, listingId, windows } = run;
  const { dealId, amountPaise } = sale;
  const journal = openJournal<ConversationEventBody>(conversationId);

  async function moveListing(step: DealStep): Promise<void> {
    await decision(`Move the listing on: ${step.replace('_', ' ')}`).takeDealStep(
      listingId,
      dealId,
      step,
      Date.now(),
    );
    await tell(listingId, listingMoved);
  }

  /** The listing moves before its event is written here. Only a deal's ending is stored sooner, as the deal closes. */
  async function record(event: ConversationEventBody, occasion = dealId): Promise<void> {
    const step = STEP_BEFORE[event.event_type];
    if (step) await moveListing(step);
    await journal.record(event, occasion);
  }

  mailSeller(run, sale.isHandover ? 'handover' : 'deal');
  await tell(listingId, listingMoved);
  if (sale.isHandover) {
    const ending = await handOver(run, sale, record);
    await record(ending);
    return ending.event_type === 'HANDOVER_COMPLETED';
  }

  const contract = { id: dealId, streamId: conversationId, runId: workflowInfo().runId, amountPaise };
  if (!(await settle({ contract, method: 'link', windows }, { record }))) return false;

  const ending = await ship(dealId, windows, {
    async open(shipmentId) {
      await decision('Open the shipment').openListingShipment(conversationId, shipmentId);
      await moveListing('pay');
      await moveListing('schedule');
      await record({ event_type: 'SHIPMENT_OPENED', shipment_id: shipmentId });
      mailSeller(run, 'paid');
    },
    onBooked: () => moveListing('ship'),
  });
  await moveListing(STEP_AFTER_PARCEL[ending]);
  return ending === 'DELIVERED';
}

/** No money passes through us: the seller confirms the buyer, they meet, and the seller says that it is done. */
async function handOver(
  { windows }: Run,
  { dealId, amountPaise }: Sale,
  record: (event: HandoverEventBody) => Promise<void>,
): Promise<HandoverEventBody> {
  const saidAtMs = { confirmed: Infinity, completed: Infinity, declined: Infinity };
  const hear = (what: keyof typeof saidAtMs) => (said: DealDecision) => {
    if (said.dealId === dealId) saidAtMs[what] = Math.min(saidAtMs[what], said.requestedAtMs);
  };
  setHandler(confirmHandover, hear('confirmed'));
  setHandler(completeHandover, hear('completed'));
  setHandler(declineDeal, hear('declined'));
  onCancel(() => hear('declined')({ dealId, requestedAtMs: Date.now() }));

  /** Null once the seller has said it, in time and before anyone backed out. */
  async function awaitSeller(
    what: 'confirmed' | 'completed',
    deadlineMs: number,
    tooLate: string,
  ): Promise<HandoverEventBody | null> {
    showStatus('HANDOVER', `${formatPaise(amountPaise)} in person, to be ${what} by ${isoTime(deadlineMs)}.`);
    const hasSaid = (): boolean => saidAtMs[what] <= Math.min(deadlineMs, saidAtMs.declined);
    const isCalledOff = (): boolean => saidAtMs.declined !== Infinity;
    await waitUntil(() => hasSaid() || isCalledOff(), deadlineMs, `Wait for the hand-over to be ${what}`);
    if (hasSaid()) return null;
    return {
      event_type: 'HANDOVER_ENDED',
      deal_id: dealId,
      cause: isCalledOff() ? 'It was called off.' : tooLate,
    };
  }

  const confirmByMs = Date.now() + windows.sellerMs;
  await record({
    event_type: 'HANDOVER_REQUESTED',
    deal_id: dealId,
    amount: toRupees(amountPaise),
    expires_at: isoTime(confirmByMs),
  });
  const unconfirmed = await awaitSeller('confirmed', confirmByMs, 'The seller did not confirm it in time.');
  if (unconfirmed) return unconfirmed;

  const meetByMs = Date.now() + windows.handoverMs;
  await record({ event_type: 'HANDOVER_CONFIRMED', deal_id: dealId, expires_at: isoTime(meetByMs) });
  const unmet = await awaitSeller('completed', meetByMs, 'The item was not handed over in time.');
  return unmet ?? { event_type: 'HANDOVER_COMPLETED', deal_id: dealId };
}
