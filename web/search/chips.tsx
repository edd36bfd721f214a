import { useEffect, useRef, useState, type ReactNode } from 'react';
import { MAX_DELIVERY_DAYS, MAX_QUANTITY } from '../../shared/market/types.ts';
import { formatRupees } from '../../shared/money.ts';
import type { Search } from '../../shared/search/schemas.ts';
import { formatArrival, typedRupees } from '../lib/format.ts';
import { useForm } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { checkAmount, checkCount, TextField } from '../ui/fields.tsx';
import type { Asked, LiveSearch } from './use-search.ts';

interface ChipField {
  name: keyof Asked;
  label: string;
  value: string;
  unit?: string;
  check: (text: string) => string | undefined;
}

export interface Chip {
  name: string;
  /** Null while it is not set. */
  reads: string | null;
  fields: ChipField[];
  /** What the query says for a field that was emptied. */
  emptied: string;
}

/** What the sentence was taken to say. Emptying one overrules the sentence. */
export function limitChips({ budget, quantity, max_delivery_days: days }: Search['read']): Chip[] {
  const chip = (name: string, reads: string | null, field: ChipField): Chip => ({
    name,
    reads,
    fields: [field],
    emptied: 'none',
  });
  return [
    chip('Budget', budget && `Under ${formatRupees(budget)}`, {
      name: 'budget',
      label: 'Most you will pay in all',
      value: budget ? typedRupees(budget) : '',
      unit: '₹',
      check: checkAmount,
    }),
    chip('Quantity', quantity === null ? null : `Quantity ${quantity}`, {
      name: 'quantity',
      label: 'How many',
      value: String(quantity ?? ''),
      check: (text) => checkCount(text, MAX_QUANTITY),
    }),
    chip('Deadline', days === null ? null : `By ${formatArrival(days)}`, {
      name: 'max_delivery_days',
      label: 'Longest you will wait',
      value: String(days ?? ''),
      unit: 'days',
      check: (text) => checkCount(text, MAX_DELIVERY_DAYS),
    }),
  ];
}

interface ChipsProps {
  label: string;
  chips: Chip[];
  change: LiveSearch['change'];
  /** Controls that share the row. */
  children?: ReactNode;
}

/** Each opens its own small form under the row. */
export function Chips({ label, chips, change, children }: ChipsProps): ReactNode {
  const [open, setOpen] = useState<{ name: string; opener: HTMLElement } | null>(null);
  const edited = chips.find(({ name }) => name === open?.name);
  function close(changes: Asked): void {
    change(changes);
    setOpen(null);
    open?.opener.focus();
  }
  return (
    <fieldset className="stack tight" aria-label={label}>
      <div className="chips">
        {children}
        {chips.map(({ name, reads }) => (
          <button
            key={name}
            type="button"
            className={reads ? 'chip set' : 'chip'}
            aria-expanded={name === open?.name}
            onClick={(event) => setOpen(name === open?.name ? null : { name, opener: event.currentTarget })}
          >
            {reads ?? name}
          </button>
        ))}
      </div>
      {edited && <ChipForm key={`${edited.name}/${edited.reads}`} chip={edited} onDone={close} />}
    </fieldset>
  );
}

function ChipForm({ chip, onDone }: { chip: Chip; onDone: (changes: Asked) => void }): ReactNode {
  const { fields, emptied } = chip;
  const byName = <Value,>(valueOf: (field: ChipField) => Value): Record<string, Value> =>
    Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
  const form = useForm<Record<string, string>>({
    initial: byName(({ value }) => value),
    check: (values) => byName(({ name, check }) => (values[name]?.trim() ? check(values[name]) : undefined)),
    send: async (values) => onDone(byName(({ name }) => values[name]?.trim() || emptied)),
  });
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => element.current?.querySelector('input')?.focus(), []);
  return (
    <form
      ref={element}
      className="chip-form card one-field"
      aria-label={chip.name}
      onSubmit={form.onSubmit}
      noValidate
    >
      {fields.map(({ name, label, unit }) => (
        <TextField key={name} label={label} unit={unit} {...form.field(name)} />
      ))}
      <Button type="submit" variant="primary">
        Apply
      </Button>
      {chip.reads && <Button onClick={() => onDone(byName(() => emptied))}>Remove</Button>}
    </form>
  );
}
