import type { Position } from './position.ts';
import { isPlainer, keptFrom, quoteAt, quoteKeeping } from './pricing.ts';
import { bestQuote, compareQuotes } from './ranking.ts';
import { TACTICS, type Quote, type Tactic, type Terms, type Plan } from './types.ts';

export interface Move {
  tactic: Tactic;
  quote: Quote;
}

export interface Options {
  /** What a model may pick from: at most one move for each tactic. */
  moves: Move[];
  byRules: Move;
}

/** Named for the first thing in it that the buyer gains. With nothing to gain, the offer stays as it is. */
function moveTo(current: Quote, quote: Quote): Move {
  if (quote.pricePaise < current.pricePaise) return { tactic: 'CONCEDE_PRICE', quote };
  if (quote.deliveryDays < current.deliveryDays) return { tactic: 'IMPROVE_TERMS', quote };
  if (quote.warrantyMonths > current.warrantyMonths || quote.addons.length > current.addons.length)
    return { tactic: 'ADD_VALUE', quote };
  return { tactic: 'HOLD', quote: current };
}

/** Other ways to the closing offer. None is cheaper than the planned offer, keeps less, or outbids the closing one. */
function detours({ seller, rule, current }: Position, planned: Quote, closing: Quote): Quote[] {
  const offerOn = (terms: Terms, atLeastPaise: number): Quote => {
    const { pricePaise } = quoteKeeping(seller, { ...terms, addons: [] }, keptFrom(seller, planned));
    return quoteAt(terms, Math.max(pricePaise, planned.pricePaise, atLeastPaise));
  };
  return [
    offerOn(current, 0),
    offerOn({ ...current, deliveryDays: closing.deliveryDays }, current.pricePaise),
    offerOn({ ...current, warrantyMonths: closing.warrantyMonths }, current.pricePaise),
  ].filter((quote) => compareQuotes(rule, quote, closing) >= 0);
}

/** A seller that trails may throw in an add-on, if its closing offer can bear the cost. */
function sweeteners(
  { seller, standing, current }: Position,
  { reservePaise }: Plan,
  closing: Quote,
): Quote[] {
  if (standing !== 'trailing') return [];
  return seller.addons
    .filter(({ name }) => !current.addons.includes(name))
    .map(({ name }) => [...current.addons, name])
    .filter((addons) => keptFrom(seller, { ...closing, addons }) >= reservePaise)
    .map((addons) => ({ ...current, addons }));
}

/** A model picks the way and the plan fixes the end, so a seller's last bid is not open. Null when it walks. */
export function optionsFor(position: Position, plan: Plan): Options | null {
  const { rule, current, roundNumber } = position;
  const [planned, closing] = [plan.offers[roundNumber - 1], plan.offers.at(-1)];
  if (!planned || !closing) return null;
  const onPlan = moveTo(current, { ...planned, addons: current.addons });
  if (roundNumber === plan.offers.length) return { moves: [onPlan], byRules: onPlan };

  const aside = [current, ...detours(position, planned, closing)];
  // After an early upgrade, going back to the plan would take it away again.
  const byRules = isPlainer(onPlan.quote, current)
    ? moveTo(current, bestQuote(rule, aside) ?? current)
    : onPlan;
  const others = [...aside, ...sweeteners(position, plan, closing)].map((quote) => moveTo(current, quote));
  const candidates = [byRules, ...others];
  const moves = TACTICS.flatMap((tactic) => candidates.find((move) => move.tactic === tactic) ?? []);
  return { moves, byRules };
}
