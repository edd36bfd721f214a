import { asksInWords } from '../reader/stance.ts';
import { wordSet } from '../reader/text/lexicon.ts';
import { tokenize, type Token } from '../reader/text/tokens.ts';
import { isRequest, remarkIn, REMARKS, type Remark } from './remarks.ts';
import { inListingWords } from './sounds.ts';
import { sentencesOf, type PublicFacts } from './statements.ts';
import { FILLER, isDamage, isPart, isQualifier, isSubject, isTermOfSale, ITEM_NOUNS } from './subjects.ts';
import { clausesOf, termsAsked, wordTerm, type Terms } from './terms.ts';

/** `aside` is for a message that is mainly about the price. Only what it plainly asks besides is a question. */
export type Scope = 'whole' | 'aside';

const JOINS = wordSet('and aur और');
const OR = wordSet('or ya या');
const BOTH = wordSet('any ever have has with come comes included koi kabhi milega कोई कभी मिलेगा');
const ASKS = wordSet('milega milegi milenge मिलेगा मिलेगी');
const ASKS_AT_END = wordSet('hai na है');
const OF_HAGGLING = new Set(['price', 'amount', 'works', 'state', 'payment', 'cash', 'collection']);

const OF_NEWNESS = new Set(['new', 'age', 'owner', 'model', ...tokenize('used').map(wordTerm)]);

function isAsked(clause: Token[], hasMark: boolean): boolean {
  return hasMark || asksInWords(clause) || clause.some(({ key }) => ASKS.has(key));
}

/** Leaves out what adds nothing: the item's own name, and "available" in "is the bill available". */
function essentials(terms: Terms, itemWords: Terms): string[] {
  const narrowed = [...terms].filter((term) => !itemWords.has(term));
  const asked = narrowed.length > 0 ? narrowed : [...terms];
  if (asked.includes('new') && asked.every((term) => OF_NEWNESS.has(term))) return ['newness'];
  if (asked.includes('agent')) return ['agent'];
  const rest = asked
    .map((term) => (asked.includes('defect') && isDamage(term) ? 'defect' : term))
    .filter((term) => term !== 'availability')
    .filter((term) => !asked.includes('price') || !/^"(\d|k")/.test(term))
    // "Kitna purana" and "how many km" ask for no more than the age and the distance.
    .filter(
      (term) =>
        term !== 'amount' ||
        !asked.some((other) => isSubject(other) && !isPart(other) && !isQualifier(other)),
    )
    .filter((term) => term !== 'state' || !asked.includes('works'));
  return rest.length > 0 ? [...new Set(rest)] : asked;
}

/** "Bill box charger?" is three questions, and "dents or cracks?" is two. */
const oneForEach =
  (isListed: (term: string) => boolean) =>
  (terms: string[]): string[][] =>
    terms.some(isListed)
      ? terms.filter(isListed).map((listed) => [listed, ...terms.filter((term) => !isListed(term))])
      : [terms];

/** "Petrol or diesel?" is answered by whichever the listing names. "Any rust or bugs?" asks about both. */
function chosenSide(clause: Token[], listed: string): Token[] {
  const at = clause.findIndex(({ key }) => OR.has(key));
  if (at < 0 || clause.some(({ key }) => BOTH.has(key))) return clause;
  const sides = [clause.slice(0, at), clause.slice(at + 1)].map((side) =>
    side.filter(({ key }) => !FILLER.has(key)),
  );
  const isList = [...termsAsked(clause)].some((term) => isPart(term) || isDamage(term));
  if (isList || sides[0]?.length !== sides[1]?.length) return clause;
  const words = new Set(tokenize(listed).map(wordTerm));
  return sides.find((side) => side.length > 0 && side.every((token) => words.has(wordTerm(token)))) ?? clause;
}

interface Clause {
  clause: Token[];
  asks: boolean;
  remark: Remark | null;
}

function clausesIn(text: string): Clause[] {
  return sentencesOf(text.replaceAll(/\?+/g, '? ')).flatMap((sentence) =>
    clausesOf(tokenize(sentence), ({ key }) => JOINS.has(key)).map((clause) => {
      const asks = isAsked(clause, sentence.endsWith('?'));
      return { clause, asks, remark: remarkIn(clause, asks) };
    }),
  );
}

export function remarkOn(text: string): Remark | null {
  const clauses = clausesIn(text);
  return REMARKS.find((kind) => clauses.some(({ remark }) => remark === kind)) ?? null;
}

/** Each thing that a message asks, as the terms that its answer must have. */
export function questionsIn(
  text: string,
  scope: Scope,
  { title, category, description }: PublicFacts,
): string[][] {
  const names = tokenize([title, ...(ITEM_NOUNS[category ?? 'other'] ?? [])].join(' '));
  const itemWords = new Set(names.map(wordTerm));
  const all = clausesIn(text);
  const isOfPrice = all.some(({ remark }) => remark === 'price');
  const clauses = all
    .filter(
      ({ clause, remark }) => remark === null && !(isOfPrice && clause.every(({ isNumber }) => isNumber)),
    )
    .map(({ clause, asks }) => {
      const terms = inListingWords(
        termsAsked(chosenSide(clause, `${title} ${description}`)),
        clause,
        names,
        description,
      );
      return { clause, asks, terms: essentials(terms, itemWords) };
    });
  // Beside a question or a remark, words that name no subject are only the buyer's story.
  const hasPoint =
    clauses.some(({ asks, terms }) => asks && terms.length > 0) ||
    isOfPrice ||
    all.some(({ remark }) => remark === 'later');
  const wanted = clauses.filter(({ clause, terms, asks }) => {
    if (scope === 'whole') return asks || !hasPoint || isRequest(clause) || terms.some(isSubject);
    const topics = terms.filter((term) => !OF_HAGGLING.has(term));
    const isQuestion = asks || (ASKS_AT_END.has(clause.at(-1)?.key ?? '') && terms.some(isPart));
    return (
      isQuestion &&
      !clause.some(({ isNumber }) => isNumber) &&
      (topics.some(isSubject) || (topics.length > 0 && terms.includes('works') && !terms.some(isTermOfSale)))
    );
  });
  return wanted
    .map(({ terms }) => terms)
    .filter((terms) => terms.length > 0)
    .flatMap(oneForEach(isPart))
    .flatMap(oneForEach(isDamage))
    .flatMap(oneForEach((term) => term === 'location' || term === 'collection'));
}
