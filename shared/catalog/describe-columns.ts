import type { Column } from './columns.ts';
import type { Header } from './header.ts';
import { isBlank, isFigure, type Cell } from './sheet.ts';
import { meaningOf } from './stock.ts';
import { cleanLine, shorten } from './text.ts';

const SAMPLES = 3;
const MAX_SAMPLE_LENGTH = 60;
const SAMPLED_ROWS = 1_000;

const STOCK =
  /stock|stk|qty|qnty|quantit|inventory|on ?hand|balance|avail|\b(units|pcs|pieces|nos|count|left|soh|bal)\b/;
const FLOOR =
  /floor|lowest|least|bottom|reserve price|(last|best|final) (price|rate)|max\w* discount|\b(min|minimum|msp|mop)\b/;
const PRICE = /price|pricing|amount|selling|₹|\b(rate|rs|inr|amt|sp|offer|daam|kimat|keemat)\b/;
const NEVER_READ =
  /compare|\bmrp\b|(tax|gst|cess|vat) (rate|amount)|shipping|re-?order|low stock|stock value|order (qty|quantity)/;

function resemblance(heading: string, values: Cell[]): Column['looksLike'] {
  const words = heading.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase();
  if (NEVER_READ.test(words)) return null;
  const hasFigures = values.some(isFigure);
  if (STOCK.test(words)) {
    const isLevel = /\b(min|max)(imum)?\b/.test(words);
    return !isLevel && (hasFigures || values.some((value) => meaningOf(String(value)) !== 'unknown'))
      ? 'stock'
      : null;
  }
  if (hasFigures) return FLOOR.test(words) ? 'floor' : PRICE.test(words) ? 'price' : null;
  return values.some((value) => ['plenty', 'none'].includes(meaningOf(String(value)))) ? 'stock' : null;
}

/** Each heading of the file once, with what it was read as. */
export function describeColumns(tables: { header: Header; rows: { cells: Cell[] }[] }[]): Column[] {
  const described = new Map<string, Column>();
  for (const { header, rows } of tables) {
    const sampled = rows.slice(0, SAMPLED_ROWS);
    for (const [at, { heading, name, field, isChosen }] of header.columns.entries()) {
      if (heading === '' || described.has(name)) continue;
      const values = sampled.map(({ cells }) => cells[at] ?? '').filter((cell) => !isBlank(cell));
      described.set(name, {
        heading,
        field,
        isChosen,
        looksLike: field === null && !isChosen ? resemblance(heading, values) : null,
        samples: values.slice(0, SAMPLES).map((cell) => shorten(cleanLine(String(cell)), MAX_SAMPLE_LENGTH)),
      });
    }
  }
  return [...described.values()];
}
