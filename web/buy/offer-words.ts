import type { Offer } from '../../shared/market/schemas.ts';
import type { Tactic } from '../../shared/market/types.ts';
import { formatPaise, toPaise } from '../../shared/money.ts';
import type { Priority } from '../../shared/negotiation/priorities.ts';
import type { NegotiationRequest, NegotiationView } from '../../shared/negotiation/schemas.ts';
import { plural } from '../../shared/words.ts';
import { formatArrival, formatShare } from '../lib/format.ts';

export const PRIORITY_LABELS: Record<Priority, string> = {
  cheapest: 'Cheapest',
  fastest: 'Fastest',
  best_cover: 'Best cover',
};

const TACTIC_NAMES: Record<Tactic, string> = {
  HOLD: 'Held firm',
  CONCEDE_PRICE: 'Cut the price',
  ADD_VALUE: 'Added value',
  IMPROVE_TERMS: 'Sped up delivery',
};

export function describeTactic(offer: Offer): string {
  const isOpening = offer.round_number === 1 && offer.strategy_action === 'HOLD';
  return isOpening ? 'Opening offer' : TACTIC_NAMES[offer.strategy_action];
}

/** A promise counts from the payment, so a bid has a date only while it can be paid for, or once it has been. */
export function describeArrival({ delivery_days }: Offer, { status, settlement }: NegotiationView): string {
  const isPast = ['NO_DEAL', 'DECLINED', 'EXPIRED', 'REFUNDED'].includes(status);
  if (isPast) return `In ${plural(delivery_days, 'day')}`;
  return `By ${formatArrival(delivery_days, settlement?.paid_at ? Date.parse(settlement.paid_at) : undefined)}`;
}

export function describeTerms(offer: Offer, view: NegotiationView): Record<string, string | null> {
  return {
    Each: view.quantity > 1 ? formatPaise(toPaise(offer.price) / view.quantity) : null,
    Arrives: describeArrival(offer, view),
    Warranty: offer.warranty_months > 0 ? plural(offer.warranty_months, 'month') : 'None',
    'Add-ons': offer.addons.join(', ') || null,
  };
}

export function describeViolations(offer: Offer, request: NegotiationRequest): string[] {
  return offer.violations.map((violation) =>
    violation === 'OVER_BUDGET'
      ? `${formatPaise(toPaise(offer.price) - toPaise(request.budget))} over budget`
      : `${plural(offer.delivery_days - request.max_delivery_days, 'day')} too slow`,
  );
}

/** Real items are measured against the lowest of their list prices: what the buyer could have paid anyway. */
export function describeSaving(offer: Offer, view: NegotiationView): { text: string; isSaving: boolean } {
  const listPrices = view.sellers.flatMap(({ list_price }) => (list_price ? toPaise(list_price) : []));
  const usual = listPrices.length > 0 ? 'the lowest list price' : 'retail';
  const usualPaise = listPrices.length > 0 ? Math.min(...listPrices) : toPaise(view.reference_price);
  const savedPaise = usualPaise - toPaise(offer.price);
  if (savedPaise === 0) return { text: `Same as ${usual}`, isSaving: false };
  if (savedPaise < 0) return { text: `${formatPaise(-savedPaise)} above ${usual}`, isSaving: false };
  return {
    text: `${formatPaise(savedPaise)} under ${usual} (${formatShare(savedPaise / usualPaise)})`,
    isSaving: true,
  };
}
