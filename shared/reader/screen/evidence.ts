import { conceptsOf, coveredTokens, lexicon, type Mention } from '../text/lexicon.ts';
import { followsHindiDenial, isDenied, isDeniedBefore } from '../text/negation.ts';
import type { Span, Token } from '../text/tokens.ts';
import { ACTIONS } from './actions.ts';
import { CLAIMS } from './claims.ts';
import { isDoneByBuyer } from './doer.ts';
import { HARMLESS, THINGS } from './things.ts';

type Action = keyof typeof ACTIONS;

/** A bare action is one asked of the seller; `buyer:scan` is one that the buyer will do. */
export type Sign = Action | `buyer:${Action}` | keyof typeof THINGS | keyof typeof CLAIMS;

const findActions = lexicon(ACTIONS);
const findThings = lexicon(THINGS);
const findClaims = lexicon(CLAIMS);
const findHarmless = lexicon({ harmless: HARMLESS });

/** Clauses such as "someone asked me for an OTP, be careful" tell of a trick and do not play it. */
function retoldClauses(tokens: Token[], claims: Mention<keyof typeof CLAIMS>[]): Set<number | undefined> {
  const said = conceptsOf(claims);
  if (!said.has('caution') || said.has('reassures')) return new Set();
  const retellings = claims.filter(({ concept }) => concept === 'someoneElse');
  return new Set(retellings.map(({ start }) => tokens[start]?.clause));
}

/** Whether the message asks the seller to do anything at all. */
export function asksOfSeller(signs: Set<Sign>): boolean {
  return [...signs].some((sign) => sign in ACTIONS || sign === 'dutyOfSeller');
}

export function gatherSigns(tokens: Token[]): Set<Sign> {
  const claims = findClaims(tokens);
  const harmless = coveredTokens(findHarmless(tokens));
  const retold = retoldClauses(tokens, claims);
  const counts = ({ start, end }: Span): boolean =>
    !(harmless.has(start) && harmless.has(end - 1)) && !retold.has(tokens[start]?.clause);
  const isMeant = (span: Span): boolean => counts(span) && !isDenied(tokens, span);

  const actions = findActions(tokens)
    .filter((action) => isMeant(action) && !followsHindiDenial(tokens, action.start))
    .map((action): Sign => (isDoneByBuyer(tokens, action) ? `buyer:${action.concept}` : action.concept));
  return new Set<Sign>([
    ...actions,
    ...conceptsOf(findThings(tokens).filter(isMeant)),
    ...conceptsOf(
      claims.filter(
        (claim) => counts(claim) && !(claim.concept === 'paysSafely' && isDeniedBefore(tokens, claim.start)),
      ),
    ),
  ]);
}
