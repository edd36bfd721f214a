import { useId, type ComponentProps, type ReactNode } from 'react';
import { formatPaise, MAX_PRICE_PAISE, MIN_PRICE_PAISE, parseTypedAmount } from '../../shared/money.ts';
import type { FieldBinding } from '../lib/use-form.ts';

type TextFieldProps = FieldBinding &
  Omit<ComponentProps<'input'>, keyof FieldBinding> & { label: string; hint?: string; unit?: string };

export function TextField({ label, hint, unit, error, onChange, ...input }: TextFieldProps): ReactNode {
  const id = useId();
  const note = error ? `${error.charAt(0).toUpperCase()}${error.slice(1)}.` : hint;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="control">
        <input
          id={id}
          autoComplete="off"
          aria-invalid={Boolean(error)}
          aria-describedby={`${id}-unit ${id}-note`}
          onChange={(event) => onChange(event.target.value)}
          {...input}
        />
        <span id={`${id}-unit`} className="unit">
          {unit}
        </span>
      </div>
      <p id={`${id}-note`} className={error ? 'field-error' : 'hint'}>
        {note}
      </p>
    </div>
  );
}

/** Takes rupees as people type them, and says back how it read them. */
export function AmountField({ hint, ...field }: TextFieldProps): ReactNode {
  const paise = parseTypedAmount(field.value);
  return <TextField unit="₹" hint={paise === null ? hint : `Read as ${formatPaise(paise)}`} {...field} />;
}

export function checkAmount(text: string): string | undefined {
  const paise = parseTypedAmount(text);
  if (paise === null) return 'must be an amount, such as 45,000, 45k or 1.2 lakh';
  if (paise >= MIN_PRICE_PAISE && paise <= MAX_PRICE_PAISE) return undefined;
  return `must be between ${formatPaise(MIN_PRICE_PAISE)} and ${formatPaise(MAX_PRICE_PAISE)}`;
}
