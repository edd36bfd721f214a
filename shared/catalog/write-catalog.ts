import { toRupees, toRupeesOrNull } from '../money.ts';
import { keepDigits, writeCsv } from '../spreadsheet.ts';
import { looksOf, writeOptions, type Looks } from '../shop/looks.ts';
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
> & { isListed: boolean; looks?: Partial<Looks> | null };

/** The reader takes one apostrophe off, so text that starts with one needs a second. */
const keepApostrophe = (text: string): string => text.replace(/^'/, "''");

function toRecord(item: ExportedItem): Record<keyof typeof EXPORT_HEADINGS, string | number | null> {
  const looks = looksOf(item);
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
    brand: keepApostrophe(looks.brand ?? ''),
    category: keepApostrophe(looks.category ?? ''),
    barcode: keepDigits(looks.barcode ?? ''),
    image: looks.image_url,
    product: keepApostrophe(looks.product_title ?? ''),
    options: keepApostrophe(writeOptions(looks.options)),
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
