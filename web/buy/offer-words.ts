import type { Offer } from '../../shared/market/schemas.ts';
import type { Tactic } from '../../shared/market/types.ts';
import { formatPaise, toPaise } from '../../shared/money.ts';
import type { NegotiationRequest, NegotiationView } from '../../shared/negotiation/schemas.ts';
import { plural } from '../../shared/words.ts';
import { formatShare } from '../lib/format.ts';
import { bidderOf } from './standing.ts';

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

/** A real item is measured against its own list price, since the buyer could have typed any retail price. */
export function describeSaving(offer: Offer, view: NegotiationView): { text: string; isSaving: boolean } {
  const listPrice = bidderOf(view, offer)?.list_price;
  const usual = listPrice ? 'list price' : 'retail';
  const usualPaise = toPaise(listPrice ?? view.reference_price);
  const savedPaise = usualPaise - toPaise(offer.price);
  if (savedPaise === 0) return { text: `Same as ${usual}`, isSaving: false };
  if (savedPaise < 0) return { text: `${formatPaise(-savedPaise)} above ${usual}`, isSaving: false };
  return {
    text: `${formatPaise(savedPaise)} under ${usual} (${formatShare(savedPaise / usualPaise)})`,
    isSaving: true,
  };
}
