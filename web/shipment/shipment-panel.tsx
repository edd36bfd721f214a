import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatRupees } from '../../shared/money.ts';
import type { ShipmentView } from '../../shared/shipment/schemas.ts';
import { isEnding, SHIPMENT_WORDS, type ShipmentStatus } from '../../shared/shipment/states.ts';
import { post } from '../lib/api.ts';
import { refresh } from '../lib/query-client.ts';
import { useSite } from '../lib/site.ts';
import { useLiveView, type LiveView } from '../lib/use-live-view.ts';
import { Button } from '../ui/button.tsx';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { Deadline } from '../ui/deadline.tsx';
import { Facts } from '../ui/facts.tsx';
import { LoadedPart } from '../ui/loaded.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { Panel } from '../ui/panel.tsx';
import { Steps } from '../ui/steps.tsx';
import { Timeline } from '../ui/timeline.tsx';
import { formatAddress } from './address-fields.tsx';
import { PickupForm } from './pickup-form.tsx';
import { slotDay, slotHours } from './slot-words.ts';

/** How far along the way to the buyer. A parcel that has left that way has no place here. */
const PROGRESS: Partial<Record<ShipmentStatus, number>> = {
  AWAITING_SLOT: 1,
  BOOKING: 1,
  BOOKED: 2,
  OUT_FOR_PICKUP: 2,
  PICKED_UP: 3,
  IN_TRANSIT: 4,
  OUT_FOR_DELIVERY: 5,
  DELIVERY_FAILED: 5,
  DELIVERED: 6,
};

export function useShipment(id: string): LiveView<ShipmentView> {
  return useLiveView<ShipmentView>('shipments', id, ({ seq }) => seq);
}

/** A parcel from pickup to delivery, live, for its seller or its buyer. */
export function ShipmentPanel({ id }: { id: string }): ReactNode {
  return (
    <LoadedPart query={useShipment(id).query}>{(shipment) => <Shipment shipment={shipment} />}</LoadedPart>
  );
}

export function Shipment({ shipment }: { shipment: ShipmentView }): ReactNode {
  const { status, role, problem, history, awb, courier_name } = shipment;
  const { data: site } = useSite();
  const mustBook = role === 'seller' && status === 'AWAITING_SLOT';
  const slot = shipment.slots.find(({ slot_id }) => slot_id === shipment.slot_id);
  const reached = PROGRESS[status];
  return (
    <Panel
      name="Delivery"
      headline={mustBook ? 'Choose a pickup time' : SHIPMENT_WORDS[status]}
      needsYou={mustBook}
    >
      {reached && <Steps reached={reached} total={6} />}
      <NextStep shipment={shipment} />
      {problem && <Notice tone="caution">{problem}</Notice>}
      {mustBook && <PickupForm shipment={shipment} />}
      <Facts
        facts={{
          Pickup: slot && !mustBook ? `${slotDay(slot)}, ${slotHours(slot)} IST` : null,
          Courier: courier_name && `${courier_name}${site?.courier === 'sandbox' ? ' (simulated)' : ''}`,
          'Airway bill': awb && <code>{awb}</code>,
          'Deliver to': formatAddress(shipment.delivery_address),
        }}
      />
      {history.length > 0 && (
        <Timeline entries={history.map((step) => ({ at: step.at, text: SHIPMENT_WORDS[step.status] }))} />
      )}
      <Controls shipment={shipment} />
    </Panel>
  );
}

function NextStep({ shipment: { status, role, amount, expires_at } }: { shipment: ShipmentView }): ReactNode {
  const refunded = `${role === 'buyer' ? 'you are' : 'the buyer is'} refunded`;
  if (status === 'DELIVERED')
    return <p className="small">The parcel has arrived, and the sale is complete.</p>;
  if (isEnding(status) || status === 'RETURNING') {
    return (
      <p className="small">
        {status === 'RETURNING' ? 'Once it is back,' : 'The sale is off, and'} {refunded}{' '}
        {formatRupees(amount)} in full.
      </p>
    );
  }
  if (!expires_at) return null;
  const booking = role === 'seller' ? 'Book it' : 'The seller must choose';
  const travel = (PROGRESS[status] ?? 0) < 3 ? 'The courier must collect it' : 'It must arrive';
  return (
    <p className="small">
      {status === 'AWAITING_SLOT' ? booking : travel} by <Deadline at={expires_at} />, or {refunded}.
    </p>
  );
}

function Controls({ shipment }: { shipment: ShipmentView }): ReactNode {
  const { shipment_id, role, awb, status, can_cancel } = shipment;
  const { data: site } = useSite();
  const path = `/api/shipments/${shipment_id}`;
  const onSettled = (): Promise<void> => refresh(path);
  const cancel = useMutation({ mutationFn: () => post(`${path}/cancel`), onSettled });
  const skip = useMutation({
    mutationFn: (bill: string) => post(`/sandbox/courier/${encodeURIComponent(bill)}/advance`),
    onSettled,
  });
  if (isEnding(status)) return null;
  return (
    <>
      {site?.courier === 'sandbox' && (
        <div className="notice stack tight">
          <p>
            <strong>This courier is simulated.</strong> No one will call, and a booked parcel moves on by
            itself.
          </p>
          {awb && (
            <Button isBusy={skip.isPending} onClick={() => skip.mutate(awb)}>
              Skip to the next stage
            </Button>
          )}
        </div>
      )}
      <ErrorNotice error={cancel.error ?? skip.error} />
      {role === 'buyer' && can_cancel && (
        <div className="actions">
          <ConfirmButton label="Cancel the order" isBusy={cancel.isPending} onConfirm={cancel.mutate}>
            The pickup is called off and you are refunded in full.
          </ConfirmButton>
        </div>
      )}
    </>
  );
}
