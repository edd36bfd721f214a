import { useId, type ReactNode } from 'react';
import type { CreateNegotiation } from '../../shared/negotiation/schemas.ts';
import { formatShare } from '../lib/format.ts';
import { useForm, type FieldErrors, type Form } from '../lib/use-form.ts';
import { AmountField, checkAmount, TextField } from '../ui/fields.tsx';
import { useCreateNegotiation } from './use-create-negotiation.ts';

export const BLANK_REQUEST = {
  product: '',
  reference_price: '',
  budget: '',
  max_delivery_days: '5',
  price_weight: '80',
  delivery_weight: '10',
  warranty_weight: '10',
};
export type RequestValues = typeof BLANK_REQUEST;

const WEIGHTS = [
  { name: 'price_weight', label: 'Price' },
  { name: 'delivery_weight', label: 'Delivery' },
  { name: 'warranty_weight', label: 'Warranty' },
] as const;

function totalWeight(values: RequestValues): number {
  return WEIGHTS.reduce((total, { name }) => total + Number(values[name]), 0);
}

function check(values: RequestValues): FieldErrors<RequestValues> {
  return {
    product: values.product.trim() ? undefined : 'must not be empty',
    reference_price: checkAmount(values.reference_price),
    budget: checkAmount(values.budget),
    max_delivery_days: /^\d+$/.test(values.max_delivery_days.trim())
      ? undefined
      : 'must be a whole number of days',
    price_weight: totalWeight(values) > 0 ? undefined : 'must be above zero',
  };
}

/** The buyer's limits, for whichever sellers `market` names. */
export function useRequestForm(
  market: Pick<CreateNegotiation, 'item_ids' | 'randomize_sellers'>,
): Form<RequestValues> {
  const create = useCreateNegotiation();
  return useForm({
    initial: BLANK_REQUEST,
    check,
    send: (values) =>
      create({
        ...values,
        ...market,
        max_delivery_days: Number(values.max_delivery_days),
        price_weight: Number(values.price_weight),
        delivery_weight: Number(values.delivery_weight),
        warranty_weight: Number(values.warranty_weight),
      }),
  });
}

export function RequestFields({ form }: { form: Form<RequestValues> }): ReactNode {
  return (
    <>
      <TextField label="What you want" {...form.field('product')} />
      <div className="field-pair">
        <AmountField
          label="Usual retail price"
          hint="Such as 50,000 or 50k"
          {...form.field('reference_price')}
        />
        <AmountField label="Most you will pay" hint="Hidden from sellers" {...form.field('budget')} />
      </div>
      <TextField
        label="Longest you will wait"
        unit="days"
        inputMode="numeric"
        {...form.field('max_delivery_days')}
      />
      <Weights form={form} />
    </>
  );
}

function Weights({ form }: { form: Form<RequestValues> }): ReactNode {
  const id = useId();
  const total = totalWeight(form.values);
  return (
    <fieldset>
      <legend>What matters to you</legend>
      {WEIGHTS.map(({ name, label }) => {
        const { value, onChange } = form.field(name);
        const share = formatShare(Number(value) / (total || 1));
        return (
          <div key={name} className="weight">
            <label htmlFor={`${id}-${name}`}>{label}</label>
            <input
              id={`${id}-${name}`}
              type="range"
              step="5"
              value={value}
              aria-valuetext={share}
              aria-invalid={total === 0}
              onChange={(event) => onChange(event.target.value)}
            />
            <span aria-hidden="true">{share}</span>
          </div>
        );
      })}
      {total === 0 && (
        <p className="field-error" role="alert">
          At least one of these must be above zero.
        </p>
      )}
    </fieldset>
  );
}
