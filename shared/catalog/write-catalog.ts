import { stringify } from 'csv-stringify/sync';
import { toRupees, toRupeesOrNull } from '../money.ts';
import { EXPORT_HEADINGS, UNCOUNTED } from './formats/underbid.ts';
import type { CatalogItem } from './types.ts';

export type ExportedItem = Pick<
  CatalogItem,
  | 'key'
  | 'stockKey'
  | 'title'
  | 'description'
  | 'sku'
  | 'regularPricePaise'
  | 'sale'
  | 'floorPaise'
  | 'costPaise'
  | 'hsn'
  | 'gstRatePercent'
  | 'stock'
> & { isListed: boolean };

/** The reader takes one apostrophe off, so text that starts with one needs a second. */
const keepApostrophe = (text: string): string => text.replace(/^'/, "''");

/** A spreadsheet would turn 007 into 7, round a barcode, and make a date of 3-12. */
const keepDigits = (sku: string): string => (/^\d[\d./:e+-]*$/i.test(sku) ? `'${sku}` : keepApostrophe(sku));

function toRecord(item: ExportedItem): Record<keyof typeof EXPORT_HEADINGS, string | number | null> {
  return {
    title: keepApostrophe(item.title),
    sku: keepDigits(item.sku ?? ''),
    price: toRupees(item.regularPricePaise),
    floor: toRupeesOrNull(item.floorPaise),
    cost: toRupeesOrNull(item.costPaise),
    stock: item.stock,
    status: item.isListed ? 'active' : 'draft',
    salePrice: toRupeesOrNull(item.sale?.pricePaise ?? null),
    saleStarts: item.sale?.startsAt ?? null,
    saleEnds: item.sale?.endsAt ?? null,
    description: keepApostrophe(item.description),
    hsn: keepDigits(item.hsn ?? ''),
    gstRate: item.gstRatePercent,
    key: keepApostrophe(item.key),
    stockKey: item.stockKey === item.key ? null : keepApostrophe(item.stockKey),
    exportedStock: item.stock ?? UNCOUNTED,
  };
}

/** A CSV file that imports back as the same items, and in which a spreadsheet finds no formula. */
export function writeCatalog(items: ExportedItem[]): string {
  return stringify(items.map(toRecord), {
    bom: true,
    header: true,
    columns: EXPORT_HEADINGS,
    escape_formulas: true,
    // Where a spreadsheet splits at semicolons, a bare "a;=b" would start a formula.
    quoted_string: true,
    record_delimiter: 'windows',
  });
}
