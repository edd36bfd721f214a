import { MIN_PRICE_PAISE, type Paise } from '../money.ts';
import type { Quote, Seller, Terms } from './types.ts';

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

/** The terms at the price that leaves the seller `keptPaise` once they are paid for. */
export function quoteKeeping(seller: Seller, terms: Terms, keptPaise: Paise): Quote {
  return quoteAt(terms, Math.max(MIN_PRICE_PAISE, keptPaise + costOfTerms(seller, terms)));
}

export function keptFrom(seller: Seller, quote: Quote): Paise {
  return quote.pricePaise - costOfTerms(seller, quote);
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
    .map((terms) => quoteKeeping(seller, terms, seller.openingPaise))
    .toSorted(
      (first, second) =>
        first.pricePaise - second.pricePaise ||
        first.warrantyMonths - second.warrantyMonths ||
        first.deliveryDays - second.deliveryDays,
    );
  return plainest ?? null;
}
