// The personal data of a deal, which its events and workflows know by id only.
import { eq, inArray } from 'drizzle-orm';
import type { Address } from '../../shared/address.ts';
import type { DealEvent } from '../../shared/deal/events.ts';
import type { Particulars } from '../../shared/deal/view.ts';
import { onlyRow, type Db } from '../database.ts';
import { sanctionOn } from '../moderation/sanctions.ts';
import { readProfile } from '../profiles.ts';
import { deliveryAddresses, pickups, remarks } from '../schema/deals.ts';
import { messages } from '../schema/listings.ts';
import type { StoredDeal } from './read.ts';

type PickupRow = typeof pickups.$inferSelect;

export async function getAddress(db: Db, id: string): Promise<Address> {
  return onlyRow(await db.select().from(deliveryAddresses).where(eq(deliveryAddresses.id, id))).address;
}

export async function getPickup(db: Db, id: string): Promise<PickupRow> {
  return onlyRow(await db.select().from(pickups).where(eq(pickups.id, id)));
}

export function pickupChosenAt(events: DealEvent[], pickupId: string): Date {
  return new Date(events.find((event) => 'pickup_id' in event && event.pickup_id === pickupId)?.at ?? 0);
}

export async function readParticulars(db: Db, { contract, events, deal }: StoredDeal): Promise<Particulars> {
  const triedId = events.flatMap((event) => ('address_id' in event ? event.address_id : [])).at(-1);
  const messageIds = events.flatMap((event) => ('message_id' in event ? event.message_id : []));
  const pickup = deal.newPickup ?? deal.pickup;
  const address = deal.addressId === null ? null : await getAddress(db, deal.addressId);
  const profile =
    deal.shipment && contract.sellerId !== null ? await readProfile(db, contract.sellerId) : null;
  const chosen = pickup && (await getPickup(db, pickup.id));
  // After a refusal, an address that the seller has saved since is the one to try next.
  const corrected =
    chosen &&
    deal.status === 'AWAITING_SLOT' &&
    profile?.pickupAddressGivenAt &&
    profile.pickupAddressGivenAt > pickupChosenAt(events, chosen.id)
      ? profile.pickupAddress
      : null;
  return {
    address,
    triedAddress:
      triedId === undefined || triedId === deal.addressId ? address : await getAddress(db, triedId),
    pickup: chosen && { ...chosen, address: corrected ?? chosen.address },
    savedPickupAddress: profile?.pickupAddress ?? null,
    sanction: await sanctionOn(db, deal.id),
    remarks: deal.problem ? await db.select().from(remarks).where(eq(remarks.dealId, deal.id)) : [],
    messages:
      messageIds.length === 0 ? [] : await db.select().from(messages).where(inArray(messages.id, messageIds)),
  };
}
