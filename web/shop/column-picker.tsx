import type { ReactNode } from 'react';
import {
  CHOOSABLE_FIELDS,
  FIELD_LABELS,
  type ColumnMapping,
  type Field,
} from '../../shared/catalog/columns.ts';
import type { FileColumn } from '../../shared/shop/import/schemas.ts';
import { listOf } from '../../shared/words.ts';
import { capitalize } from '../lib/format.ts';
import { Button } from '../ui/button.tsx';
import { SelectField } from '../ui/fields.tsx';

type Choice = ColumnMapping[string];

const asChoice = (field: string | null): Choice => CHOOSABLE_FIELDS.find((each) => each === field) ?? null;
const examples = ({ samples }: FileColumn): string => samples.join(' · ') || 'No values';

interface ColumnsProps {
  columns: FileColumn[];
  /** What the seller has changed since the file was read. */
  edits: ColumnMapping;
  onEdit: (edits: ColumnMapping) => void;
}

function fieldOf({ heading, field }: FileColumn, edits: ColumnMapping): Field | null {
  return Object.hasOwn(edits, heading) ? (edits[heading] ?? null) : field;
}

/** A field goes to one column, so any other that had it gives it up. Options may be many. */
function choose({ columns, edits, onEdit }: ColumnsProps, heading: string, choice: Choice): void {
  const rivals = columns.filter(
    (column) => choice && choice !== 'option' && fieldOf(column, edits) === choice,
  );
  onEdit({
    ...edits,
    ...Object.fromEntries(rivals.map((rival) => [rival.heading, null])),
    [heading]: choice,
  });
}

export function ColumnPicker(props: ColumnsProps): ReactNode {
  const { columns, edits } = props;
  const isOwnExport = columns.some(({ field }) => field === 'key');
  return (
    <div className="field-pair">
      {columns.map((column) => {
        const { heading, field, is_chosen } = column;
        const fields = field && !asChoice(field) ? [field, ...CHOOSABLE_FIELDS] : CHOOSABLE_FIELDS;
        return (
          <SelectField
            key={heading}
            name={heading}
            label={heading}
            hint={examples(column)}
            error={undefined}
            disabled={isOwnExport && field !== null && !is_chosen}
            value={fieldOf(column, edits) ?? ''}
            onChange={(value) => {
              const { [heading]: _undone, ...others } = edits;
              if (value === field) props.onEdit(others);
              else choose(props, heading, asChoice(value));
            }}
          >
            <option value="">Not read</option>
            {fields.map((each) => (
              <option key={each} value={each}>
                {capitalize(FIELD_LABELS[each])}
              </option>
            ))}
          </SelectField>
        );
      })}
    </div>
  );
}

/** How the file was read, with a question for each unread column that looks as if it matters. */
export function Columns(props: ColumnsProps): ReactNode {
  const { columns, edits } = props;
  const read = columns.flatMap((column) => {
    const [{ heading, is_chosen }, field] = [column, fieldOf(column, edits)];
    if (field) return `“${heading}” as ${FIELD_LABELS[field]}`;
    return is_chosen || Object.hasOwn(edits, heading) ? `“${heading}” not at all` : [];
  });
  if (columns.length === 0) return null;
  return (
    <div className="stack tight">
      <p className="hint">Reading {listOf(read)}.</p>
      {columns.map(
        ({ heading, looks_like, samples }) =>
          looks_like &&
          !Object.hasOwn(edits, heading) && (
            <div key={heading} className="notice caution stack tight">
              <p>
                <strong>
                  Is “{heading}” the {looks_like}?
                </strong>{' '}
                It holds {listOf(samples)}, and is not being read.
              </p>
              <div className="actions">
                <Button onClick={() => choose(props, heading, looks_like)}>
                  Yes, it is the {looks_like}
                </Button>
                <Button onClick={() => choose(props, heading, null)}>No, leave it out</Button>
              </div>
            </div>
          ),
      )}
      <details className="fold">
        <summary>Change how columns are read</summary>
        <ColumnPicker {...props} />
      </details>
    </div>
  );
}
