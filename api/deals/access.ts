import { findDeal, type StoredDeal } from '../../db/deals/read.ts';
import type { Party } from '../../shared/deal/events.ts';
import type { Caller } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { notFound } from '../http/problem.ts';

export type OwnDeal = StoredDeal & { role: Party };

export function roleIn({ contract }: StoredDeal, userId: string | null): Party {
  return userId !== null && userId === contract.sellerId ? 'seller' : 'buyer';
}

/** A deal is private to its two parties. One made with no sign-in belongs to whoever holds its id. */
export async function ownDeal(
  { db }: ApiContext,
  { userId, isAgent }: Caller,
  id: string,
  by: 'id' | 'shipmentId' = 'id',
): Promise<OwnDeal> {
  const stored = await findDeal(db, by, id);
  const role = stored && roleIn(stored, userId);
  if (!stored || !role || (role === 'buyer' ? (stored.contract.buyerId ?? userId) !== userId : isAgent))
    throw notFound(by === 'id' ? 'deal' : 'shipment');
  return { ...stored, role };
}
