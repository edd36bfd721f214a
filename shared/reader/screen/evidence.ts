// Works out who is to do what with which thing, and keeps as signs only what could cost the seller.
import { conceptsOf, coveredTokens, lexicon, wordSet, type Mention } from '../text/lexicon.ts';
import { followsHindiDenial, isDenied, isDeniedBefore } from '../text/negation.ts';
import { inSameClause, type Span, type Token } from '../text/tokens.ts';
import { ACTIONS } from './actions.ts';
import { CLAIMS } from './claims.ts';
import { doerOf } from './doer.ts';
import { EVERYDAY_THINGS, HARMLESS, THINGS } from './things.ts';

type Action = keyof typeof ACTIONS;
type Thing = keyof typeof THINGS | 'everyday';

/** An action here is one asked of the seller. */
export type Sign = Action | Thing | keyof typeof CLAIMS;

const findActions = lexicon(ACTIONS);
const findThings = lexicon<Thing>({ ...THINGS, everyday: EVERYDAY_THINGS });
const findClaims = lexicon(CLAIMS);
const findHarmless = lexicon({ harmless: HARMLESS });

/** These verbs mean little until their object is known: "share the invoice", "share the OTP". */
const TAKES_OBJECT: Action[] = ['share', 'enter', 'scan', 'open', 'approve', 'install'];
const MOVES = wordSet('give send');
const GIVES = wordSet('de dena dijiye दे दें देना दीजिए');
const OBJECT_REACH = 4;
const HONEST_REASONS: Sign[] = ['paperwork', 'sellersOwn', 'paysSafely'];
const LURES: Sign[] = ['forBuyer', 'buyerNeeds', 'buyerSent', 'sellerGetsPaid', 'comesBack', 'bankSecret'];
const CODES: Sign[] = ['oneTimeCode', 'code', 'textMessage', 'password'];

/** Clauses such as "someone asked me for an OTP, be careful" tell of a trick and do not play it. */
function retoldClauses(tokens: Token[], claims: Mention<keyof typeof CLAIMS>[]): Set<number | undefined> {
  const said = conceptsOf(claims);
  if (!said.has('caution') || said.has('reassures')) return new Set();
  const retellings = claims.filter(({ concept }) => concept === 'someoneElse');
  return new Set(retellings.map(({ start }) => tokens[start]?.clause));
}

/** The things within reach of a verb, on either side, since Hindi puts the object first. */
function objectsOf(tokens: Token[], verb: Span, thingsAt: Map<number, Thing[]>): Thing[] {
  const objects: Thing[] = [];
  for (let at = verb.start - OBJECT_REACH; at < verb.end + OBJECT_REACH; at += 1)
    if (inSameClause(tokens, verb.start, at)) objects.push(...(thingsAt.get(at) ?? []));
  return objects;
}

/** What a verb comes to with its objects. In "send the fridge", an object that no list knows is the item. */
function deedOf(tokens: Token[], { concept, start, end }: Mention<Action>, objects: Thing[]): Action | null {
  if (!TAKES_OBJECT.includes(concept)) return concept;
  if (objects.length > 0) return objects.every((object) => object === 'everyday') ? null : concept;
  return MOVES.has(tokens[start]?.key ?? '') && tokens[end]?.key === 'the' ? 'handOver' : concept;
}

/** Whether the message asks the seller to do anything at all. */
export function asksOfSeller(signs: Set<Sign>): boolean {
  return [...signs].some((sign) => sign in ACTIONS || sign === 'dutyOfSeller');
}

/** The message gives an honest reason for its alarming words, and nothing in it points the other way. */
export function mayBeInnocent(signs: Set<Sign>): boolean {
  return HONEST_REASONS.some((sign) => signs.has(sign)) && !LURES.some((sign) => signs.has(sign));
}

/** A QR code is safe while the buyer does the scanning, and a one-time code while it stays with its owner. */
function withoutSafeThings(signs: Set<Sign>, buyerDoes: Set<Action>): Set<Sign> {
  const lacks = (...wanted: Sign[]): boolean => !wanted.some((sign) => signs.has(sign));
  const isSellersQr = buyerDoes.has('scan') || (signs.has('qr') && !lacks('sellersOwn', 'share'));
  const hasOwnUse = signs.has('paperwork') || buyerDoes.has('share') || buyerDoes.has('enter');
  const hasNoUse = lacks('money', 'link', 'paymentApp', 'buyerSent', 'unlocksPayment', 'scan');
  const isKept = signs.has('buyersOwnCode')
    ? lacks('unlocksPayment')
    : lacks('share') && (hasOwnUse || hasNoUse);
  const safe: Sign[] = [
    ...(isSellersQr && lacks('scan', 'pin', 'open') ? (['qr', 'code', 'buyerSent'] as const) : []),
    ...(isKept && lacks('sellerGetsPaid', 'byMistake') ? CODES : []),
  ];
  return new Set([...signs].filter((sign) => !safe.includes(sign)));
}

export function gatherSigns(tokens: Token[]): Set<Sign> {
  const claims = findClaims(tokens);
  const harmless = coveredTokens(findHarmless(tokens));
  const retold = retoldClauses(tokens, claims);
  const counts = ({ start, end }: Span): boolean =>
    !(harmless.has(start) && harmless.has(end - 1)) && !retold.has(tokens[start]?.clause);
  const isMeant = (span: Span): boolean => counts(span) && !isDenied(tokens, span);

  const things = findThings(tokens).filter((thing) => thing.concept === 'everyday' || isMeant(thing));
  const thingsAt = new Map<number, Thing[]>();
  for (const { concept, start } of things) thingsAt.set(start, [...(thingsAt.get(start) ?? []), concept]);

  const does = { buyer: new Set<Action>(), seller: new Set<Action>(), other: new Set<Action>() };
  const actions = findActions(tokens);
  // The "dena" of "daal dena" only helps the verb before it, and gives nothing.
  const verbEnds = new Set(actions.filter(({ concept }) => concept !== 'share').map(({ end }) => end));
  for (const action of actions) {
    if (verbEnds.has(action.start) && GIVES.has(tokens[action.start]?.key ?? '')) continue;
    if (action.concept !== 'share' && does.seller.has(action.concept)) continue;
    if (!isMeant(action) || followsHindiDenial(tokens, action.start)) continue;
    const deed = deedOf(tokens, action, objectsOf(tokens, action, thingsAt));
    if (deed) does[doerOf(tokens, action)].add(deed);
  }
  const meantClaims = claims.filter(
    (claim) => counts(claim) && !(claim.concept === 'paysSafely' && isDeniedBefore(tokens, claim.start)),
  );
  const signs = new Set<Sign>([...does.seller, ...conceptsOf(things), ...conceptsOf(meantClaims)]);
  // "I need the OTP" asks as surely as "tell me the OTP".
  const namesSecret = [...CODES, 'bankSecret' as const].some((sign) => signs.has(sign));
  if (namesSecret && signs.has('buyerNeeds') && !signs.has('enquires')) signs.add('share');
  // Handing over is safe once the money has come, whatever else is said of it.
  if (signs.has('paysSafely')) signs.delete('handOver');
  return withoutSafeThings(signs, does.buyer);
}
