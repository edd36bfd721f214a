import { tokenize, type Token } from '../text/tokens.ts';
import { TRICKS, type ContactKind, type Reading, type Trick } from '../types.ts';
import { undisguise } from './disguises.ts';
import { asksOfSeller, gatherSigns } from './evidence.ts';
import { RULES, type Rule } from './rules.ts';
import { weighSuspicion } from './suspicion.ts';

/** Below this, the rest of the message speaks for the buyer, and a blocking rule only warns. */
const SCORE_TO_UPHOLD_BLOCK = 3;
const SCORE_TO_WARN = 3.75;
const SCORE_TO_BLOCK = 5;

/** Rules know each trick's usual shape. The score catches wording that fits none of them. */
export function screen(
  text: string,
  tokens: Token[],
  contacts: ContactKind[],
): Pick<Reading, 'risk' | 'tricks'> {
  const restored = undisguise(text);
  const signs = gatherSigns(restored === null ? tokens : tokenize(restored));
  if (contacts.length > 0) signs.add('otherChannel');

  const holds = ({ needs, unless = [] }: Rule): boolean =>
    needs.every((choices) => choices.some((sign) => signs.has(sign))) &&
    !unless.some((sign) => signs.has(sign));
  const tricksAt = (risk: Rule['risk']): Trick[] =>
    TRICKS.filter((trick) => RULES[trick].some((rule) => rule.risk === risk && holds(rule)));

  const { score, likeliest } = weighSuspicion(signs);
  const blocking = tricksAt('block');
  const suspected = blocking.length === 0 && likeliest && score >= SCORE_TO_WARN ? [likeliest] : [];
  const tricks = [...new Set([...blocking, ...suspected, ...tricksAt('warn')])];
  if (tricks.length === 0) return { risk: 'none', tricks };
  const blocks =
    blocking.length > 0 ? score >= SCORE_TO_UPHOLD_BLOCK : score >= SCORE_TO_BLOCK && asksOfSeller(signs);
  return { risk: blocks ? 'block' : 'warn', tricks };
}
