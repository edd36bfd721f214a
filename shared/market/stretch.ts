import type { Paise } from '../money.ts';
import type { Ladder } from './ladder.ts';
import { keptFrom, quoteAt, quoteKeeping } from './pricing.ts';
import { STRETCH_TRIES, type Seller, type Terms } from './types.ts';

/** Each try tells a buyer whether the floor is under their budget, so they get few, and none below a price they declined. */
function stretchLimit(seller: Seller, { courtesyPaise, reservePaise }: Ladder, terms: Terms): Paise {
  const { earlierTries = 0, declinedPaise = null } = seller.buyerRecord ?? {};
  if (earlierTries >= STRETCH_TRIES) return courtesyPaise;
  if (declinedPaise === null) return reservePaise;
  return Math.max(reservePaise, keptFrom(seller, quoteAt(terms, declinedPaise)));
}

/** What the seller keeps once it has stepped down from its courtesy towards the budget, as far as it needs and may. */
export function stretchTowards(budgetPaise: Paise, seller: Seller, ladder: Ladder, terms: Terms): Paise {
  const { courtesyPaise, stretchStepPaise } = ladder;
  const excessPaise = quoteKeeping(seller, terms, courtesyPaise).pricePaise - budgetPaise;
  const neededPaise = courtesyPaise - Math.ceil(excessPaise / stretchStepPaise) * stretchStepPaise;
  return Math.min(courtesyPaise, Math.max(neededPaise, stretchLimit(seller, ladder, terms)));
}
