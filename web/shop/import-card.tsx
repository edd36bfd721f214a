import { useState, type ReactNode } from 'react';
import { MAX_CATALOG_BYTES } from '../../shared/catalog/types.ts';
import { formatRupees } from '../../shared/money.ts';
import type { CatalogImport } from '../../shared/shop/schemas.ts';
import { capitalize, formatCount, formatShare } from '../lib/format.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { Panel } from '../ui/panel.tsx';
import { describeStock } from './stock-words.ts';
import { useImport, type Importer } from './use-import.ts';

const ROWS_SHOWN_AT_FIRST = 6;

const FORMATS: Record<CatalogImport['format'], string> = {
  shopify: 'a Shopify export',
  woocommerce: 'a WooCommerce export',
  plain: 'a plain sheet',
};

const HEADLINES: Record<CatalogImport['status'], string> = {
  PREVIEW: 'Check before you import',
  IMPORTING: 'Importing',
  DONE: 'Import finished',
};

export function ImportCard(): ReactNode {
  const importer = useImport();
  const { current } = importer;
  const isPreview = current?.status === 'PREVIEW';
  return (
    <Panel
      name="Import"
      headline={current ? HEADLINES[current.status] : 'Import your catalogue'}
      needsYou={isPreview}
    >
      {isPreview && <Preview preview={current} importer={importer} />}
      {current?.status === 'IMPORTING' && (
        <>
          <progress aria-label="Imported so far" value={current.progress} />
          <p className="muted small">
            {formatShare(current.progress)} of {formatCount(current.item_count, 'item')}. You can leave this
            page.
          </p>
        </>
      )}
      {current?.status === 'DONE' && (
        <Notice tone="good">{formatCount(current.item_count, 'item')} imported.</Notice>
      )}
      {(!current || current.status === 'DONE') && <FilePicker importer={importer} />}
      {!isPreview && <ErrorNotice error={importer.error} />}
    </Panel>
  );
}

function FilePicker({ importer }: { importer: Importer }): ReactNode {
  if (importer.isReading) return <Notice>Reading your file. A large one can take half a minute…</Notice>;
  return (
    <>
      <label className="drop-zone">
        <strong>Choose a file</strong>
        <span className="hint">
          A Shopify or WooCommerce product export, or a sheet of title, sku, price, floor and stock. CSV or
          xlsx, up to {MAX_CATALOG_BYTES / 2 ** 20} MB.
        </span>
        <input
          type="file"
          accept=".csv,.tsv,.txt,.xlsx"
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) importer.preview(file);
            target.value = '';
          }}
        />
      </label>
      <p className="hint">
        You see a preview first. Importing again updates items in place, and keeps the minimums that you set
        by hand.
      </p>
    </>
  );
}

function Preview({ preview, importer }: { preview: CatalogImport; importer: Importer }): ReactNode {
  const { import_id, format, items, item_count, skipped, skipped_count, notes } = preview;
  return (
    <>
      <p className="small">
        This is {FORMATS[format]}, with {formatCount(item_count, 'item')} to import and{' '}
        {formatCount(skipped_count, 'row')} skipped. Nothing has changed yet.
      </p>
      {notes.map((note) => (
        <Notice key={note} tone="caution">
          {capitalize(note)}
        </Notice>
      ))}
      <Sample title="To import" total={item_count}>
        {items.map(({ line, title, sku, price, floor, stock }) => (
          <li key={line} className="spread">
            <div>
              {title}
              <p className="hint">
                Line {line}
                {sku && ` · ${sku}`}
              </p>
            </div>
            <div>
              <strong>{formatRupees(price)}</strong>
              <p className="hint">
                {describeStock(stock)}
                {floor && ` · floor ${formatRupees(floor)}`}
              </p>
            </div>
          </li>
        ))}
      </Sample>
      <Sample title="Skipped" total={skipped_count}>
        {skipped.map(({ line, reason }, place) => (
          <li key={place}>
            <strong>Line {line}:</strong> {reason}
          </li>
        ))}
      </Sample>
      <ErrorNotice error={importer.error} />
      <div className="actions">
        {item_count > 0 && (
          <Button variant="primary" isBusy={importer.isApplying} onClick={() => importer.apply(import_id)}>
            Import {formatCount(item_count, 'item')}
          </Button>
        )}
        <Button onClick={importer.discard}>Choose another file</Button>
      </div>
    </>
  );
}

/** The API sends only the start of a long list, and the page shows less still until asked. */
function Sample({
  title,
  total,
  children: rows,
}: {
  title: string;
  total: number;
  children: ReactNode[];
}): ReactNode {
  const [isExpanded, setIsExpanded] = useState(false);
  if (total === 0) return null;
  return (
    <div className="stack tight">
      <div className="row apart">
        <h3>{title}</h3>
        {rows.length > ROWS_SHOWN_AT_FIRST && (
          <Button variant="quiet" onClick={() => setIsExpanded(!isExpanded)}>
            {isExpanded ? 'Show fewer' : `Show ${rows.length < total ? 'the first' : 'all'} ${rows.length}`}
          </Button>
        )}
      </div>
      <ul className="ruled small" aria-label={title}>
        {isExpanded ? rows : rows.slice(0, ROWS_SHOWN_AT_FIRST)}
      </ul>
    </div>
  );
}
