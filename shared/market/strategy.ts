import { plannedShare } from './concession.ts';
import type { Position } from './position.ts';
import { rationaleFor } from './rationale.ts';
import { scoreOf } from './score.ts';
import { lowestOn, type Moves } from './tactics.ts';
import { MAX_ROUNDS, type Personality, type Quote, type Tactic, type TacticChoice } from './types.ts';

export interface Move extends TacticChoice {
  quote: Quote;
}

const OPENING_TACTIC: Record<Personality, Tactic> = {
  aggressive: 'CONCEDE_PRICE',
  accommodating: 'IMPROVE_TERMS',
  value: 'ADD_VALUE',
};

/** Terms come first, which leaves the last rounds for finding the price. */
const USUAL_ORDER: Tactic[] = ['IMPROVE_TERMS', 'ADD_VALUE', 'CONCEDE_PRICE'];

/** An upgrade must be worth more to the buyer than it costs the seller. An add-on never is: it scores nothing. */
function isWorthwhile(position: Position, tactic: Tactic, quote: Quote): boolean {
  const { rule, current } = position;
  if (tactic === 'CONCEDE_PRICE') return plannedShare(position) > 0;
  return scoreOf(rule, lowestOn(position, quote)) > scoreOf(rule, lowestOn(position, current));
}

/** What the rules would do. Null when the seller is behind and has nothing left to give. */
export function chooseByRules(position: Position, moves: Moves): Move | null {
  const { seller, rule, standing, roundNumber, current } = position;
  const order = standing === 'opening' ? [OPENING_TACTIC[seller.personality], ...USUAL_ORDER] : USUAL_ORDER;
  const options = order.flatMap((tactic) => {
    const quote = moves[tactic];
    return quote && isWorthwhile(position, tactic, quote) ? [{ tactic, quote }] : [];
  });
  // With no round to follow, only the score that a move reaches at once matters.
  if (roundNumber === MAX_ROUNDS)
    options.sort((first, second) => scoreOf(rule, second.quote) - scoreOf(rule, first.quote));
  if (standing === 'opening' || standing === 'leading') options.push({ tactic: 'HOLD', quote: current });

  const [chosen] = options;
  return chosen ? { rationale: rationaleFor(position, chosen.tactic, chosen.quote), ...chosen } : null;
}
