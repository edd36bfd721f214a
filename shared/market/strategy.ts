import type { Position, Standing } from './position.ts';
import { scoreOf } from './score.ts';
import { lowestOn, type Moves } from './tactics.ts';
import { MAX_ROUNDS, type Personality, type Quote, type Tactic, type TacticChoice } from './types.ts';

export interface Move extends TacticChoice {
  quote: Quote;
}

/** The order in which each personality reaches for the tactics that pay. */
const PREFERENCES: Record<Personality, Tactic[]> = {
  aggressive: ['IMPROVE_TERMS', 'ADD_VALUE', 'CONCEDE_PRICE'],
  accommodating: ['ADD_VALUE', 'IMPROVE_TERMS', 'CONCEDE_PRICE'],
  value: ['ADD_VALUE', 'IMPROVE_TERMS', 'CONCEDE_PRICE'],
};

const AIMS: Record<Standing, string> = {
  opening: 'to open strongly',
  leading: 'to protect its lead',
  trailing: 'to catch the leader',
  over_budget: 'while it is still over budget',
};

/** Whether a move is worth more to the buyer than it costs the seller. An add-on never is: it scores nothing. */
function pays(position: Position, tactic: Tactic, quote: Quote): boolean {
  const { rule, current, roundNumber } = position;
  if (tactic === 'CONCEDE_PRICE') return true;
  if (roundNumber === MAX_ROUNDS && lowestOn(position, current).pricePaise < current.pricePaise) return false;
  return scoreOf(rule, lowestOn(position, quote)) > scoreOf(rule, lowestOn(position, current));
}

function rationaleFor({ standing }: Position, tactic: Tactic): string {
  return `${tactic === 'CONCEDE_PRICE' ? 'Cuts the price' : 'Improves the terms'} ${AIMS[standing]}.`;
}

/** What the rules would do. Null when the seller is behind and has nothing left to give. */
export function chooseByRules(position: Position, moves: Moves): Move | null {
  for (const tactic of PREFERENCES[position.seller.personality]) {
    const quote = moves[tactic];
    if (quote && pays(position, tactic, quote))
      return { tactic, quote, rationale: rationaleFor(position, tactic) };
  }
  if (position.standing !== 'opening' && position.standing !== 'leading') return null;
  return { tactic: 'HOLD', quote: position.current, rationale: 'Holds its offer.' };
}
