import type { Paise } from '../money.ts';
import { isPlainer, keptFrom, quoteAt, quoteKeeping } from './pricing.ts';
import { bestQuote } from './ranking.ts';
import type { Contender } from './referee.ts';
import { scoreOf } from './score.ts';
import { MAX_ROUNDS, type Personality, type Quote, type ScoringRule, type Terms } from './types.ts';

/** All that the rules go by when they bid for a seller. */
export interface Outlook extends Contender {
  rule: ScoringRule;
  roundNumber: number;
  /** Its last offer or, in round 1, its opening price and terms. */
  current: Quote;
  canWin: boolean;
}

/** A change to the offer that leaves the seller at least `leastPaise`, if there is one worth making. */
type Step = (outlook: Outlook, leastPaise: Paise) => Quote | undefined;

const cutPrice: Step = ({ seller, current }, leastPaise) => {
  const quote = quoteKeeping(seller, current, leastPaise);
  return quote.pricePaise < current.pricePaise ? quote : undefined;
};

/** An upgrade must be worth more to the buyer than it costs. What the seller will not pay goes on the price. */
function upgrade(isCandidate: (terms: Terms, current: Terms) => boolean): Step {
  return ({ seller, referee, rule, roundNumber, current }, leastPaise) => {
    // No seller opens above its list price.
    const mayRiseTo = (quote: Quote): boolean => roundNumber > 1 && referee.isWithinLimits(quote);
    const scoreWithout = scoreOf(rule, quoteKeeping(seller, current, leastPaise));
    const best = bestQuote(
      rule,
      referee.viableTerms
        .filter((terms) => isCandidate(terms, current) && !isPlainer(terms, current))
        .map((terms) => quoteKeeping(seller, terms, leastPaise))
        .filter((quote) => scoreOf(rule, quote) > scoreWithout)
        .filter((quote) => quote.pricePaise <= current.pricePaise || mayRiseTo(quote)),
    );
    return best && quoteAt(best, Math.max(best.pricePaise, current.pricePaise));
  };
}

const speedUp = upgrade((terms, current) => terms.warrantyMonths === current.warrantyMonths);
const lengthenWarranty = upgrade((terms, current) => terms.deliveryDays === current.deliveryDays);

/** Under pressure a seller competes on price. At ease it upgrades first, so that its courtesy pays for that. */
const PRICE_FIRST = [cutPrice, speedUp, lengthenWarranty];
const TERMS_FIRST = [speedUp, lengthenWarranty, cutPrice];

const OPENING_STEP: Record<Personality, Step> = {
  aggressive: cutPrice,
  accommodating: speedUp,
  value: lengthenWarranty,
};

/** How far the seller will go this round, and the steps that it tries. Only a rival or the budget takes it past its courtesy. */
function approachOf({ seller, ladder, referee, roundNumber, current, canWin }: Outlook): {
  limitPaise: Paise;
  steps: Step[];
} {
  const rungPaise = ladder.rungsPaise[roundNumber - 1] ?? ladder.reservePaise;
  if (canWin && referee.isBeatable(current)) return { limitPaise: rungPaise, steps: PRICE_FIRST };
  if (canWin && !referee.isWithinLimits(current))
    return { limitPaise: Math.max(rungPaise, referee.stretchFor(current)), steps: PRICE_FIRST };
  const inCharacter = roundNumber === 1 ? [OPENING_STEP[seller.personality]] : [];
  return { limitPaise: ladder.courtesyPaise, steps: [...inCharacter, ...TERMS_FIRST] };
}

/** With no round to follow: its best terms, at the first of its limits that makes sure of the order. */
function finalOffer({ seller, ladder, referee, rule, current }: Outlook): Quote | undefined {
  const keptPaise = keptFrom(seller, current);
  const bestAt = (limit: (terms: Terms) => Paise): Quote | undefined =>
    bestQuote(
      rule,
      referee.viableTerms
        .map((terms) => quoteKeeping(seller, terms, Math.min(keptPaise, limit(terms))))
        .filter((quote) => referee.isWithinLimits(quote)),
    );
  const sure = [bestAt(() => ladder.courtesyPaise), bestAt((terms) => referee.stretchFor(terms))].find(
    (quote) => quote && !referee.isBeatable(quote),
  );
  return sure ?? bestAt(() => ladder.reservePaise);
}

/** The rules' next offer. There is none once the seller cannot win and has given its courtesy. */
export function nextOffer(outlook: Outlook): Quote | undefined {
  const { seller, roundNumber, current, canWin } = outlook;
  if (canWin && roundNumber === MAX_ROUNDS) return finalOffer(outlook);

  const { limitPaise, steps } = approachOf(outlook);
  const leastPaise = Math.min(limitPaise, keptFrom(seller, current));
  const [offer] = steps.flatMap((step) => step(outlook, leastPaise) ?? []);
  return offer ?? (canWin || roundNumber === 1 ? current : undefined);
}
