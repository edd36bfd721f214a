// Wordings that change what a message means in a haggle.
import { clausesOf } from '../answers/terms.ts';
import { conceptsOf, coveredTokens, lexicon } from '../reader/text/lexicon.ts';
import type { Token } from '../reader/text/tokens.ts';

const findLeaving = lexicon({
  leaves: `
    leave|forget|drop|skip|cancel it|this, never mind, nevermind, not|longer interested, no thanks|deal|need, no thank you
    dont want|need, ill|will pass, im|am out, changed my mind, look elsewhere, bought|found|got ~ another|elsewhere
    already bought|got, rehne|rahne do|de|dijiye, chhodo|chodo, chhod|chod|jane do, nahi chahiye|lena|lunga|lungi
    interest nahi, dusra|dusri le|mil liya|li|gaya, रहने|छोड़|जाने दो|दीजिए, छोड़ो|छोड़िए, नहीं चाहिए|लेना`,
  padding: `
    no|ok|okay|sorry|thanks|then|just|i|im|am|ill|will|have|it|this|in|one|now|anymore|any|more|to|buy|bro|sir|madam
    nahi|ab|mujhe|ye|yeh|hai|fir|phir|bhai|ji|yaar, नहीं|अब|मुझे|यह|है|फिर|भाई|जी`,
});

/** A whole clause must say it: "charger nahi chahiye" only turns down the charger. */
export function walksAway(tokens: Token[]): boolean {
  return clausesOf(tokens).some((clause) => {
    const mentions = findLeaving(clause);
    return conceptsOf(mentions).has('leaves') && coveredTokens(mentions).size === clause.length;
  });
}

const SUM = '#|k|hazar|thousand|half|aadha|हजार|आधा';
const AFTERWARDS = 'next|later|after|tomorrow|baad|agle|kal|बाद|अगले|कल';
const findParts = lexicon({
  first: `${SUM} rs? now|today|first|abhi|aaj|pehle|अभी|आज, abhi|aaj|अभी|आज #`,
  second: `${SUM} rs? by|in? ${AFTERWARDS}, ${SUM} on|in, next|agle|अगले month|week|mahine|hafte|महीने #`,
  plan: `
    rest|balance|remaining|baki|बाकी ~ ${AFTERWARDS}, ${SUM} rs? as|in? advance|upfront|monthly
    ${SUM} rs? per|a|every|har month|mahine, in|on #|two|three? instalment*|installment*|emi|emis|parts, kisto*|किस्तो*`,
});

/** None of its amounts is the price, and only the seller can say what they make of it. */
export function paysInParts(tokens: Token[]): boolean {
  const said = conceptsOf(findParts(tokens));
  return said.has('plan') || (said.has('first') && said.has('second'));
}
