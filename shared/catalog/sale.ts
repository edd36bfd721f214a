import type { Paise } from '../money.ts';
import type { CatalogItem } from './types.ts';

/** The sale price within its dates, and the regular price outside them. */
export function priceAt(item: Pick<CatalogItem, 'regularPricePaise' | 'sale'>, nowMs: number): Paise {
  const { sale } = item;
  const running =
    sale !== null &&
    (sale.startsAt === null || Date.parse(sale.startsAt) <= nowMs) &&
    (sale.endsAt === null || nowMs <= Date.parse(sale.endsAt));
  return running ? sale.pricePaise : item.regularPricePaise;
}
