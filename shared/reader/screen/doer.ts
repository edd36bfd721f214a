import { wordSet } from '../text/lexicon.ts';
import { inSameClause, type Span, type Token } from '../text/tokens.ts';

type Doer = 'buyer' | 'seller' | 'other';

const BUYERS_SIDE = wordSet('i ill im id ive we lemme he she happy willing ready after before by');
const SELLER = wordSet('you youll please');
const HELPING_WORDS = wordSet(`
  will can could would shall should may might to want wanna like am be able just also then only gonna going have need
  promise looking hoping planning trying always come rather prefer even gladly first definitely still is are really cant not dont wont`);
const PLANS = wordSet('ill id will can could would');
const WILL = wordSet('will');
const DETERMINERS = wordSet('the a my your any');

const BUYERS_VERB = /ung[ai]$/;
const THIRD_PERSON = /eg[ai]$/;
const BUYERS_ENDING = wordSet('hu du dun lu lun karu raha rahi dega degi lega diya diye');
const ORDER_VERB = /(?:[^t]o|iye|oge)$/;
const ORDER_ENDING = wordSet('dena lena karna kare hoga honge padega');
const NO_VERBS = wordSet('ko aapko usko photo auto tempo');

const REACH = 10;

/** English names the doer before the verb. "Will scan" drops an "I", and "I can come and pay" keeps its subject. */
function subjectOf(tokens: Token[], start: number): Doer | null {
  let [isPlan, isAfterAnd] = [false, false];
  for (let at = start - 1; at >= start - REACH && inSameClause(tokens, at, start); at -= 1) {
    const key = tokens[at]?.key ?? '';
    isPlan ||= PLANS.has(key);
    if (SELLER.has(key)) return 'seller';
    if (BUYERS_SIDE.has(key) || (key === 'me' && tokens[at - 1]?.key === 'let'))
      return !isAfterAnd || isPlan || tokens[at - 1]?.key === 'if' ? 'buyer' : null;
    isAfterAnd ||= key === 'and';
    if (!isAfterAnd && !HELPING_WORDS.has(key)) return WILL.has(tokens[at + 1]?.key ?? '') ? 'other' : null;
  }
  return isPlan ? 'buyer' : null;
}

/** Hindi shows the doer in the ending of the last verb of a chain: "scan karke paise bhej deta hu". */
function endingOf(tokens: Token[], { start, end }: Span): Doer | null {
  for (let at = end - 1; at < end + REACH && inSameClause(tokens, start, at); at += 1) {
    const key = tokens[at]?.key ?? '';
    if (BUYERS_VERB.test(key) || BUYERS_ENDING.has(key)) return 'buyer';
    if (ORDER_ENDING.has(key) || (ORDER_VERB.test(key) && !NO_VERBS.has(key))) return 'seller';
  }
  return null;
}

/** A verb with no doer is an order, and so the seller's. */
export function doerOf(tokens: Token[], verb: Span): Doer {
  if (DETERMINERS.has(tokens[verb.start - 1]?.key ?? '')) return 'other';
  if (THIRD_PERSON.test(tokens[verb.start]?.key ?? '')) return 'other';
  const isDoneToSeller = tokens[verb.end]?.key === 'you' && inSameClause(tokens, verb.start, verb.end);
  return isDoneToSeller ? 'buyer' : (subjectOf(tokens, verb.start) ?? endingOf(tokens, verb) ?? 'seller');
}
