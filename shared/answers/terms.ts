// Questions and statements are both reduced to terms: the subjects that they name, and their other words.
import { coveredTokens, wordSet, type Mention } from '../reader/text/lexicon.ts';
import { tokenize, type Token } from '../reader/text/tokens.ts';
import { FILLER, findNames, findSigns, isDamage, isPart, type Subject } from './subjects.ts';

export type Terms = Set<string>;

const BEFORE_PLACE = wordSet('to');
const AFTER_PLACE = wordSet('me में');
const ADJUNCTS = wordSet('cap caps cover covers case bag pouch hood guard protector holder stand strap slot');
const YEAR = /^(19[89]|20[0-4])\d$/;

/** In quotes, so that a word is never taken for the subject of the same name. */
export function wordTerm({ key }: Token): string {
  return `"${key.length > 3 ? key.replace(/(?<=.{4})(able|ation)$|(ing|ed|es|s|e)$/, '') : key}"`;
}

const EVERYDAY_VERBS = new Set(
  tokenize('need take make keep hold put go goes show bring send look see try buy sell').map(wordTerm),
);

/** By itself it names no subject: "can you keep it for me?" is not about keeping good time. */
export const isEverydayVerb = (term: string): boolean => EVERYDAY_VERBS.has(term);

export function clausesOf(tokens: Token[], endsClause: (token: Token) => boolean = () => false): Token[][] {
  const clauses: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    if (token.clause !== tokens[at - 1]?.clause || endsClause(token)) clauses.push([]);
    if (!endsClause(token)) clauses.at(-1)?.push(token);
  }
  return clauses.filter((clause) => clause.length > 0);
}

/** A lens cap is no lens, and a camera bag no camera. */
function namesIn(tokens: Token[]): Mention<Subject>[] {
  return findNames(tokens).filter(
    ({ concept, end }) => !isPart(concept) || !ADJUNCTS.has(tokens[end]?.key ?? ''),
  );
}

/** All that a clause of the seller's could be the answer to. */
export function termsTold(tokens: Token[]): Terms {
  const terms: Terms = new Set([
    ...[...namesIn(tokens), ...findSigns(tokens)].map(({ concept }) => concept),
    ...tokens.map(wordTerm),
  ]);
  if (tokens.some(({ key }, at) => YEAR.test(key) && at === tokens.length - 1)) terms.add('age').add('when');
  if (/(^| )(16|32|64|128|256|512) gb(?! ram)/.test(tokens.map(({ key }) => key).join(' ')))
    terms.add('storage');
  if ([...terms].some(isDamage) || terms.has('defect')) terms.add('defect').add('state');
  return terms;
}

/** "Is it 256 GB?" asks what the storage is, and the seller's figure answers it whether or not it is the same. */
function memorySizesIn(tokens: Token[], names: Mention<Subject>[]): Mention<Subject>[] {
  return tokens.flatMap(({ key }, start): Mention<Subject>[] => {
    const size = `${key} ${tokens[start + 1]?.key}`;
    if (names.some(({ concept, start: at }) => concept === 'ram' && at === start + 2))
      return /^\d+ gb$/.test(size) ? [{ concept: 'ram', start, end: start + 2 }] : [];
    return /^((64|128|256|512) gb|\d tb)$/.test(size) ? [{ concept: 'storage', start, end: start + 2 }] : [];
  });
}

/** All that an answer to this clause of the buyer's must speak of. */
export function termsAsked(tokens: Token[]): Terms {
  const names = namesIn(tokens);
  const mentions = [...names, ...memorySizesIn(tokens, names)];
  // "Cash on delivery" is not about delivery. "Is the screen ok" and "how long does the battery last" keep their part.
  const isSwallowed = ({ start, end, concept }: Mention<Subject>): boolean =>
    !isPart(concept) &&
    mentions.some(
      (other) =>
        other.concept !== 'state' &&
        other.start <= start &&
        other.end >= end &&
        other.end - other.start > end - start,
    );
  const named = coveredTokens(
    mentions.flatMap(({ start, end, concept }) =>
      concept === 'state'
        ? [
            { start, end: start + 1 },
            { start: end - 1, end },
          ]
        : [{ start, end }],
    ),
  );
  const isOpen = (at: number): boolean => !named.has(at) && !FILLER.has(tokens[at]?.key ?? '');
  const isPlace = (at: number): boolean =>
    mentions.some(({ concept }) => concept === 'delivery') &&
    (BEFORE_PLACE.has(tokens[at - 1]?.key ?? '') || AFTER_PLACE.has(tokens[at + 1]?.key ?? ''));
  return new Set([
    ...mentions.filter((mention) => !isSwallowed(mention)).map(({ concept }) => concept),
    ...tokens.flatMap((token, at) => (isOpen(at) ? [isPlace(at) ? 'destination' : wordTerm(token)] : [])),
  ]);
}
