// What a buyer says that asks nothing of the seller. It takes a clear sign, since a terse question has none.
import { conceptsOf, coveredTokens, lexicon, wordSet } from '../reader/text/lexicon.ts';
import type { Token } from '../reader/text/tokens.ts';
import { FILLER, findNames } from './subjects.ts';

/** The first that a message holds is the one that gets a reply. */
export const REMARKS = ['price', 'later', 'chatter'] as const;
export type Remark = (typeof REMARKS)[number];

const findCues = lexicon({
  price: `
    expensive|costly|overpriced|pricey|steep|budget|afford|greedy|loot*|robbery|mehnga|mehenga|mehngi|mahanga
    im|am ~ student, student hu|hoon, too much|high, still|bit|little high, price|rate|daam ~ high|zyada|jyada, not|never|wont|cant|dont ~ pay|paying|spend|worth, rip off
    my|mera ~ max|maximum|limit|final|last, cant|wont go ~ higher|above|more|beyond, be reasonable, all i have|got
    bahut|bohot zyada|jyada, isse|itna|itne ~ nahi, nahi de sakta|sakti|paunga|dunga, sahi|theek rate|daam|laga*
    महंगा|महंगी|बजट|लूट*, बहुत|दाम ज्यादा, इससे|इतना|इतने ~ नहीं, नहीं दे सकता|सकती|पाऊंगा, सही|ठीक दाम|रेट|लगा*
    mad|crazy|dreaming|joking|kidding|junk|idiot|stupid|useless|nonsense|rubbish|fool|bakwas|pagal|mazak|बकवास|पागल|मजाक
    waste|wasting ~ time, get lost, shut up, your loss`,
  elsewhere: `
    flipkart|amazon|olx|cashify|croma|myntra|ikea|decathlon|market|shop|shops|showroom|online|elsewhere|others|similar|same
    someone|another|other ~ selling|seller|sellers|listing|guy, new one|ones, i|friend|brother ~ sold|bought|got
    naya|nayi|new ~ aata|aati|milta|milti|mil|costs, bazaar|dukan|बाजार|दुकान|मार्केट, नया|नई ~ आता|आती|मिलता|मिल`,
  cheaper: 'cheaper|cheap|less|lower|sasta|sasti|saste|kam|सस्ता|सस्ते|कम',
  later: `
    me|ill|will|to|gotta ~ think|decide|discuss|consult, let me check|see|confirm|ask, get back, sleep on it, let|tell you know?
    ask|check|talk|speak|confirm with|to? my, ill|will check with, will|ill ~ confirm|revert|message|text|ping
    give me ~ time|day|days, soch*|puch*|pooch*|dekh*|baat ~ batata|batati|bataunga|bataungi|bolta|bolti
    kal|baad|shaam ~ batata|batati|bataunga|bataungi, sochta|sochti|sochunga|sochne
    सोच*|पूछ*|देख*|बात|कल|बाद|शाम ~ बताता|बताती|बताऊ*, सोचता|सोचती|सोचने`,
  chatter: `
    thanks|thank|thx|shukriya|dhanyawad|bye|lol|lmao|haha*|wow|oh|hmm|sorry|whatever|ugh|arre|अरे|धन्यवाद|शुक्रिया
    nice|awesome|lovely|badhiya|बढ़िया, looks good|nice|great|fine, no problem|worries, got it, come on
    anyone|anybody|you there, never mind, leave it`,
  /** Talk of people is chatter, unless it also points at the item or wants something. */
  person: 'i|im|ill|ive|we|you|youre|he|she|nobody|thats|aap|mai|hum|tum|आप|मैं|हम',
  pointed: `
    it|its|this|them|they|these|have|has|got|is|are|if|need*|want*|know|hope|wonder*|like|come|coming|see|meet|take|buy|pay
    give|can|could|would|should|please|ye|yeh|isme|iska|iski|ise|paas|chahiye|aa|aau*|aata|aati|le|lung*|do|de|dung*|doge
    यह|ये|इसमें|इसका|इसकी|इसे|पास|चाहिए|आ|आऊ*|आता|आती|ले|लूं*|दो|दे*, sakte|sakta|sakti|सकते|सकता|सकती`,
  /** Only the seller can say yes to these, whatever else the clause holds. */
  request: `
    advance|token|exchange|swap|rent|emi|instal*|rest|hold|reserve|keep|return|refund|send|call|bhej*|rakh*|भेज*|रख*|किस्त*`,
});

/** These say "I have heard you" as readily as "yes". */
const NODS = wordSet(`
  ok okay okk k yes yeah yep sure fine alright perfect cool great good sounds fair enough then sir madam bro
  theek hai haan accha achha chalega chalo ji bhai bhaiya didi ठीक है हाँ अच्छा चलेगा ओके जी भाई भैया`);

/** A remark may touch on these. One that names any other subject is about the item. */
const IN_PASSING = new Set([
  'price',
  'payment',
  'new',
  'newness',
  'age',
  'availability',
  'amount',
  'state',
  'when',
]);

const WHY = wordSet('why kyu itna क्यों इतना');
const SELLER = wordSet('you your aap aapne liya आप आपने लिया');

const isAmount = ({ key, isNumber }: Token, next?: Token): boolean =>
  isNumber && (Number(key.replaceAll(',', '')) >= 100 || next?.key === 'k');

export const isNod = (tokens: Token[]): boolean => tokens.every(({ key }) => NODS.has(key));
export const isRequest = (clause: Token[]): boolean => conceptsOf(findCues(clause)).has('request');

/** A question is a remark only if it holds nothing else: "why so expensive?", and not "is the bed too high?". */
export function remarkIn(clause: Token[], asks: boolean): Remark | null {
  const [mentions, names] = [findCues(clause), findNames(clause)];
  const cues = conceptsOf(mentions);
  if (cues.has('request') || names.some(({ concept }) => !IN_PASSING.has(concept))) return null;
  if (isNod(clause)) return asks && names.length > 0 ? null : 'chatter';

  const covered = coveredTokens([...mentions, ...names.filter(({ concept }) => concept === 'price')]);
  const isAll = clause.every(
    ({ key, isNumber }, at) =>
      covered.has(at) || isNumber || [FILLER, NODS, WHY].some((words) => words.has(key)),
  );
  const compares = cues.has('cheaper') || clause.some((token, at) => isAmount(token, clause[at + 1]));
  if (cues.has('elsewhere') && compares && !clause.some(({ key }) => SELLER.has(key))) return 'price';
  if (asks && !isAll) return null;
  if (cues.has('price')) return 'price';
  if (cues.has('later')) return 'later';
  const isOfPeople =
    cues.has('person') && !cues.has('pointed') && !asks && !clause.some(({ isNumber }) => isNumber);
  return names.length === 0 && (isOfPeople || (cues.has('chatter') && isAll)) ? 'chatter' : null;
}
