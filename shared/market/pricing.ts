import { MIN_PRICE_PAISE, roundPaise, scalePaise, type Paise } from '../money.ts';
import { between, seededRandom } from '../random.ts';
import type { Quote, Seller, Terms } from './types.ts';

/** How far above its floor a seller stops. Any more would lose deals whose budget is just above the floor. */
const CUSHION_SHARE = { low: 0.001, high: 0.004 };

/** From here up, half a rupee of rounding is less than the smallest cushion. */
const WHOLE_RUPEES_FROM_PAISE: Paise = 1_000_00;

/** The least a seller keeps once its terms are paid for: just above its floor, so no offer gives the floor away. */
export function reserveOf(seller: Seller, marketSeed: string): Paise {
  // A buyer may know the market's seed, so private figures go into the draw too.
  const random = seededRandom(JSON.stringify([marketSeed, seller.name, seller.costPaise, seller.floorPaise]));
  const cushionPaise = scalePaise(seller.floorPaise, between(random, CUSHION_SHARE.low, CUSHION_SHARE.high));
  return roundPrice(seller, seller.floorPaise + Math.max(1, cushionPaise));
}

export function roundPrice(seller: Seller, amountPaise: number): Paise {
  return roundPaise(amountPaise, seller.floorPaise >= WHOLE_RUPEES_FROM_PAISE ? 100 : 1);
}

function costOfTerms(seller: Seller, terms: Terms): Paise {
  return [
    ...seller.deliveryOptions.filter(({ days }) => days === terms.deliveryDays),
    ...seller.warrantyOptions.filter(({ months }) => months === terms.warrantyMonths),
    ...seller.addons.filter(({ name }) => terms.addons.includes(name)),
  ].reduce((total, option) => total + option.costPaise, 0);
}

/** Whether `terms` take away anything that `before` gave. */
export function isPlainer(terms: Terms, before: Terms): boolean {
  return (
    terms.deliveryDays > before.deliveryDays ||
    terms.warrantyMonths < before.warrantyMonths ||
    terms.addons.length < before.addons.length
  );
}

export function quoteAt({ deliveryDays, warrantyMonths, addons }: Terms, pricePaise: Paise): Quote {
  return { pricePaise, deliveryDays, warrantyMonths, addons };
}

/** The terms with nothing conceded. */
export function listQuote(seller: Seller, terms: Terms): Quote {
  return quoteAt(terms, Math.max(MIN_PRICE_PAISE, seller.openingPaise + costOfTerms(seller, terms)));
}

/** The terms with everything conceded. No tactic goes below this, which is what keeps the floor safe. */
export function lowestQuote(seller: Seller, reservePaise: Paise, terms: Terms): Quote {
  const pricePaise = Math.max(MIN_PRICE_PAISE, reservePaise + costOfTerms(seller, terms));
  return quoteAt(terms, Math.min(pricePaise, listQuote(seller, terms).pricePaise));
}

/** Every delivery within the limit, with every warranty. Empty when the seller is too slow. */
export function termsOnOffer(seller: Seller, maxDeliveryDays: number): Terms[] {
  const warranties = seller.warrantyOptions.length > 0 ? seller.warrantyOptions : [{ months: 0 }];
  return seller.deliveryOptions
    .filter(({ days }) => days <= maxDeliveryDays)
    .flatMap(({ days }) =>
      warranties.map(({ months }) => ({
        deliveryDays: days,
        warrantyMonths: months,
        addons: [],
      })),
    );
}

/** Where a seller starts: its opening price on its cheapest and plainest terms. Null when it is too slow. */
export function openingQuote(seller: Seller, maxDeliveryDays: number): Quote | null {
  const [plainest] = termsOnOffer(seller, maxDeliveryDays)
    .map((terms) => listQuote(seller, terms))
    .toSorted(
      (first, second) =>
        first.pricePaise - second.pricePaise ||
        first.warrantyMonths - second.warrantyMonths ||
        first.deliveryDays - second.deliveryDays,
    );
  return plainest ?? null;
}
