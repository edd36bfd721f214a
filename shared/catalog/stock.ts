import type { Field } from './columns.ts';
import { isLeftBlank, readCount } from './numbers.ts';
import type { Row } from './row.ts';
import { unreadable, Withdrawn } from './skip.ts';
import { quote } from './text.ts';

/** A count; null when the shop keeps none; or, in a file without counts, "some" or "unsaid". */
export type Stock = number | null | 'some' | 'unsaid';

/** Without spaces, hyphens or underscores. A word that is not here is never taken to mean "on sale". */
const WORDS = {
  yes: /^(1(\.0+)?|true|yes|y|✓|✔)$/,
  no: /^(0(\.0+)?|false|no|n)$/,
  offered: /^(active|published|publish|live|enabled|listed|visible|onsale|forsale|online)$/,
  withdrawn:
    /^(draft|archived|inactive|unpublished|discontinued|disabled|hidden|private|pending|deleted|unlisted|delisted|staging|notforsale)$/,
  plenty: /^(instock|available|availablenow|unlimited|ready|readystock|readytoship)$/,
  few: /^(low|lowstock|limited|limitedstock|limitedavailability|fewleft)$/,
  none: /^(outofstock|oos|out|nostock|notinstock|sold|soldout|notavailable|unavailable|(on)?backorder(ed)?|preorder|availablefororder|comingsoon|none|nil)$/,
};
const WORD_FIELDS = ['status', 'availability'] as const;
type Meaning = keyof typeof WORDS | 'blank' | 'unknown';
const MEANINGS = Object.keys(WORDS) as (keyof typeof WORDS)[];

export function meaningOf(text: string): Meaning {
  if (text === '') return 'blank';
  const bare = text.toLowerCase().replace(/^https?:\/\/schema\.org\/|[ _]|(?<=\p{L})-/gu, '');
  return MEANINGS.find((meaning) => WORDS[meaning].test(bare)) ?? 'unknown';
}

function readMeaning(row: Row, field: Field): Meaning {
  const meaning = meaningOf(row.text(field));
  if (meaning === 'withdrawn') throw new Withdrawn(`is unpublished (status ${quote(row.text(field))})`);
  return meaning;
}

/** Blank is published, as it is to Shopify and WooCommerce, which writes -1 for a draft and 2 for pending review. */
export function requirePublished(row: Row): void {
  const meaning = readMeaning(row, 'published');
  if (meaning === 'no' || /^(-1|2)(\.0+)?$/.test(row.text('published')))
    throw new Withdrawn('is unpublished');
  if (!['blank', 'yes', 'offered'].includes(meaning)) throw unreadable(row, 'published', 'true or false');
}

/** Null when the shop does not count it. */
function readStockCell(row: Row): number | null {
  if (isLeftBlank(row, 'stock')) return null;
  const count = readCount(row, 'stock');
  if (count !== null) return count;
  const meaning = readMeaning(row, 'stock');
  if (meaning === 'yes' || meaning === 'plenty') return null;
  if (meaning === 'no' || meaning === 'none') return 0;
  throw unreadable(row, 'stock', 'a whole number');
}

export function saysNoneLeft(row: Row): boolean {
  return WORD_FIELDS.some((field) => ['no', 'none'].includes(meaningOf(row.text(field))));
}

/** What a row's status and availability say, and then the count in `counted`, which may be its product's row. */
export function readStock(row: Row, { counted = row, oneMeansYes = false } = {}): Stock {
  const said = WORD_FIELDS.map((field) => ({ field, meaning: readMeaning(row, field) }));
  if (saysNoneLeft(row)) return 0;
  const available = oneMeansYes || isLeftBlank(row, 'availability') ? null : readCount(row, 'availability');
  const count = available === 0 ? 0 : (readStockCell(counted) ?? available);
  for (const { field, meaning } of said) {
    if (meaning === 'few' && count === null) throw unreadable(row, field, 'a count');
    if (meaning === 'unknown' && (field === 'status' || available === null)) {
      throw unreadable(row, field, 'a known word, such as "active" or "out of stock"');
    }
  }
  if (count !== null || counted.header.has('stock')) return count;
  const isInStock = said.some(
    ({ field, meaning }) => meaning === 'plenty' || (meaning === 'yes' && field !== 'status'),
  );
  return isInStock ? 'some' : 'unsaid';
}
