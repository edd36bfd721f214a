import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useOutletContext } from 'react-router';
import type { Shop, ShopEdit } from '../../shared/shop/schemas.ts';
import { get, hasStatus, put } from '../lib/api.ts';
import { refresh } from '../lib/query-client.ts';

export const SHOP_PATH = '/api/shop';
export const ITEMS_PATH = '/api/shop/items';
export const IMPORTS_PATH = '/api/shop/imports';

/** Null until the shop has been opened. */
export function useShopQuery(): UseQueryResult<Shop | null> {
  return useQuery({
    queryKey: [SHOP_PATH],
    queryFn: () =>
      get<Shop>(SHOP_PATH).catch((error: unknown) => {
        if (hasStatus(error, 404)) return null;
        throw error;
      }),
  });
}

/** For the pages under `ShopPage`. */
export function useOpenShop(): Shop {
  return useOutletContext<Shop>();
}

/** The terms go with any change, so they are read afresh in case another tab has changed them. */
export async function changeShop(change: Partial<ShopEdit>): Promise<void> {
  await put(SHOP_PATH, { ...(await get<Shop>(SHOP_PATH)), ...change });
  await refresh(SHOP_PATH);
}

/** They go together: the shop counts its items, their floors follow its percentage, and an edit outdates a preview. */
export async function refreshShopAndItems(): Promise<void> {
  await Promise.all([refresh(SHOP_PATH), refresh(ITEMS_PATH), refresh(IMPORTS_PATH)]);
}
