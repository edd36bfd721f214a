import { listOf, plural } from '../words.ts';
import type { Move } from './moves.ts';
import type { Position, Standing } from './position.ts';
import { isPlainer } from './pricing.ts';
import { MAX_ROUNDS, type Quote } from './types.ts';

const AIMS: Record<Standing, string> = {
  opening: 'to open strongly',
  leading: 'to stay in front',
  trailing: 'to catch the leader',
  over_budget: 'since its last offer was turned down as too dear',
};

const HOLDS: Record<Standing, string> = {
  opening: 'Opens with no cut from its list price.',
  leading: 'Holds the offer that leads so far.',
  trailing: 'Holds its offer this round.',
  over_budget: 'Holds its offer this round.',
};

function upgradesIn(quote: Quote, before: Quote): string[] {
  return [
    quote.deliveryDays < before.deliveryDays && `delivery in ${plural(quote.deliveryDays, 'day')}`,
    quote.warrantyMonths > before.warrantyMonths && `${plural(quote.warrantyMonths, 'month')} of warranty`,
    quote.addons.length > before.addons.length && 'an add-on',
  ].filter((upgrade) => upgrade !== false);
}

function explainCut({ current, standing, roundNumber }: Position, quote: Quote): string {
  if (isPlainer(quote, current)) return `Drops to cheaper terms ${AIMS[standing]}.`;
  if (standing === 'opening') return 'Opens with a cut from its list price.';
  const cut = roundNumber === MAX_ROUNDS ? 'Makes a last price cut' : 'Cuts the price';
  const upgrades = upgradesIn(quote, current);
  return upgrades.length > 0
    ? `${cut} and offers ${listOf(upgrades)}, ${AIMS[standing]}.`
    : `${cut} ${AIMS[standing]}.`;
}

function explainUpgrade({ current, standing }: Position, quote: Quote): string {
  const upgrades = listOf(upgradesIn(quote, current));
  if (quote.pricePaise > current.pricePaise) return `Offers ${upgrades} at a higher price.`;
  // Better terms do nothing for the budget, so that cannot be the aim.
  return `Offers ${upgrades} at no extra charge, ${standing === 'over_budget' ? 'to be worth more to the buyer' : AIMS[standing]}.`;
}

/** The rules' own words. They use nothing that the buyer cannot already see, so a courtesy reads like any cut. */
export function rationaleFor(position: Position, { tactic, quote }: Move): string {
  if (tactic === 'HOLD') return HOLDS[position.standing];
  return tactic === 'CONCEDE_PRICE' ? explainCut(position, quote) : explainUpgrade(position, quote);
}
