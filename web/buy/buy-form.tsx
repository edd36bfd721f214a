import { useId, useState, type ReactNode } from 'react';
import { formatShare } from '../lib/format.ts';
import { useForm, type FieldErrors, type Form } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { AmountField, checkAmount, TextField } from '../ui/fields.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { useCreateNegotiation } from './use-create-negotiation.ts';

const BLANK = {
  product: '',
  reference_price: '',
  budget: '',
  max_delivery_days: '5',
  price_weight: '60',
  delivery_weight: '20',
  warranty_weight: '20',
};
type Values = typeof BLANK;

const EXAMPLE: Values = {
  ...BLANK,
  product: '55-inch 4K television',
  reference_price: '50,000',
  budget: '45,000',
};

const WEIGHTS = [
  { name: 'price_weight', label: 'Price' },
  { name: 'delivery_weight', label: 'Delivery' },
  { name: 'warranty_weight', label: 'Warranty' },
] as const;

function totalWeight(values: Values): number {
  return WEIGHTS.reduce((total, { name }) => total + Number(values[name]), 0);
}

function check(values: Values): FieldErrors<Values> {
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

export function BuyForm(): ReactNode {
  const create = useCreateNegotiation();
  const [isRandomized, setIsRandomized] = useState(false);
  const form = useForm({
    initial: BLANK,
    check,
    send: (values) =>
      create({
        ...values,
        max_delivery_days: Number(values.max_delivery_days),
        price_weight: Number(values.price_weight),
        delivery_weight: Number(values.delivery_weight),
        warranty_weight: Number(values.warranty_weight),
        randomize_sellers: isRandomized,
      }),
  });

  return (
    <form className="card stack" onSubmit={form.onSubmit} noValidate>
      <div className="row apart">
        <h2 className="display">Your request</h2>
        <Button variant="quiet" onClick={() => form.fill(EXAMPLE)}>
          Fill in an example
        </Button>
      </div>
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
      <label className="choice divided">
        <input
          type="checkbox"
          checked={isRandomized}
          onChange={(event) => setIsRandomized(event.target.checked)}
        />
        Randomize the market
        <span className="hint">
          Three simulated sellers bid. Tick this to give them new costs and limits.
        </span>
      </label>
      <ErrorNotice error={form.error} />
      <Button type="submit" variant="primary" isBusy={form.isSending}>
        Start the bidding
      </Button>
    </form>
  );
}

function Weights({ form }: { form: Form<Values> }): ReactNode {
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
