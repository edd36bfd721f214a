import { formatPaise, MAX_PRICE_PAISE, MIN_PRICE_PAISE, type Paise } from '../money.ts';
import { readSaleDate } from './dates.ts';
import type { Candidate } from './formats/format.ts';
import { priceAt } from './sale.ts';
import type { Row } from './table.ts';
import type { CatalogItem, Sale } from './types.ts';
import { readAmount, readSku, Skip } from './values.ts';

const MAX_TITLE_LENGTH = 500;
const MAX_SKU_LENGTH = 255;
/** Keeps a key within the size of a Postgres index entry, at three bytes for each UTF-16 unit. */
export const MAX_KEY_LENGTH = 800;

function requireChargeable(pricePaise: Paise, label: string): void {
  if (pricePaise === 0) throw new Skip(`has a ${label} of zero`);
  if (pricePaise >= MIN_PRICE_PAISE && pricePaise <= MAX_PRICE_PAISE) return;
  throw new Skip(`has a ${label} outside ${formatPaise(MIN_PRICE_PAISE)} to ${formatPaise(MAX_PRICE_PAISE)}`);
}

/** Null unless the sale lowers the price, now or later. */
function readSale(row: Row, regularPricePaise: Paise, nowMs: number): Sale | null {
  const pricePaise = readAmount(row, 'salePrice', 'sale price');
  if (pricePaise === null || pricePaise >= regularPricePaise) return null;
  const endsAt = readSaleDate(row, 'saleEnds');
  if (endsAt !== null && Date.parse(endsAt) < nowMs) return null;
  requireChargeable(pricePaise, 'sale price');
  return { pricePaise, startsAt: readSaleDate(row, 'saleStarts'), endsAt };
}

/** A floor or cost above a price leaves no bid that keeps both, so the shop must choose. */
function readLimit({ row, parent }: Candidate, field: 'floor' | 'cost', lowestPaise: Paise): Paise | null {
  const paise = readAmount(row, field, field) ?? (parent ? readAmount(parent, field, field) : null);
  if (paise === null || paise <= lowestPaise) return paise;
  throw new Skip(`has a ${field} above its price of ${formatPaise(lowestPaise)}`);
}

/** The rules that every format shares. Throws `Skip` for a row that cannot be sold. */
export function toItem(candidate: Candidate, nowMs: number, notes: Set<string>): CatalogItem {
  const { row, key, title } = candidate;
  const { description, stock, stockKey } = candidate.read();
  const sku = readSku(row);
  if (key === null || title === '') throw new Skip('has no title');
  if (title.length > MAX_TITLE_LENGTH) throw new Skip(`has a title over ${MAX_TITLE_LENGTH} characters`);
  if (sku && sku.length > MAX_SKU_LENGTH) throw new Skip(`has a SKU over ${MAX_SKU_LENGTH} characters`);
  if (key.length > MAX_KEY_LENGTH) throw new Skip(`has a handle or id over ${MAX_KEY_LENGTH} characters`);

  const regularPricePaise = readAmount(row, 'price', 'price');
  if (regularPricePaise === null) throw new Skip('has no price');
  requireChargeable(regularPricePaise, 'price');
  const sale = readSale(row, regularPricePaise, nowMs);
  const pricePaise = priceAt({ regularPricePaise, sale }, nowMs);

  const lowestPaise = sale?.pricePaise ?? regularPricePaise;
  const costPaise = readLimit(candidate, 'cost', lowestPaise);
  const givenFloorPaise = readLimit(candidate, 'floor', lowestPaise);
  const floorPaise =
    givenFloorPaise === null ? null : Math.max(givenFloorPaise, costPaise ?? 0, MIN_PRICE_PAISE);
  if (floorPaise !== givenFloorPaise) {
    notes.add(
      floorPaise === costPaise
        ? 'Floors that were below the cost are raised to it.'
        : `A floor of zero lets bids fall to ${formatPaise(MIN_PRICE_PAISE)}. Leave it blank to use the shop's limit.`,
    );
  }

  const { line } = row;
  return {
    key,
    line,
    title,
    description,
    sku,
    pricePaise,
    regularPricePaise,
    sale,
    floorPaise,
    costPaise,
    stock,
    stockKey: stockKey?.slice(0, MAX_KEY_LENGTH) ?? key,
  };
}
