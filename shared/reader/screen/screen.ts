import type { Token } from '../text/tokens.ts';
import { TRICKS, type ContactKind, type Reading, type Trick } from '../types.ts';
import { DEMANDS, HINTS, type Pattern } from './demands.ts';
import { gatherSigns, type Sign } from './evidence.ts';

const HONEST_REASONS: Sign[] = ['paperwork', 'sellersQr', 'paysSafely'];
const LURES: Sign[] = ['forBuyer', 'buyerNeeds', 'sellerGetsPaid', 'comesBack', 'bankSecret', 'byMistake'];

/** A demand is blocked and a hint is warned of. An honest reason with no lure beside it lowers each by a step. */
export function screen(tokens: Token[], contacts: ContactKind[]): Pick<Reading, 'risk' | 'tricks'> {
  const signs = gatherSigns(tokens);
  if (contacts.length > 0) signs.add('otherChannel');
  const holds = (pattern: Pattern): boolean =>
    pattern.every((part) => [part].flat().some((sign) => signs.has(sign)));
  const shown = (table: typeof DEMANDS): Trick[] => TRICKS.filter((trick) => table[trick]?.some(holds));
  const isExplained = holds([HONEST_REASONS]) && !holds([LURES]);

  const demanded = shown(DEMANDS);
  const tricks = demanded.length > 0 || isExplained ? [...demanded] : shown(HINTS);
  if (signs.has('otherChannel')) tricks.push('off_platform');
  if (demanded.length > 0 && !isExplained) return { risk: 'block', tricks };
  return { risk: tricks.length > 0 ? 'warn' : 'none', tricks };
}
