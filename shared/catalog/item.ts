import { formatPaise, MAX_PRICE_PAISE, MIN_PRICE_PAISE, type Paise } from '../money.ts';
import { FIELD_LABELS, type Field } from './columns.ts';
import { readSaleDate } from './dates.ts';
import type { Candidate, Format } from './formats/format.ts';
import type { Header } from './header.ts';
import { readLooks } from './looks.ts';
import { readAmount, requireRupees } from './numbers.ts';
import { oncePer } from '../once.ts';
import type { Row } from './row.ts';
import { priceAt } from './sale.ts';
import { UNSAVED_FORMULA } from './sheet.ts';
import { PricedAtZero, Skip } from './skip.ts';
import { isRounded } from './sku.ts';
import { readTax } from './tax.ts';
import type { CatalogItem, Detail, Sale } from './types.ts';

const MAX_TITLE_LENGTH = 500;
const MAX_SKU_LENGTH = 255;
const LEAST_FLOOR_SHARE = 0.1;
/** Keeps a key within the size of a Postgres index entry, at three bytes for each UTF-16 unit. */
export const MAX_KEY_LENGTH = 800;

const SOURCES: [Detail, Field[]][] = [
  ['description', ['description', 'summary']],
  ['sku', ['sku', 'code']],
  ['sale', ['salePrice']],
  ['floor', ['floor']],
  ['cost', ['cost']],
  ['status', ['status', 'published']],
];

const detailsLackedBy = oncePer((header: Header) =>
  SOURCES.filter(([, fields]) => !fields.some((field) => header.has(field))).map(([detail]) => detail),
);

function requireSavedValues({ cells, header }: Row): void {
  const field = header.columns.find((column, at) => column.field && cells[at] === UNSAVED_FORMULA)?.field;
  if (!field) return;
  throw new Skip(
    `has a formula with no saved value as its ${FIELD_LABELS[field]}; open the file in a spreadsheet and save it again`,
  );
}

function requireChargeable(pricePaise: Paise, label: string): void {
  if (pricePaise === 0) throw new Skip(`has a ${label} of zero`);
  if (pricePaise >= MIN_PRICE_PAISE && pricePaise <= MAX_PRICE_PAISE) return;
  throw new Skip(`has a ${label} outside ${formatPaise(MIN_PRICE_PAISE)} to ${formatPaise(MAX_PRICE_PAISE)}`);
}

/** Null unless the sale lowers the price, now or later. */
function readSale(row: Row, pricePaise: Paise | null, regularPricePaise: Paise, nowMs: number): Sale | null {
  if (pricePaise === null || pricePaise >= regularPricePaise) return null;
  const endsAt = readSaleDate(row, 'saleEnds');
  if (endsAt !== null && Date.parse(endsAt) < nowMs) return null;
  requireChargeable(pricePaise, 'sale price');
  return { pricePaise, startsAt: readSaleDate(row, 'saleStarts'), endsAt };
}

function readPrices(
  row: Row,
  format: Format,
  nowMs: number,
): Pick<CatalogItem, 'regularPricePaise' | 'sale'> {
  requireRupees(row);
  let regularPricePaise = readAmount(row, 'price');
  let salePaise = readAmount(row, 'salePrice');
  if (format.takesEitherPrice) {
    salePaise ||= null;
    const isDated = row.text('saleStarts') || row.text('saleEnds') || row.text('saleDates');
    if (!regularPricePaise && !isDated) regularPricePaise = salePaise ?? regularPricePaise;
  }
  if (regularPricePaise === null) throw new Skip('has no price');
  if (regularPricePaise === 0) throw new PricedAtZero('has a price of zero');
  requireChargeable(regularPricePaise, 'price');
  return { regularPricePaise, sale: readSale(row, salePaise, regularPricePaise, nowMs) };
}

/** A floor or cost above a price leaves no bid that keeps both, so the shop must choose. */
function readLimit({ row, parent }: Candidate, field: 'floor' | 'cost', lowestPaise: Paise): Paise | null {
  const paise = readAmount(row, field) ?? (parent ? readAmount(parent, field) : null);
  if (paise === null || paise <= lowestPaise) return paise;
  throw new Skip(`has a ${field} above its price of ${formatPaise(lowestPaise)}`);
}

/** 0.9 or 90 is what is left of 90% when a sheet loses its formats, and a 5 may be a level at which to reorder. */
function requireLikelyFloor(floorPaise: Paise | null, leastPaise: Paise): void {
  if (!floorPaise || floorPaise >= Math.max(MIN_PRICE_PAISE, leastPaise)) return;
  throw new Skip(
    `has a floor of ${formatPaise(floorPaise)}, which looks like a share of the price or a count; write it in rupees, or set so low a floor by hand`,
  );
}

/** The rules that every format shares. Throws `Skip` for a row that cannot be sold. */
export function toItem(candidate: Candidate, format: Format, nowMs: number, notes: Set<string>): CatalogItem {
  const { row, key, otherKey, title, sku } = candidate;
  requireSavedValues(row);
  const { description, stock, stockKey, isCountOurs } = candidate.read();
  if (key === null || title === '') throw new Skip('has no title');
  if (title.length > MAX_TITLE_LENGTH) throw new Skip(`has a title over ${MAX_TITLE_LENGTH} characters`);
  if (sku && sku.length > MAX_SKU_LENGTH) throw new Skip(`has a SKU over ${MAX_SKU_LENGTH} characters`);
  if (key.length > MAX_KEY_LENGTH) throw new Skip(`has a handle or id over ${MAX_KEY_LENGTH} characters`);

  const { regularPricePaise, sale } = readPrices(row, format, nowMs);
  const pricePaise = priceAt({ regularPricePaise, sale }, nowMs);

  const lowestPaise = sale?.pricePaise ?? regularPricePaise;
  const costPaise = readLimit(candidate, 'cost', lowestPaise);
  const givenFloorPaise = readLimit(candidate, 'floor', lowestPaise);
  // A cost holds the floor up anyway, and our own export has floors that were set by hand.
  const isVouchedFor = Boolean(costPaise) || row.header.has('key');
  requireLikelyFloor(givenFloorPaise, isVouchedFor ? 0 : lowestPaise * LEAST_FLOOR_SHARE);
  const floorPaise =
    givenFloorPaise === null ? null : Math.max(givenFloorPaise, costPaise ?? 0, MIN_PRICE_PAISE);
  if (floorPaise !== givenFloorPaise) {
    notes.add(
      floorPaise === costPaise
        ? 'Floors that were below the cost are raised to it.'
        : `A floor of zero lets bids fall to ${formatPaise(MIN_PRICE_PAISE)}. Leave it blank to use the shop's limit.`,
    );
  }

  const lacks = [...detailsLackedBy(row.header)];
  if (typeof stock === 'string') lacks.push('stock');
  if (sku === null && (isRounded(row, 'sku') || isRounded(row, 'code'))) {
    lacks.push('sku');
    notes.add(
      'Codes that a spreadsheet rounded, such as 8.90123E+12, are not read as SKUs. Format their column as text.',
    );
  }

  const { line } = row;
  return {
    key,
    otherKey,
    line,
    title,
    description,
    sku,
    pricePaise,
    regularPricePaise,
    sale,
    floorPaise,
    costPaise,
    looks: readLooks(candidate, notes),
    ...readTax(candidate, notes),
    stock: typeof stock === 'string' ? null : stock,
    stockKey: stockKey?.slice(0, MAX_KEY_LENGTH) ?? key,
    lacks,
    isSaidInStock: stock === 'some' || undefined,
    isCountOurs: isCountOurs || undefined,
  };
}
