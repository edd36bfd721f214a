import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Db } from '../../db/database.ts';
import { readProfile } from '../../db/profiles.ts';
import {
  countAddresses,
  getDeliveryAddress,
  insertDeliveryAddress,
  servedAddressOf,
} from '../../db/shipments.ts';
import type { Address } from '../../shared/address.ts';
import type { Parcel } from '../../shared/shipment/schemas.ts';
import { invalid, Problem } from '../http/problem.ts';

const MAX_ADDRESSES_A_DEAL = 50;

/** Where a deal's goods are to go, and what the courier needs to say whether it can take them. */
export interface Delivery {
  address: Address | undefined;
  sellerId: string;
  parcel: Parcel;
}

/** Returns the id by which the address travels to the workflow. */
export async function offerAddress(
  db: Db,
  dealId: string,
  { address, sellerId, parcel }: Delivery,
): Promise<string> {
  if (!address) throw invalid('address', 'is needed, since this deal has goods to deliver');
  if ((await countAddresses(db, dealId)) >= MAX_ADDRESSES_A_DEAL) {
    throw new Problem(429, `A deal can try at most ${MAX_ADDRESSES_A_DEAL} addresses.`);
  }
  const id = randomUUID();
  const fromPincode = (await readProfile(db, sellerId)).pickupAddress?.pincode ?? null;
  await insertDeliveryAddress(db, { id, dealId, address, fromPincode, weightKg: parcel.weight_kg });
  return id;
}

export async function throwIfAddressRefused(db: Db, addressId: string): Promise<void> {
  const { isServed } = await getDeliveryAddress(db, addressId);
  if (isServed === false)
    throw invalid('address.pincode', 'is not served by any courier. Try another address');
}

/** Asking again gives the same order or link. It must not seem to change where the goods go. */
export async function throwIfAddressDiffers(db: Db, dealId: string, { address }: Delivery): Promise<void> {
  const served = await servedAddressOf(db, dealId);
  if (address && served && !isDeepStrictEqual(address, served)) {
    throw new Problem(
      409,
      'This deal already has another delivery address. To change it, back out and start again.',
    );
  }
}
