import { findShopOf, type BarredShop } from '../../db/shops.ts';
import { requireUser, type Caller } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { Problem } from '../http/problem.ts';

/** A guest who cleared their cookies would leave a shop bidding with nobody to ship. */
export function requireAccount(caller: Caller): string {
  const userId = requireUser(caller);
  if (caller.isGuest) throw new Problem(403, 'A shop needs an account. Add an email and a password first.');
  return userId;
}

export async function ownShop({ db }: ApiContext, caller: Caller): Promise<BarredShop> {
  const shop = await findShopOf(db, requireAccount(caller));
  if (!shop) throw new Problem(404, 'You have no shop yet.');
  return shop;
}
