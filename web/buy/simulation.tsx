// Simulated sellers are drawn from a usual price, which real shops' list prices make needless.
import type { ReactNode } from 'react';
import { parseTypedAmount, toRupees } from '../../shared/money.ts';
import { DEFAULT_DELIVERY_DAYS, defaultBudget } from '../../shared/negotiation/priorities.ts';
import type { CreateNegotiation } from '../../shared/negotiation/schemas.ts';
import type { FieldBinding } from '../lib/use-form.ts';
import { AmountField } from '../ui/fields.tsx';
import { quantityIn, requestFrom, type Fallbacks, type Limits } from './limits.ts';

/** The price is that of one, so that changing the quantity leaves it true. */
export type Simulation = Limits & { reference_price: string };

const priceIn = (values: Simulation): number => parseTypedAmount(values.reference_price) ?? 0;

export function simulatedFallbacks(values: Simulation): Fallbacks {
  return { budgetPaise: defaultBudget([priceIn(values)], quantityIn(values)), days: DEFAULT_DELIVERY_DAYS };
}

export function simulatedRequest(values: Simulation): CreateNegotiation {
  return {
    ...requestFrom(values, simulatedFallbacks(values)),
    reference_price: toRupees(priceIn(values) * quantityIn(values)),
  };
}

export function UsualPriceField(field: FieldBinding): ReactNode {
  return <AmountField label="Usual retail price of one" hint="Such as 50,000 or 50k" {...field} />;
}
