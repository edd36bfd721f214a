import type { ReactNode } from 'react';
import type { DealView } from '../../shared/deal/schemas.ts';
import { STATES } from '../../shared/deal/states.ts';
import { referenceOf } from '../../shared/deal/words.ts';
import { formatRupees } from '../../shared/money.ts';
import { plural } from '../../shared/words.ts';
import { formatDateTime } from '../lib/format.ts';
import { useSite } from '../lib/site.ts';
import { BuyersRecord } from '../reputation/reputation.tsx';
import { Facts } from '../ui/facts.tsx';
import { formatAddress } from './address-fields.tsx';
import { indianDay, slotDay, slotHours } from './slot-words.ts';
import type { DealProps } from './use-deal.ts';

const code = (text: string | null | undefined): ReactNode => (text ? <code>{text}</code> : null);

export function promisesOf({
  delivery_days,
  warranty_months,
  addons,
  listing_id,
}: Pick<DealView, 'delivery_days' | 'warranty_months' | 'addons' | 'listing_id'>): Record<string, ReactNode> {
  return {
    Warranty:
      warranty_months === null ? null : warranty_months > 0 ? plural(warranty_months, 'month') : 'None',
    // In a chat they are the buyer's own words.
    ...(listing_id
      ? { 'Agreed condition': addons.map((words) => `“${words}”`).join(', ') || null }
      : { 'Add-ons': addons.join(', ') || null }),
    Delivery: delivery_days === null ? null : `Within ${plural(delivery_days, 'day')}`,
  };
}

/** The contract, then the money and the parcel as far as they have come. */
export function DealFacts({ deal }: DealProps): ReactNode {
  const { data: site } = useSite();
  const { settlement, contact, pickup_slot, courier_name, handling } = deal;
  const simulated = (name: string, isSimulated: boolean): string =>
    isSimulated ? `${name} (simulated)` : name;
  const isOff = STATES[deal.status].end === 'undone';
  return (
    <Facts
      facts={{
        Item: deal.title,
        Order: code(referenceOf(deal.deal_id)),
        SKU: code(deal.sku),
        Quantity: deal.quantity > 1 ? deal.quantity : null,
        Seller: deal.role === 'buyer' ? simulated(deal.other_party, handling === 'simulated') : null,
        // A shop knows its buyer only by the delivery address.
        Buyer: deal.role === 'seller' && deal.listing_id ? deal.other_party : null,
        "The buyer's record": deal.role === 'seller' ? <BuyersRecord dealId={deal.deal_id} /> : null,
        Mobile: contact && <a href={`tel:+91${contact.phone}`}>{contact.phone}</a>,
        Price: `${formatRupees(deal.amount)}, ${handling === 'in_person' ? 'in person' : 'delivery included'}`,
        ...promisesOf(deal),
        'Promised by': isOff ? null : deal.promised_date && indianDay(deal.promised_date),
        'Paid on': settlement?.paid_at ? formatDateTime(settlement.paid_at) : null,
        Payment: code(settlement?.payment_id),
        'Deliver to': deal.delivery_address && formatAddress(deal.delivery_address),
        Pickup: isOff ? null : pickup_slot && `${slotDay(pickup_slot)}, ${slotHours(pickup_slot)} IST`,
        Courier: courier_name && simulated(courier_name, site?.courier === 'sandbox'),
        'Tracking number': code(deal.awb),
        "The return's number": code(deal.problem?.return_awb),
      }}
    />
  );
}
