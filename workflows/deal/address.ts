import type { Deal } from '../../shared/deal/deal.ts';
import type { DealStep } from '../../shared/deal/events.ts';
import { attempt } from '../calls.ts';
import { askCourier, courierStopFrom } from './waiting.ts';

/** Nobody pays for a parcel that cannot reach them. Null when the courier did not answer. */
export async function checkAddress(deal: Deal, addressId: string): Promise<DealStep[] | null> {
  const asked = await attempt(
    askCourier(deal, 'Ask the courier whether it serves the address').checkAddress(deal.id, addressId),
  );
  if (!asked.ok) return courierStopFrom(deal, asked);
  if (asked.value === 'unserved')
    return [
      {
        event_type: 'ADDRESS_NOTED',
        by: 'courier',
        problem: 'No courier serves that PIN code. Try another address.',
      },
    ];
  const accepted: DealStep = { event_type: 'ADDRESS_ACCEPTED', by: 'courier', address_id: addressId };
  return asked.value === 'served'
    ? [accepted]
    : [accepted, { event_type: 'PICKUP_ADDRESS_REFUSED', by: 'courier' }];
}
