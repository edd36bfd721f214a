import { useState, type ReactNode } from 'react';
import type { ColumnMapping } from '../../shared/catalog/columns.ts';
import { MAX_CATALOG_BYTES } from '../../shared/catalog/types.ts';
import type { CatalogImport, FileColumn } from '../../shared/shop/import/schemas.ts';
import { listOf } from '../../shared/words.ts';
import { capitalize, formatCount, formatShare } from '../lib/format.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { Panel } from '../ui/panel.tsx';
import { ColumnPicker, Columns } from './column-picker.tsx';
import { FilePicker, ReadAgain } from './file-picker.tsx';
import { Outcomes } from './import-outcomes.tsx';
import { useImport, type Importer } from './use-import.ts';

const FORMATS: Record<CatalogImport['format'], string> = {
  shopify: 'a Shopify export',
  woocommerce: 'a WooCommerce export',
  plain: 'a plain sheet',
};

function describeOutcomes({ outcomes, unchanged_count }: CatalogImport): string {
  const counts = {
    new: outcomes.new.count,
    changed: outcomes.changed.count,
    'off sale': outcomes.off_sale.count,
    'the same': unchanged_count + outcomes.kept.count + outcomes.absent.count,
  };
  const parts = Object.entries(counts).flatMap(([words, count]) =>
    count > 0 ? `${count.toLocaleString('en-IN')} ${words}` : [],
  );
  return listOf(parts) || 'no changes';
}

export function ImportCard(): ReactNode {
  const importer = useImport();
  const { current, unclearColumns, isReading } = importer;
  const panel = (headline: string, content: ReactNode, needsYou = false): ReactNode => (
    <Panel name="Import" headline={headline} needsYou={needsYou}>
      {content}
    </Panel>
  );

  if (isReading) return panel('Reading your file', <Notice>A large one can take half a minute…</Notice>);
  if (unclearColumns)
    return panel('Which column is which?', <Unclear columns={unclearColumns} importer={importer} />, true);
  if (current?.is_stale) return panel('This preview is out of date', <Stale importer={importer} />, true);
  if (current?.status === 'PREVIEW')
    return panel('Check before you import', <Preview preview={current} importer={importer} />, true);
  if (current?.status === 'IMPORTING') {
    return panel(
      'Importing',
      <>
        <progress aria-label="Imported so far" value={current.progress} />
        <p className="muted small">{formatShare(current.progress)} done. You can leave this page.</p>
        <ErrorNotice error={importer.error} />
      </>,
    );
  }
  return panel(
    current ? 'Import finished' : 'Import your catalogue',
    <>
      {current && <Notice tone="good">Your items: {describeOutcomes(current)}.</Notice>}
      <FilePicker label="Choose a file" onPick={(file) => importer.preview(file)}>
        A Shopify or WooCommerce product export, or a sheet of title, sku, price, floor and stock. CSV or
        xlsx, up to {MAX_CATALOG_BYTES / 2 ** 20} MB.
      </FilePicker>
      <p className="hint">You see every change first. A column that the file lacks changes nothing.</p>
      <ErrorNotice error={importer.error} />
    </>,
  );
}

function Unclear({ columns, importer }: { columns: FileColumn[]; importer: Importer }): ReactNode {
  const [edits, setEdits] = useState<ColumnMapping>({});
  return (
    <>
      <ErrorNotice error={importer.error} />
      <p className="small">
        Choose at least the title and the price. We remember your choices once you import.
      </p>
      <ColumnPicker columns={columns} edits={edits} onEdit={setEdits} />
      <div className="actions">
        <ReadAgain
          label="Read it this way"
          variant="primary"
          importer={importer}
          choices={{ columns: edits }}
        />
      </div>
      <FilePicker label="Choose a file" onPick={(file) => importer.preview(file)}>
        If this was the wrong one.
      </FilePicker>
    </>
  );
}

function Stale({ importer }: { importer: Importer }): ReactNode {
  return (
    <>
      <Notice tone="caution">Your items have changed since the file was read. Nothing was imported.</Notice>
      <div className="actions">
        <ReadAgain label="Preview it again" variant="primary" importer={importer} choices={{}} />
        <Button onClick={importer.discard}>Choose another file</Button>
      </div>
    </>
  );
}

function Preview({ preview, importer }: { preview: CatalogImport; importer: Importer }): ReactNode {
  const { import_id, format, item_count, skipped_count, notes, columns, outcomes, kept_stock_count } =
    preview;
  const [edits, setEdits] = useState<ColumnMapping>({});
  const offSale = outcomes.off_sale.count;
  const hasQuestions = columns.some((column) => column.looks_like !== null);
  const another = <Button onClick={importer.discard}>Choose another file</Button>;
  return (
    <>
      <p className="small">
        This is {FORMATS[format]}, with {formatCount(item_count, 'item')} to import and{' '}
        {formatCount(skipped_count, 'row')} skipped. Nothing has changed yet.
      </p>
      <Columns columns={columns} edits={edits} onEdit={setEdits} />
      {Object.keys(edits).length > 0 ? (
        <div className="actions">
          <ReadAgain
            label="Read it this way"
            variant="primary"
            importer={importer}
            choices={{ columns: edits }}
          />
          {another}
        </div>
      ) : (
        <>
          {notes.map((note) => (
            <Notice key={note} tone="caution">
              {capitalize(note)}
            </Notice>
          ))}
          {kept_stock_count > 0 && (
            <div className="notice caution stack tight">
              <p>
                For {formatCount(kept_stock_count, 'item')} the file repeats an earlier count, so we keep
                ours, which knows of sales and edits here. Have you counted again?
              </p>
              <div className="actions">
                <ReadAgain label="Use the file’s counts" importer={importer} choices={{ recount: true }} />
              </div>
            </div>
          )}
          <Outcomes preview={preview} />
          <p className="small divided">
            <strong>After the import:</strong> {describeOutcomes(preview)}.
          </p>
          <ErrorNotice error={importer.error} />
          {hasQuestions && (
            <Notice tone="caution">To import, first answer the questions on its columns, above.</Notice>
          )}
          <div className="actions">
            {item_count + offSale > 0 && !hasQuestions && (
              <Button
                variant="primary"
                isBusy={importer.isApplying}
                onClick={() => importer.apply(import_id)}
              >
                {item_count > 0
                  ? `Import ${formatCount(item_count, 'item')}`
                  : `Take ${formatCount(offSale, 'item')} off sale`}
              </Button>
            )}
            {another}
          </div>
        </>
      )}
    </>
  );
}
