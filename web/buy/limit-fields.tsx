import './limit-fields.css';
import { useId, type ReactNode } from 'react';
import { formatPaise } from '../../shared/money.ts';
import {
  percentagesOf,
  PRIORITIES,
  PRIORITY_NAMES,
  priorityOf,
} from '../../shared/negotiation/priorities.ts';
import { formatArrival } from '../lib/format.ts';
import type { Form } from '../lib/use-form.ts';
import { AmountField, TextField } from '../ui/fields.tsx';
import { daysIn, quantityIn, typedWeights, weightsIn, type Fallbacks, type Limits } from './limits.ts';
import { PRIORITY_LABELS } from './offer-words.ts';

type LimitsForm = Pick<Form<Limits>, 'values' | 'field'>;

const WEIGHTS = [
  { name: 'price_weight', label: 'Price' },
  { name: 'delivery_weight', label: 'Delivery' },
  { name: 'warranty_weight', label: 'Warranty' },
] as const;

export function LimitFields({ form, fallbacks }: { form: LimitsForm; fallbacks: Fallbacks }): ReactNode {
  const { values } = form;
  const quantity = quantityIn(values);
  return (
    <>
      <div className="limits">
        <TextField label="How many" inputMode="numeric" {...form.field('quantity')} />
        <TextField
          label="Longest you will wait"
          unit="days"
          inputMode="numeric"
          placeholder={String(fallbacks.days)}
          hint={`By ${formatArrival(daysIn(values, fallbacks))}`}
          {...form.field('max_delivery_days')}
        />
        <AmountField
          label={quantity > 1 ? `Most you will pay for all ${quantity}` : 'Most you will pay'}
          placeholder={formatPaise(fallbacks.budgetPaise).replace('₹', '')}
          hint="Left empty, the usual price with room for delivery. Sellers never see it."
          caution="Sellers never see it."
          {...form.field('budget')}
        />
      </div>
      <Priorities form={form} />
    </>
  );
}

function Priorities({ form }: { form: LimitsForm }): ReactNode {
  const id = useId();
  const weights = weightsIn(form.values);
  const [chosen, shares] = [priorityOf(weights), percentagesOf(weights)];
  const isBlank = !Object.values(weights).some(Boolean);
  return (
    <fieldset>
      <legend>What matters most</legend>
      <div className="priorities">
        {PRIORITY_NAMES.map((priority) => (
          <label key={priority} className={priority === chosen ? 'chip set' : 'chip'}>
            <input
              type="radio"
              className="covering"
              name={id}
              checked={priority === chosen}
              onChange={() => {
                const typed = typedWeights(PRIORITIES[priority]);
                for (const { name } of WEIGHTS) form.field(name).onChange(typed[name]);
              }}
            />
            {PRIORITY_LABELS[priority]}
          </label>
        ))}
      </div>
      <details>
        <summary>More: {chosen ? 'set the weights yourself' : 'your own weights'}</summary>
        {WEIGHTS.map(({ name, label }) => {
          const { value, onChange } = form.field(name);
          return (
            <div key={name} className="weight">
              <label htmlFor={`${id}-${name}`}>{label}</label>
              <input
                id={`${id}-${name}`}
                type="range"
                step="5"
                value={value}
                aria-valuetext={`${shares[name]}%`}
                aria-invalid={isBlank}
                onChange={(event) => onChange(event.target.value)}
              />
              <span aria-hidden="true">{shares[name]}%</span>
            </div>
          );
        })}
      </details>
      {isBlank && (
        <p className="field-error" role="alert">
          At least one weight must be above zero.
        </p>
      )}
    </fieldset>
  );
}
