import { setHandler, workflowInfo } from '@temporalio/workflow';
import type { Market } from '../../shared/market/types.ts';
import { toPaise } from '../../shared/money.ts';
import type { NegotiationRequest, NegotiationStatus } from '../../shared/negotiation/schemas.ts';
import {
  applyNegotiationEvent,
  startingView,
  type NegotiationEventBody,
} from '../../shared/negotiation/view.ts';
import type { PaymentWindows } from '../../shared/settlement/settlement.ts';
import type { ShippingWindows } from '../../shared/windows.ts';
import { decision, records } from '../calls.ts';
import { windingDownOnCancel } from '../cancellation.ts';
import { ship } from '../fulfilment/ship.ts';
import { openJournal } from '../journal.ts';
import { negotiationView } from '../messages.ts';
import { settle } from '../settlement/settle.ts';
import { runRounds } from './rounds.ts';
import { chooseWinner } from './winner.ts';

export interface NegotiationInput {
  request: NegotiationRequest;
  market: Market;
  /** How long a round waits for the model, or null when the rules decide throughout. */
  modelWaitMs: number | null;
  windows: PaymentWindows & ShippingWindows;
}

/** A buyer's request, from the first bid to the door. No deal, declined and expired are results, not failures. */
export function negotiation(input: NegotiationInput): Promise<NegotiationStatus> {
  return windingDownOnCancel(() => negotiate(input));
}

async function negotiate({
  request,
  market,
  modelWaitMs,
  windows,
}: NegotiationInput): Promise<NegotiationStatus> {
  const id = request.negotiation_id;
  let view = startingView(request);
  setHandler(negotiationView, () => view);
  const journal = openJournal<NegotiationEventBody>(
    id,
    (event) => (view = applyNegotiationEvent(view, event)),
  );

  const auction = await runRounds(market, modelWaitMs, journal);
  const winner = await chooseWinner(request, auction, journal);
  if (!winner) return view.status;

  const contract = { id, streamId: id, runId: workflowInfo().runId, amountPaise: toPaise(winner.price) };
  const isPaid = await settle({ contract, method: 'order', windows }, journal);
  const isSimulated = request.seed !== null;
  if (isSimulated) return view.status;

  await records(isPaid ? 'Mark the unit as sold' : 'Let the unit go').settleHold(
    id,
    isPaid ? 'sold' : 'lapsed',
  );
  if (!isPaid) return view.status;

  const ending = await ship(id, windows, {
    async open(shipmentId) {
      await decision('Open the shipment').openShopShipment(id, shipmentId, contract.amountPaise);
      await journal.record({ event_type: 'SHIPMENT_OPENED', shipment_id: shipmentId });
    },
  });
  if (ending !== 'DELIVERED' && ending !== 'LOST')
    await records('Put the unit back in stock').settleHold(id, 'returned');
  return ending === 'DELIVERED' ? 'PAID' : 'REFUNDED';
}
