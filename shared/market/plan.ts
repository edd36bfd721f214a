import { openingQuote } from './pricing.ts';
import type { Entry } from './ranking.ts';
import { contendersIn } from './referee.ts';
import { nextOffer } from './strategy.ts';
import { MAX_ROUNDS, type Market, type Plan, type Quote } from './types.ts';

/** The auction as the rules alone play it. It follows from the market, so no model's choice can move it. */
export function plansFor(market: Market): Plan[] {
  const { budgetPaise: _hidden, ...rule } = market.buyer;
  const field = contendersIn(market).map((contender) => ({ contender, offers: Array.of<Quote>() }));

  for (let roundNumber = 1; roundNumber <= MAX_ROUNDS; roundNumber++) {
    const standing = field.flatMap(({ contender, offers }): Entry[] =>
      offers.slice(-1).map((quote) => ({ ...quote, sellerName: contender.seller.name })),
    );
    for (const { contender, offers } of field) {
      const current = offers.at(-1) ?? openingQuote(contender.seller, rule.maxDeliveryDays);
      if (!current || offers.length < roundNumber - 1) continue;
      const canWin = contender.referee.canStillWin(standing);
      const offer = nextOffer({ ...contender, rule, roundNumber, current, canWin });
      if (offer) offers.push(offer);
    }
  }
  return field.map(({ contender: { seller, ladder }, offers }) => ({
    seller,
    reservePaise: ladder.reservePaise,
    offers,
  }));
}
