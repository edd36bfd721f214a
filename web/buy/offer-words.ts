import type { Offer } from '../../shared/market/schemas.ts';
import type { Tactic } from '../../shared/market/types.ts';
import { formatPaise, toPaise } from '../../shared/money.ts';
import type { NegotiationRequest, NegotiationView } from '../../shared/negotiation/schemas.ts';
import { plural } from '../../shared/words.ts';
import { formatShare } from '../lib/format.ts';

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

export function describeTerms(offer: Offer): Record<string, string> {
  return {
    Delivery: plural(offer.delivery_days, 'day'),
    Warranty: offer.warranty_months > 0 ? plural(offer.warranty_months, 'month') : 'None',
    'Add-ons': offer.addons.join(', ') || 'None',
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
