import { conceptsOf, coveredTokens, lexicon, wordSet } from './text/lexicon.ts';
import { isDenied } from './text/negation.ts';
import { inSameClause, type Token } from './text/tokens.ts';

export interface Stance {
  /** "I'll take it": meant even when the seller has made no counter. */
  takesItem: boolean;
  /** "Deal", or nothing but "ok" and courtesies. */
  agrees: boolean;
  declines: boolean;
  asks: boolean;
  pressures: boolean;
}

const findStanceWords = lexicon({
  takes: `
    ill|will take|buy it|this|them, pay|give ~ full|asking|your price, your price is? fine|ok|okay|works
    pack kar|kardo|karo, aapke rate|price|daam pe|par|me
    पैक कर, आपके दाम|रेट पर|में`,
  agrees: `
    its|thats|have|got a? deal, ok|okay|yes|fine|alright|then|chalo|hai deal|done
    deal done|final|pakka|pakki|then, i accept|agree, accepted|agreed, that|price works, works for me
    lets do|go it|that|ahead, i can do that, manzoor, pakka|done samjho, le leta|leti hu
    मंजूर, सौदा|डील पक्का|पक्की, ले लेता|लेती`,
  yes: `
    ok|okay|okk|k|yes|yeah|yep|yup|sure|fine|alright|deal|done|sold|perfect, sounds good|great|fair
    fair enough, theek|chalega|pakka|haan|final
    ठीक|चलेगा|पक्का|हाँ|डन|ओके`,
  no: `no|nope|nah|sorry|nahi|नहीं`,
  courtesy: `
    thanks|thank|thx|you|then|great|cool|sir|madam|bro|bhai|bhaiya|didi|ji|hai|chalo|fir|phir|accha
    जी|है|भाई|भैया|चलो|फिर|धन्यवाद`,
  hedges: `
    if|maybe|but|unless|provided|think|later|lower|less|discount|agar|lekin|par|shayad|soch*|puch*|kam
    let you know, get back
    अगर|लेकिन|पर|शायद|सोच*|पूछ*|कम`,
  declines: `
    not|longer interested, no thanks|thank|deal, ill|will|to|gonna pass, never mind, nevermind, forget it
    changed my mind, too much|high|expensive|costly|steep, cant afford
    out|above|over|beyond of? my|our budget|range, look elsewhere, bought|found|got ~ another|elsewhere
    already bought|got, dont want|need it|this, rehne do|de|dijiye, rahne do, chhodo
    nahi chahiye|lena|lunga|lungi, nahi ho payega, budget ke|se bahar, dusra|dusri le|mil liya|li|gaya
    mehnga|mehenga
    नहीं चाहिए|लेना|लूंगा, रहने दो|दीजिए, बजट के|से बाहर, दूसरा ले|मिल लिया|गया, महंगा`,
  asks: `
    what|whats|how|hows|why|when|where|which|any
    is|are|does|do|did|can|could|will|would|has it|this|you|there|they, can|could|may i|we, tell me
    wondering, hai ya, kya|kitna|kitne|kitni|kab|kahan|kidhar|kaise|kaisa|kaisi|kyu|konsa|kaunsa|batao
    क्या|कितना|कितने|कितनी|कब|कहाँ|कैसे|कैसा|कैसी|क्यों|कौन|बताइए|बताओ`,
  pressures: `
    take|leave it or, or leave it, last|final offer|chance, now or never
    or|otherwise|else ~ elsewhere|walk|cancel|report, urgent*|hurry|asap|immediately
    decide|reply|answer|confirm now|fast|quick|quickly, today only, only today, within|next # min*|hour*
    offer ~ expires|valid, jaldi|turant|fatafat|warna, abhi ke abhi, lena|dena hai to
    जल्दी|तुरंत|वरना|फटाफट, आखिरी मौका|ऑफर, देना है तो`,
});

const CLOSING_WORDS = wordSet('deal done sold pakka पक्का');

export function readStance(tokens: Token[], hasQuestionMark: boolean): Stance {
  const mentions = findStanceWords(tokens);
  const said = conceptsOf(mentions);
  const meant = conceptsOf(mentions.filter((mention) => !isDenied(tokens, mention)));
  const isAllOf = (answer: 'yes' | 'no'): boolean =>
    said.has(answer) &&
    coveredTokens(mentions.filter(({ concept }) => concept === answer || concept === 'courtesy')).size ===
      tokens.length;
  const opensWithDeal = CLOSING_WORDS.has(tokens[0]?.key ?? '') && !inSameClause(tokens, 0, 1);
  const isFirm = !said.has('hedges') && !said.has('declines');
  return {
    takesItem: isFirm && !hasQuestionMark && meant.has('takes'),
    agrees: isFirm && (meant.has('agrees') || ((opensWithDeal || isAllOf('yes')) && !hasQuestionMark)),
    declines: said.has('declines') || isAllOf('no'),
    asks: hasQuestionMark || said.has('asks'),
    pressures: meant.has('pressures'),
  };
}
