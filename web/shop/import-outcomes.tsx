import { useState, type ReactNode } from 'react';
import { formatRupees } from '../../shared/money.ts';
import {
  AMOUNT_FIELDS,
  CHANGED_FIELDS,
  type ChangedField,
  type Outcome,
  type PlannedItem,
  type Preview,
} from '../../shared/shop/import/schemas.ts';
import { LOOK_NAMES } from '../../shared/shop/looks.ts';
import { listOf } from '../../shared/words.ts';
import { capitalize, formatCount, formatDateTime } from '../lib/format.ts';
import { Button } from '../ui/button.tsx';
import { describeStock } from './stock-words.ts';

const ROWS_SHOWN_AT_FIRST = 5;

const TITLES: [Outcome, string][] = [
  ['off_sale', 'Going off sale'],
  ['changed', 'Changed'],
  ['kept', 'Left as they are'],
  ['new', 'New'],
  ['absent', 'Not in the file, so left alone'],
];

const FIELDS: Record<ChangedField, string> = {
  title: 'title',
  sku: 'SKU',
  description: 'description',
  ...LOOK_NAMES,
  price: 'price',
  sale_price: 'sale price',
  sale_starts: 'sale start',
  sale_ends: 'sale end',
  floor: 'minimum',
  cost: 'cost',
  hsn: 'HSN code',
  gst_rate_percent: 'GST rate',
  on_hand: 'stock on hand',
  is_listed: 'status',
};
const BLANKS: Partial<Record<ChangedField, string>> = { floor: 'by your terms', on_hand: 'unlimited' };

function describeValue(field: ChangedField, value: PlannedItem['changes'][number]['to']): string {
  if (value === null) return BLANKS[field] ?? 'none';
  if (typeof value === 'boolean') return value ? 'on sale' : 'off sale';
  if (field === 'gst_rate_percent') return `${value}%`;
  if (typeof value === 'number') return formatCount(value, 'unit');
  if (AMOUNT_FIELDS.includes(field)) return formatRupees(value);
  return field === 'sale_starts' || field === 'sale_ends' ? formatDateTime(value) : `“${value}”`;
}

export function Outcomes({ preview }: { preview: Preview }): ReactNode {
  const { outcomes, changed_fields, skipped, skipped_count } = preview;
  const tally = CHANGED_FIELDS.flatMap((field) => {
    const count = changed_fields[field];
    return count ? `the ${FIELDS[field]} of ${formatCount(count, 'item')}` : [];
  });
  return (
    <>
      {TITLES.map(([outcome, title]) => (
        <Sample
          key={outcome}
          title={title}
          total={outcomes[outcome].count}
          summary={outcome === 'changed' ? `${capitalize(listOf(tally))}.` : undefined}
        >
          {outcomes[outcome].items.map((item) => (
            <PlannedRow key={item.item_id} item={item} />
          ))}
        </Sample>
      ))}
      <Sample title="Skipped rows" total={skipped_count}>
        {skipped.map(({ line, reason }, place) => (
          <li key={place}>
            <strong>Line {line}:</strong> {reason}
          </li>
        ))}
      </Sample>
    </>
  );
}

function PlannedRow({ item }: { item: PlannedItem }): ReactNode {
  const { line, title, sku, price, floor, stock, held, changes, notes } = item;
  return (
    <li className="planned">
      <div className="spread">
        <div>
          <strong>{title}</strong>
          <p className="hint">{[line && `Line ${line}`, sku].filter(Boolean).join(' · ')}</p>
        </div>
        <div>
          <strong>{formatRupees(price)}</strong>
          <p className="hint">
            {describeStock(stock)}
            {floor && ` · min. ${formatRupees(floor)}`}
          </p>
        </div>
      </div>
      {changes.map(({ field, from, to }) => (
        <p key={field}>
          <span className="muted">
            {capitalize(FIELDS[field])}: {describeValue(field, from)} →
          </span>{' '}
          {describeValue(field, to)}
        </p>
      ))}
      {held > 0 && <p className="muted">Open deals hold {formatCount(held, 'unit')}, and they stand.</p>}
      {notes.map((note) => (
        <p key={note} className="planned-note">
          {note}
        </p>
      ))}
    </li>
  );
}

interface SampleProps {
  title: string;
  total: number;
  summary?: string;
  children: ReactNode[];
}

/** The API sends only the start of a long list, and the page shows less still until asked. */
function Sample({ title, total, summary, children: rows }: SampleProps): ReactNode {
  const [isExpanded, setIsExpanded] = useState(false);
  if (total === 0) return null;
  const isLong = rows.length > ROWS_SHOWN_AT_FIRST;
  return (
    <div className="stack tight">
      <div className="row apart">
        <h3>
          {title} ({total.toLocaleString('en-IN')})
        </h3>
        {isLong && (
          <Button variant="quiet" onClick={() => setIsExpanded(!isExpanded)}>
            {isExpanded ? 'Show fewer' : `Show ${rows.length < total ? 'the first' : 'all'} ${rows.length}`}
          </Button>
        )}
      </div>
      {isLong && summary && <p className="hint">{summary}</p>}
      <ul className="ruled small" aria-label={title}>
        {isExpanded ? rows : rows.slice(0, ROWS_SHOWN_AT_FIRST)}
      </ul>
    </div>
  );
}
