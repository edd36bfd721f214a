// Works out who is to do what with which thing, and keeps as signs only what could cost the seller.
import { conceptsOf, coveredTokens, lexicon, wordSet, type Mention } from '../text/lexicon.ts';
import { isDenied, isDeniedBefore } from '../text/negation.ts';
import { inSameClause, type Span, type Token } from '../text/tokens.ts';
import { ACTIONS } from './actions.ts';
import { CLAIMS } from './claims.ts';
import { doerOf } from './doer.ts';
import { HARMLESS, THINGS } from './things.ts';

type Action = keyof typeof ACTIONS;

/** An action here is one asked of the seller. */
export type Sign = Action | keyof typeof THINGS | keyof typeof CLAIMS;

const findActions = lexicon(ACTIONS);
const findThings = lexicon(THINGS);
const findClaims = lexicon(CLAIMS);
const findHarmless = lexicon({ harmless: HARMLESS });

const HELPING_VERBS = wordSet('de dena dijiye');
const DENIABLE: Sign[] = ['paysSafely', 'forBuyer'];
const OBJECT_REACH = 4;

/** "Share the invoice" asks for nothing risky. Both sides count, since Hindi puts the object first. */
function hasEverydayObject(tokens: Token[], verb: Span, everyday: Set<number>, risky: Set<number>): boolean {
  const near = Array.from({ length: 2 * OBJECT_REACH + 1 }, (_, step) => verb.start - OBJECT_REACH + step);
  const objects = near.filter((at) => inSameClause(tokens, verb.start, at));
  return objects.some((at) => everyday.has(at)) && !objects.some((at) => risky.has(at));
}

/** A QR code is safe while the buyer does the scanning, and a one-time code while the buyer does not ask for it. */
function safeSigns(signs: Set<Sign>, buyerDoes: Set<Action>): Sign[] {
  const has = (...wanted: Sign[]): boolean => wanted.some((sign) => signs.has(sign));
  const buyerScans = buyerDoes.has('scan') || (has('qr') && has('sellersQr', 'share'));
  const isForOffice = has('paperwork') && has('forOffice') && !has('forBuyer', 'buyerNeeds');
  const isOwnCode = has('buyersCode') && !has('unlocksPayment', 'byMistake');
  return [
    ...(buyerScans && !has('scan', 'pin', 'open') ? (['qr', 'code'] as const) : []),
    ...(isOwnCode || isForOffice ? (['oneTimeCode', 'code'] as const) : []),
    ...(has('paysSafely') ? (['handOver'] as const) : []),
  ];
}

export function gatherSigns(tokens: Token[]): Set<Sign> {
  const claims = findClaims(tokens);
  const said = conceptsOf(claims);
  const retellings = said.has('caution') && !said.has('presses') ? claims : [];
  const retold = new Set(
    retellings.filter(({ concept }) => concept === 'someoneElse').map(({ start }) => tokens[start]?.clause),
  );
  const harmless = coveredTokens(findHarmless(tokens));
  const counts = ({ start, end }: Span): boolean =>
    !(harmless.has(start) && harmless.has(end - 1)) && !retold.has(tokens[start]?.clause);
  const isMeant = (span: Span): boolean => counts(span) && !isDenied(tokens, span);

  const things = findThings(tokens);
  const riskyThings = things.filter((thing) => thing.concept !== 'everyday' && isMeant(thing));
  const everyday = coveredTokens(things.filter(({ concept }) => concept === 'everyday'));
  const risky = coveredTokens(riskyThings);

  const verbs = findActions(tokens);
  // The "dena" of "daal dena" only helps the verb before it, and gives nothing.
  const verbEnds = new Set(verbs.filter(({ concept }) => concept !== 'share').map(({ end }) => end));
  const deeds = verbs
    .filter(({ start }) => !(verbEnds.has(start) && HELPING_VERBS.has(tokens[start]?.key ?? '')))
    .filter((verb) => isMeant(verb) && !hasEverydayObject(tokens, verb, everyday, risky));
  const doneBy = (doer: string): Mention<Action>[] => deeds.filter((verb) => doerOf(tokens, verb) === doer);

  const meantClaims = claims.filter(
    (claim) => counts(claim) && !(DENIABLE.includes(claim.concept) && isDeniedBefore(tokens, claim.start)),
  );
  const signs = conceptsOf<Sign>([...doneBy('seller'), ...riskyThings, ...meantClaims]);
  for (const sign of safeSigns(signs, conceptsOf(doneBy('buyer')))) signs.delete(sign);
  return signs;
}
