import { conceptsOf, coveredTokens, lexicon, wordSet } from './text/lexicon.ts';
import { isDenied } from './text/negation.ts';
import { romanize } from './text/romanize.ts';
import { inSameClause, tokenize, type Token } from './text/tokens.ts';

export interface Stance {
  /** "I'll take it": meant even when the seller has made no counter. */
  takesItem: boolean;
  /** "Deal", or nothing but "ok" and courtesies. */
  agrees: boolean;
  /** A lone "ok" may be a yes, or only say that the message was read. */
  nods: boolean;
  declines: boolean;
  asks: boolean;
  pressures: boolean;
  /** Speaks of a day or a meeting, so a small number is likely an hour. */
  arranges: boolean;
}

const findStanceWords = lexicon({
  takes: `
    ill|will take|buy it|this|them, pay|give ~ full|asking|your price, your price is? fine|ok|okay|works
    pack|paik kar|kardo|karo, aapke rate|price|daam pe|par|me`,
  wants: `i want it|this, buying it|this? now?`,
  agrees: `
    its|thats|have|got a? deal, ok|okay|yes|fine|alright|then|chalo|hai deal|done, i accept|agree, manzoor
    deal|sauda done|final|pakka|pakki|then, that|price works, works for me, lets do|go it|that|ahead
    i can do that, pakka|done samjho, le leta|leti hu`,
  yes: `
    ok|okay|okk|yes|yeah|yep|yup|sure|fine|alright|deal|done|sold|perfect|accepted|agreed
    sounds good|great|fair, fair enough, theek|chalega|pakka|haan|final`,
  no: `no|nope|nah|sorry|nahi`,
  courtesy: `then|great|cool|sir|madam|bro|bhai|bhaiya|didi|ji|hai|chalo|fir|phir|accha`,
  hedges: `maybe|unless|who|wait|think|later|lower|less|discount|shayad|soch*|puch*|kam, let you know, get back, if that|it works`,
  declines: `
    not|longer interested, no thanks|thank|deal|way, ill|will|to|gonna pass, never mind, forget it
    nevermind|seriously|kidding|joking|mehnga|chhodo, changed my mind, too much|high|expensive|costly|steep
    bahut jyada|hai, jyada hai, cant afford, out|above|over|beyond of? my|our budget|range, look elsewhere
    bought|found|got ~ another|elsewhere, already bought|got, dont want|need it|this, rehne|rahne do|de|dijiye
    nahi chahiye|lena|lunga|lungi, nahi ho payega, budget ke|se bahar, dusra|dusri le|mil liya|li|gaya`,
  asks: `
    what|whats|how|hows|why|when|where|which|any|wondering, can|could|may i|we, tell me
    is|are|does|do|did|can|could|will|would|has it|this|you|there|they, hai ya, kaha se|pe|par|ho|hai|rah*
    kya|kitna|kitne|kitni|kab|kahan|kidhar|kaise|kaisa|kaisi|kyu|kaun|konsa|kaunsa|batao|bataiye`,
  arranges: `
    tomorrow|tmr|tonight|morning|evening|afternoon|night|time|meet*|come|coming|reach*|call|collect|pick|lunch
    monday|tuesday|wednesday|thursday|friday|saturday|sunday|kal|subah|shaam|raat|aata|aau*`,
  pressures: `
    take|leave it or, or leave it, last|final|aakhiri offer|chance|mauka, now or never, abhi ke abhi
    or|otherwise|else ~ elsewhere|walk|cancel|report, urgent*|hurry|asap|immediately|jaldi|turant|fatafat|warna
    decide|reply|answer|confirm now|fast|quick|quickly, today only, only today, within|next # min*|hour*
    offer ~ expires|valid, lena|dena hai to`,
});

const BRIEF_TOKENS = 14;
const OPENS_YES_IF = wordSet('ok okay yes fine deal done');
const OPENS_QUESTION = wordSet('is are does');
const NODS = wordSet('ok okay okk sure yes yeah yep yup fine alright');
const CLOSING_WORDS = wordSet('deal done sold pakka');

/** Whether a clause in either script is worded as a question. */
export function asksInWords(clause: Token[]): boolean {
  return readStance(tokenize(romanize(clause.map(({ key }) => key).join(' '))), false).asks;
}

export function readStance(tokens: Token[], hasQuestionMark: boolean): Stance {
  const mentions = findStanceWords(tokens);
  const said = conceptsOf(mentions);
  const meant = conceptsOf(mentions.filter((mention) => !isDenied(tokens, mention)));
  const covers = (...kinds: string[]): boolean =>
    coveredTokens(mentions.filter(({ concept }) => kinds.includes(concept))).size === tokens.length;
  const isAllOf = (answer: 'yes' | 'no'): boolean => said.has(answer) && covers(answer, 'courtesy');
  const [first = '', second] = tokens.map(({ key }) => key);
  const opensWithDeal =
    second === 'if' ? OPENS_YES_IF.has(first) : CLOSING_WORDS.has(first) && !inSameClause(tokens, 0, 1);
  // In a long message, "that works" is as likely to be about something else.
  const isBrief = tokens.length <= BRIEF_TOKENS || tokens.some(({ key }) => key === 'deal');
  const isFirm = !said.has('hedges') && !said.has('declines');
  return {
    takesItem:
      isFirm &&
      !hasQuestionMark &&
      (meant.has('takes') || (said.has('wants') && covers('wants', 'yes', 'courtesy'))),
    agrees:
      isFirm && isBrief && (meant.has('agrees') || ((opensWithDeal || isAllOf('yes')) && !hasQuestionMark)),
    nods: tokens.length === 1 && NODS.has(first),
    declines: (said.has('declines') && !OPENS_QUESTION.has(first)) || isAllOf('no'),
    asks: hasQuestionMark || said.has('asks'),
    arranges: said.has('arranges'),
    pressures: meant.has('pressures'),
  };
}
