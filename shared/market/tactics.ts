import { scalePaise, type Paise } from '../money.ts';
import { concessionShare } from './concession.ts';
import type { Position } from './position.ts';
import { lowestQuote, quoteAt, roundPrice, termsOnOffer } from './pricing.ts';
import { isValid } from './ranking.ts';
import { scoreOf } from './score.ts';
import { MAX_ROUNDS, type Quote, type Tactic, type Terms } from './types.ts';

/** The offer that each tactic would make. A tactic that the seller cannot visibly carry out is null. */
export type Moves = Record<Tactic, Quote | null>;

export function lowestOn({ seller, reservePaise }: Position, terms: Terms): Quote {
  return lowestQuote(seller, reservePaise, terms);
}

function bestFirst({ rule }: Position, quotes: Quote[]): Quote[] {
  return quotes.toSorted(
    (first, second) =>
      scoreOf(rule, second) - scoreOf(rule, first) ||
      first.pricePaise - second.pricePaise ||
      first.deliveryDays - second.deliveryDays ||
      second.warrantyMonths - first.warrantyMonths,
  );
}

/** The lowest of the seller's own prices that was over budget. */
function refusedPricePaise({ ownBids }: Position): Paise {
  return Math.min(...ownBids.filter((bid) => !isValid(bid)).map((bid) => bid.pricePaise));
}

/** The seller pays for an upgrade out of its room, and passes on the rest only if the buyer still gains. */
function upgrade(position: Position, candidates: Terms[]): Quote | null {
  const { current, rule } = position;
  const refusedPaise = refusedPricePaise(position);
  const lowest = candidates.map((terms) => lowestOn(position, terms));
  const best = bestFirst(position, lowest)
    .filter((quote) => quote.pricePaise < refusedPaise)
    .find((quote) => quote.pricePaise <= current.pricePaise || scoreOf(rule, quote) > scoreOf(rule, current));
  return best ? quoteAt(best, Math.max(best.pricePaise, current.pricePaise)) : null;
}

function improveTerms(position: Position): Quote | null {
  const { seller, current } = position;
  const faster = seller.deliveryOptions.filter(({ days }) => days < current.deliveryDays);
  return upgrade(
    position,
    faster.map(({ days }) => ({ ...current, deliveryDays: days })),
  );
}

function addValue(position: Position): Quote | null {
  const { seller, current } = position;
  const longer = seller.warrantyOptions.filter(({ months }) => months > current.warrantyMonths);
  const extras = seller.addons.filter(({ name }) => !current.addons.includes(name));
  return (
    upgrade(
      position,
      longer.map(({ months }) => ({ ...current, warrantyMonths: months })),
    ) ??
    upgrade(
      position,
      extras.map(({ name }) => ({ ...current, addons: [...current.addons, name] })),
    )
  );
}

/** For a seller over budget: the best terms that it can sell for less, or in the last round the cheapest. */
function cheaperTerms(position: Position): Quote | null {
  const { seller, rule, roundNumber } = position;
  const refusedPaise = refusedPricePaise(position);
  const lowest = termsOnOffer(seller, rule.maxDeliveryDays).map((terms) => lowestOn(position, terms));
  const cheaper = bestFirst(position, lowest).filter((quote) => quote.pricePaise < refusedPaise);
  if (roundNumber === MAX_ROUNDS) cheaper.sort((first, second) => first.pricePaise - second.pricePaise);
  return cheaper[0] ?? null;
}

function concedePrice(position: Position): Quote | null {
  const { seller, current, standing, roundNumber } = position;
  const lowestPaise = lowestOn(position, current).pricePaise;
  const roomPaise = current.pricePaise - lowestPaise;
  if (standing === 'over_budget' && (roomPaise === 0 || roundNumber === MAX_ROUNDS))
    return cheaperTerms(position);
  if (roomPaise === 0) return null;
  const pricePaise = roundPrice(
    seller,
    current.pricePaise - scalePaise(roomPaise, concessionShare(position)),
  );
  return quoteAt(current, pricePaise < current.pricePaise ? Math.max(pricePaise, lowestPaise) : lowestPaise);
}

export function movesFor(position: Position): Moves {
  const { current, standing, roundNumber } = position;
  // A careless choice in the last round cannot be made good, so what is sure to lose is closed.
  const lastChance = roundNumber === MAX_ROUNDS && standing !== 'leading';
  const mustCut = lastChance && standing === 'over_budget';
  return {
    HOLD: lastChance ? null : current,
    CONCEDE_PRICE: concedePrice(position),
    ADD_VALUE: mustCut ? null : addValue(position),
    IMPROVE_TERMS: mustCut ? null : improveTerms(position),
  };
}
