import { tokenize, type Token } from '../text/tokens.ts';
import { TRICKS, type ContactKind, type Reading, type Trick } from '../types.ts';
import { DEMANDS, WARNINGS } from './demands.ts';
import { undisguise } from './disguises.ts';
import { asksOfSeller, gatherSigns, mayBeInnocent } from './evidence.ts';
import { weighSuspicion } from './suspicion.ts';

/** How suspicious the whole message must be, by what it asks of the seller. */
const WITH_DEMAND = { warn: 2.5, block: 3 };
const WITH_OTHER_REQUEST = { warn: 4, block: 6 };
const WITH_NO_REQUEST = { warn: 5.25, block: Infinity };

type Screening = Pick<Reading, 'risk' | 'tricks'>;

export function screen(text: string, tokens: Token[], contacts: ContactKind[]): Screening {
  const restored = undisguise(text);
  const signs = gatherSigns(restored === null ? tokens : tokenize(restored));
  if (contacts.length > 0) signs.add('otherChannel');

  const shown = (table: typeof DEMANDS): Trick[] =>
    TRICKS.filter((trick) => table[trick]?.some((holds) => holds(signs)));
  const { score, likeliest } = weighSuspicion(signs);
  const demanded = score >= WITH_DEMAND.warn ? shown(DEMANDS) : [];
  const otherwise = asksOfSeller(signs) ? WITH_OTHER_REQUEST : WITH_NO_REQUEST;
  const bar = demanded.length > 0 ? WITH_DEMAND : otherwise;
  const suspected = demanded.length === 0 && likeliest && score >= bar.warn ? [likeliest] : [];
  const tricks = [...new Set([...demanded, ...suspected, ...shown(WARNINGS)])];
  if (tricks.length === 0) return { risk: 'none', tricks };
  return { risk: score >= bar.block && !mayBeInnocent(signs) ? 'block' : 'warn', tricks };
}
