import { useId, type ComponentProps, type ReactNode } from 'react';
import { asSentence } from '../../shared/faults.ts';
import { formatPaise, MAX_PRICE_PAISE, MIN_PRICE_PAISE, parseTypedAmount } from '../../shared/money.ts';
import type { FieldBinding } from '../lib/use-form.ts';

interface Labelled {
  label: string;
  hint?: string;
}

type FieldProps<Tag extends 'input' | 'select' | 'textarea'> = FieldBinding &
  Labelled &
  Omit<ComponentProps<Tag>, keyof FieldBinding>;
type TextFieldProps = FieldProps<'input'> & { unit?: string };

interface FrameProps extends Labelled, Pick<FieldBinding, 'error' | 'onChange'> {
  unit?: string;
  control: (wiring: {
    id: string;
    'aria-invalid': boolean;
    'aria-describedby': string;
    onChange: (event: { target: { value: string } }) => void;
  }) => ReactNode;
}

function Frame({ label, hint, unit, error, onChange, control }: FrameProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="control">
        {control({
          id,
          'aria-invalid': Boolean(error),
          'aria-describedby': `${id}-unit ${id}-note`,
          onChange: (event) => onChange(event.target.value),
        })}
        <span id={`${id}-unit`} className="unit">
          {unit}
        </span>
      </div>
      <p id={`${id}-note`} className={error ? 'field-error' : 'hint'}>
        {error ? asSentence(error) : hint}
      </p>
    </div>
  );
}

export function TextField({ label, hint, unit, error, onChange, ...input }: TextFieldProps): ReactNode {
  const frame = { label, hint, unit, error, onChange };
  return <Frame {...frame} control={(wiring) => <input autoComplete="off" {...wiring} {...input} />} />;
}

export function TextArea({ label, hint, error, onChange, ...area }: FieldProps<'textarea'>): ReactNode {
  const frame = { label, hint, error, onChange };
  return <Frame {...frame} control={(wiring) => <textarea rows={2} {...wiring} {...area} />} />;
}

export function SelectField({ label, hint, error, onChange, ...select }: FieldProps<'select'>): ReactNode {
  const frame = { label, hint, error, onChange };
  return <Frame {...frame} control={(wiring) => <select {...wiring} {...select} />} />;
}

export function PhoneField(field: TextFieldProps): ReactNode {
  return <TextField type="tel" autoComplete="tel" {...field} />;
}

/** Takes rupees as people type them, and says back how it read them. */
export function AmountField({ hint, caution, ...field }: TextFieldProps & { caution?: string }): ReactNode {
  const paise = parseTypedAmount(field.value);
  const reading = paise === null ? hint : `Read as ${formatPaise(paise)}${caution ? `. ${caution}` : ''}`;
  return <TextField unit="₹" hint={reading} {...field} />;
}

export function checkAmount(text: string): string | undefined {
  const paise = parseTypedAmount(text);
  if (paise === null) return 'must be an amount, such as 45,000, 45k or 1.2 lakh';
  if (paise >= MIN_PRICE_PAISE && paise <= MAX_PRICE_PAISE) return undefined;
  return `must be between ${formatPaise(MIN_PRICE_PAISE)} and ${formatPaise(MAX_PRICE_PAISE)}`;
}

export function checkFilled(text: string): string | undefined {
  return text.trim() ? undefined : 'must not be empty';
}

export function checkCount(text: string, max: number): string | undefined {
  const isCount = /^\d+$/.test(text.trim()) && Number(text) >= 1 && Number(text) <= max;
  return isCount ? undefined : `must be a whole number from 1 to ${max}`;
}
