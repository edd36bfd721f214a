import type { Position, Standing } from './position.ts';
import { isPlainer } from './pricing.ts';
import { MAX_ROUNDS, type Quote, type Tactic } from './types.ts';
import { plural } from '../words.ts';

const AIMS: Record<Standing, string> = {
  opening: 'to open strongly',
  leading: 'to stay in front',
  trailing: 'to catch the leader',
  over_budget: 'since its last offer was turned down as too dear',
};

function explainCut({ current, standing, roundNumber }: Position, quote: Quote): string {
  if (isPlainer(quote, current)) return `Drops to cheaper terms ${AIMS[standing]}.`;
  if (standing === 'opening') return 'Opens with a cut from its list price.';
  return `${roundNumber === MAX_ROUNDS ? 'Makes a last price cut' : 'Cuts the price'} ${AIMS[standing]}.`;
}

function explainUpgrade({ current, standing }: Position, quote: Quote, upgrade: string): string {
  if (quote.pricePaise > current.pricePaise)
    return `Offers ${upgrade} at a higher price, which still scores better.`;
  // Better terms do nothing for the budget, so that cannot be the aim.
  return `Offers ${upgrade} at no extra charge, ${standing === 'over_budget' ? 'to be worth more to the buyer' : AIMS[standing]}.`;
}

/** The rules' own words. They use nothing that the buyer cannot already see. */
export function rationaleFor(position: Position, tactic: Tactic, quote: Quote): string {
  switch (tactic) {
    case 'HOLD':
      return position.standing === 'opening'
        ? 'Opens at its list price.'
        : 'Holds the offer that leads so far.';
    case 'CONCEDE_PRICE':
      return explainCut(position, quote);
    case 'IMPROVE_TERMS':
      return explainUpgrade(position, quote, `delivery in ${plural(quote.deliveryDays, 'day')}`);
    case 'ADD_VALUE':
      return explainUpgrade(position, quote, `${plural(quote.warrantyMonths, 'month')} of warranty`);
  }
}
