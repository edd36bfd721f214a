import { toRupees, toRupeesOrNull } from '../money.ts';
import { keepDigits, writeCsv } from '../spreadsheet.ts';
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

function toRecord(item: ExportedItem): Record<keyof typeof EXPORT_HEADINGS, string | number | null> {
  return {
    title: keepApostrophe(item.title),
    sku: keepDigits(keepApostrophe(item.sku ?? '')),
    price: toRupees(item.regularPricePaise),
    floor: toRupeesOrNull(item.floorPaise),
    cost: toRupeesOrNull(item.costPaise),
    stock: item.stock,
    status: item.isListed ? 'active' : 'draft',
    salePrice: toRupeesOrNull(item.sale?.pricePaise ?? null),
    saleStarts: item.sale?.startsAt ?? null,
    saleEnds: item.sale?.endsAt ?? null,
    description: keepApostrophe(item.description),
    hsn: keepDigits(keepApostrophe(item.hsn ?? '')),
    gstRate: item.gstRatePercent,
    key: keepApostrophe(item.key),
    stockKey: item.stockKey === item.key ? null : keepApostrophe(item.stockKey),
    exportedStock: item.stock ?? UNCOUNTED,
  };
}

/** A CSV file that imports back as the same items. */
export function writeCatalog(items: ExportedItem[]): string {
  return writeCsv(items.map(toRecord), { columns: EXPORT_HEADINGS });
}
