// A buyer's limits as the text of a form, for real and simulated sellers alike.
import { MAX_DELIVERY_DAYS, MAX_QUANTITY } from '../../shared/market/types.ts';
import { formatPaise, parseTypedAmount, toRupees, type Paise } from '../../shared/money.ts';
import { percentagesOf, PRIORITIES, type WeightFields } from '../../shared/negotiation/priorities.ts';
import type { CreateNegotiation, NegotiationRequest } from '../../shared/negotiation/schemas.ts';
import { formatArrival, typedRupees } from '../lib/format.ts';
import type { FieldErrors } from '../lib/use-form.ts';
import { checkAmount, checkCount } from '../ui/fields.tsx';

export type Limits = Record<'quantity' | 'budget' | 'max_delivery_days' | keyof WeightFields, string>;

/** What stands for a limit that is left empty. */
export interface Fallbacks {
  budgetPaise: Paise;
  days: number;
}

export function typedWeights(weights: WeightFields): Pick<Limits, keyof WeightFields> {
  const { price_weight, delivery_weight, warranty_weight } = percentagesOf(weights);
  return {
    price_weight: String(price_weight),
    delivery_weight: String(delivery_weight),
    warranty_weight: String(warranty_weight),
  };
}

export function weightsIn(values: Limits): WeightFields {
  return {
    price_weight: Number(values.price_weight),
    delivery_weight: Number(values.delivery_weight),
    warranty_weight: Number(values.warranty_weight),
  };
}

/** An amount from a link, as a field shows it. */
export function typedAmount(given: string | null): string {
  const paise = parseTypedAmount(given ?? '');
  return paise === null ? '' : typedRupees(toRupees(paise));
}

/** Those that a search carried over in the page's address. */
export function limitsFromLink(params: URLSearchParams): Limits {
  return {
    quantity: params.get('quantity') ?? '1',
    budget: typedAmount(params.get('budget')),
    max_delivery_days: params.get('max_delivery_days') ?? '',
    ...typedWeights(PRIORITIES.cheapest),
  };
}

export function limitsOf(request: NegotiationRequest): Limits {
  return {
    quantity: String(request.quantity),
    budget: typedRupees(request.budget),
    max_delivery_days: String(request.max_delivery_days),
    ...typedWeights(request),
  };
}

/** One, until what is typed is a quantity. */
export function quantityIn({ quantity }: Limits): number {
  return checkCount(quantity, MAX_QUANTITY) ? 1 : Number(quantity);
}

export function checkLimits(values: Limits): FieldErrors<Limits> {
  const { quantity, budget, max_delivery_days: days } = values;
  return {
    quantity: checkCount(quantity, MAX_QUANTITY),
    budget: budget.trim() ? checkAmount(budget) : undefined,
    max_delivery_days: days.trim() ? checkCount(days, MAX_DELIVERY_DAYS) : undefined,
    price_weight: Object.values(weightsIn(values)).some(Boolean) ? undefined : 'must be above zero',
  };
}

export function requestFrom(values: Limits, fallbacks: Fallbacks): CreateNegotiation {
  return {
    quantity: quantityIn(values),
    budget: values.budget.trim() || toRupees(fallbacks.budgetPaise),
    max_delivery_days: daysIn(values, fallbacks),
    ...weightsIn(values),
  };
}

export function daysIn({ max_delivery_days: typed }: Limits, { days }: Fallbacks): number {
  return checkCount(typed, MAX_DELIVERY_DAYS) ? days : Number(typed);
}

/** All of them in one line, with whatever stands for an empty one. */
export function describeLimits(values: Limits, fallbacks: Fallbacks): string {
  const budget = formatPaise(parseTypedAmount(values.budget) ?? fallbacks.budgetPaise);
  return `${quantityIn(values)} for at most ${budget}, by ${formatArrival(daysIn(values, fallbacks))}`;
}
