import { Decimal } from 'decimal.js';
import { priceAt } from '../catalog/sale.ts';
import type { Sale } from '../catalog/types.ts';
import { parcelsIn } from '../deal/parcels.ts';
import { CONCESSION_RATES } from '../market/ladder.ts';
import type { Seller } from '../market/types.ts';
import { MIN_PRICE_PAISE, scalePaise, type Paise } from '../money.ts';
import type { ShopItem, ShopSettings } from './schemas.ts';

export interface Priced {
  regularPricePaise: Paise;
  sale: Sale | null;
  costPaise: Paise | null;
  fileFloorPaise: Paise | null;
  handFloorPaise: Paise | null;
}

const PERSONALITY_OF = { firm: 'value', balanced: 'aggressive', eager: 'accommodating' } as const;

/** A floor set by hand outranks the file's, and that the shop's percentage. None is below cost or above the price. */
export function floorOf(
  item: Priced,
  shop: ShopSettings,
  nowMs: number,
): { paise: Paise; source: ShopItem['floor_source'] } {
  const pricePaise = priceAt(item, nowMs);
  const { handFloorPaise, fileFloorPaise, costPaise } = item;
  const wanted =
    handFloorPaise ??
    fileFloorPaise ??
    scalePaise(pricePaise, new Decimal(100).minus(shop.max_drop_percent).dividedBy(100));
  const source = handFloorPaise !== null ? 'hand' : fileFloorPaise !== null ? 'file' : 'shop';
  const paise = Math.min(pricePaise, Math.max(wanted, costPaise ?? 0, MIN_PRICE_PAISE));
  return { paise, source: (costPaise ?? 0) > wanted ? 'cost' : source };
}

/** A shop and one of its items, as the market engine sees any seller: bidding for one unit, with its share of the delivery. */
export function asSeller(
  name: string,
  item: Priced,
  shop: ShopSettings,
  quantity: number,
  nowMs: number,
  guards: Pick<Seller, 'privateSeed' | 'buyerRecord'> = {},
): Seller {
  const floorPaise = floorOf(item, shop, nowMs).paise;
  const openingPaise = priceAt(item, nowMs);
  const parcels = parcelsIn(quantity, openingPaise);
  return {
    name,
    ...guards,
    personality: PERSONALITY_OF[shop.eagerness],
    concessionRate: CONCESSION_RATES[shop.eagerness],
    costPaise: Math.min(item.costPaise ?? floorPaise, floorPaise),
    floorPaise,
    openingPaise,
    deliveryOptions: shop.delivery_options.map(({ days, cost }) => ({
      days,
      costPaise: Math.ceil((cost * parcels) / quantity),
    })),
    warrantyOptions: shop.warranty_options.map(({ months, cost }) => ({ months, costPaise: cost })),
    addons: shop.addons.map((addon) => ({ name: addon.name, costPaise: addon.cost })),
  };
}
