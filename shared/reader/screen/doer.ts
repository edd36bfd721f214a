import { wordSet } from '../text/lexicon.ts';
import { inSameClause, type Span, type Token } from '../text/tokens.ts';

const BUYERS_SIDE = wordSet('i ill im id ive we lemme he she happy willing ready after before by');
const SELLER = wordSet('you youll please');
const HELPING_WORDS = wordSet(`
  will can could would shall should may to want wanna like am be able just also then only gonna going have need
  promise looking hoping planning trying always come rather prefer even gladly first definitely still is are really cant not dont wont`);
const PLANS = wordSet('ill id will can could would');

const BUYERS_VERB = /(?:ung[ai]|[ुउऊ]ग[ाि])$/;
const BUYERS_ENDING = wordSet('hu du dun lu lun karu dega degi lega diya diye हूँ दूं लूं देगा लेगा दिया दिए');
const ORDER_VERB = /(?:o|iye|ो|िए|िये)$/;
const ORDER_ENDING = wordSet('dena karna hoga honge padega दें करें देना होगा होंगे पड़ेगा');

const REACH = 10;

/** In "I can come today and pay", the verb after "and" belongs to the plan that the clause began with. */
function continuesBuyersPlan(tokens: Token[], and: number): boolean {
  let isPlan = false;
  for (let at = and - 1; at >= and - REACH && inSameClause(tokens, at, and); at -= 1) {
    const key = tokens[at]?.key ?? '';
    isPlan ||= PLANS.has(key);
    if (SELLER.has(key)) return false;
    if (BUYERS_SIDE.has(key)) return isPlan;
  }
  return false;
}

function hasBuyerAsSubject(tokens: Token[], start: number): boolean {
  for (let at = start - 1; at >= start - REACH && inSameClause(tokens, at, start); at -= 1) {
    const key = tokens[at]?.key ?? '';
    if (BUYERS_SIDE.has(key) || (key === 'me' && tokens[at - 1]?.key === 'let')) return true;
    if (key === 'and') return continuesBuyersPlan(tokens, at);
    if (!HELPING_WORDS.has(key)) return false;
  }
  return false;
}

function hasBuyersEnding(tokens: Token[], { start, end }: Span): boolean {
  for (let at = end - 1; at < end + 4 && inSameClause(tokens, start, at); at += 1) {
    const key = tokens[at]?.key ?? '';
    if (BUYERS_VERB.test(key) || BUYERS_ENDING.has(key)) return true;
    if (ORDER_ENDING.has(key) || ORDER_VERB.test(key)) return false;
  }
  return false;
}

/** English names the doer before the verb ("I can just scan"); Hindi in the verb's ending ("scan kar lunga"). */
export function isDoneByBuyer(tokens: Token[], verb: Span): boolean {
  const isDoneToSeller = tokens[verb.end]?.key === 'you' && inSameClause(tokens, verb.start, verb.end);
  return isDoneToSeller || hasBuyerAsSubject(tokens, verb.start) || hasBuyersEnding(tokens, verb);
}
