import { readFile, stat } from 'node:fs/promises';
import { FIELD_LABELS } from '../../shared/catalog/columns.ts';
import { readCatalog } from '../../shared/catalog/read-catalog.ts';
import { cleanLine, quote } from '../../shared/catalog/text.ts';
import { CATALOG_TOO_LARGE, MAX_CATALOG_BYTES, type Catalog } from '../../shared/catalog/types.ts';
import { formatPaise, toRupees, toRupeesOrNull } from '../../shared/money.ts';
import { UserError } from '../../shared/user-error.ts';

const FORMAT_NAMES: Record<Catalog['format'], string> = {
  shopify: 'Shopify export',
  woocommerce: 'WooCommerce export',
  plain: 'Plain sheet',
};

async function readBytes(file: string): Promise<Uint8Array> {
  try {
    if ((await stat(file)).size > MAX_CATALOG_BYTES) throw new Error(CATALOG_TOO_LARGE);
    return await readFile(file);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new UserError(cleanLine(`cannot read ${file}: ${cause}`));
  }
}

function toJson({ format, items, skipped }: Catalog): string {
  return JSON.stringify({
    format,
    items: items.map(({ title, sku, pricePaise, floorPaise, costPaise, stock }) => ({
      title,
      sku,
      price: toRupees(pricePaise),
      floor: toRupeesOrNull(floorPaise),
      cost: toRupeesOrNull(costPaise),
      stock,
    })),
    skipped: skipped.map(({ line, reason }) => ({ line, reason })),
  });
}

/** The item comes last because the width of its script on a terminal is unknown. */
function tableLine(line: string, price: string, floor: string, stock: string, item: string): string {
  return `${line.padStart(6)} ${price.padStart(14)} ${floor.padStart(14)} ${stock.padStart(10)}  ${item}`;
}

function toPreview({ format, items, skipped, columns }: Catalog): string {
  const itemLines = items.map(({ line, pricePaise, floorPaise, stock, title, sku }) =>
    tableLine(
      String(line),
      formatPaise(pricePaise),
      floorPaise === null ? '-' : formatPaise(floorPaise),
      String(stock ?? 'unlimited'),
      cleanLine(sku === null ? title : `${title} [${sku}]`),
    ),
  );
  const sections = [
    columns.flatMap(({ heading, field }) =>
      field ? `Column ${quote(heading)}: ${FIELD_LABELS[field]}` : [],
    ),
    items.length > 0 ? [tableLine('Line', 'Price', 'Floor', 'Stock', 'Item [SKU]'), ...itemLines] : [],
    skipped.map(({ line, reason }) => `Skipped line ${line}: ${reason}`),
    [`${FORMAT_NAMES[format]}: ${items.length} to import, ${skipped.length} skipped. Nothing was changed.`],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

export async function checkCatalog(file: string, options: { json?: boolean }): Promise<void> {
  const catalog = await readCatalog(await readBytes(file), Date.now());
  console.log(options.json ? toJson(catalog) : toPreview(catalog));
  // Whoever pipes the JSON on would otherwise not hear that rows were lost.
  const [fault, ...others] = catalog.skipped.filter(({ isWithdrawn }) => !isWithdrawn);
  if (options.json && fault) {
    const more = others.length > 0 ? ` (and ${others.length} more)` : '';
    console.error(`Warning: skipped line ${fault.line}${more}: ${fault.reason}`);
  }
  for (const note of catalog.notes) console.error(`Note: ${note}`);
  for (const { heading, looksLike } of catalog.columns) {
    if (looksLike)
      console.error(
        `Note: ${quote(heading)} is not read. If it is the ${looksLike}, name it "${looksLike}".`,
      );
  }
}
