import { MAX_PRICE_PAISE, MIN_PRICE_PAISE, toPaise, type Paise } from '../../money.ts';
import { isOneOf, isSpelt, keysOf, phrase, take, type Rule, type Span, type Token } from './tokens.ts';
import { CHATTER, EDGES, MEASURES } from './vocabulary.ts';

export interface Budget {
  paise: Paise;
  isForEach: boolean;
}

const CAP = 'under|undr|below|within|upto|till|max|maximum|atmost|<|budget|बजट|अधिकतम';
const ABOUT = 'around|about|approx|approximately|roughly|near|lagbhag|karib|kareeb|लगभग|करीब';
const INSIDE = 'andar|ander|under|niche|neeche|kam|bhitar|bich|beech|aaspas|aaspaas|अंदर|अन्दर|नीचे|कम|बीच';
const ABOVE = 'above|over|minimum|min|than';
const SUM = 'rs? # rs?';
const RANGE = `between|from? ${SUM} to|and|se|से ${SUM}`;
const EACH = 'each|apiece|per|har|prati|प्रति';
const THING = 'piece|pc|unit|item|head|pair|person|one|ek|पीस';

/** "Under 12" is an age, unless it says rupees. */
const LEAST_BARE_RUPEES = 20;
/** Goods whose own names hold a 4k, a 22k or a 5l. */
const NAMED_BY = {
  k: keysOf(`tv tvs television monitor monitors camera cameras webcam projector drone hdmi display screen stick uhd oled
    qled led dashcam gopro video gold chain ring coin necklace earrings resistor टीवी`),
  l: keysOf(`bottle bottles cooker geyser heater fridge refrigerator oven microwave otg kettle flask oil ghee milk tank
    bag backpack rucksack fryer purifier cooler jar bucket can paint kadai`),
};
const GRADES = new Set([2, 4, 5, 8, 10, 14, 18, 22, 24].map((grade) => grade * 1_000));
/** After these a number is a model's. */
const MODELS =
  keysOf(`rtx gtx rx ryzen nokia pulsar classic bullet apache duke alto xbox airdopes rockerz canon nikon
  eos hp model series size number no of`);

type Evidence = 'sure' | 'likely' | 'slight';

function rules(sentence: Token[]): Rule<number | null>[] {
  const isAbout = (goods: Set<string>): boolean => sentence.some(({ key }) => goods.has(key));
  const amount =
    (evidence: Evidence) =>
    ({ tokens, before, after, has }: Span): number | undefined => {
      const figure = tokens.findLast(({ value }) => value !== undefined);
      if (figure?.value === undefined) return undefined;
      const { value, scale } = figure;
      if (before?.key === 'pro' && tokens[0]?.key === 'max') return undefined;
      if (has('rs')) return value;
      const isLast = figure === tokens.at(-1);
      if (isLast && !scale && isOneOf(after, MEASURES)) return undefined;
      if (scale === 'l' && (evidence === 'slight' || value > 20e5 || isAbout(NAMED_BY.l))) return undefined;
      if (evidence === 'sure') return value >= LEAST_BARE_RUPEES ? value : undefined;
      if (scale === 'k' && GRADES.has(value) && isAbout(NAMED_BY.k) && !has(ABOUT)) return undefined;
      if (figure === tokens[0] && !scale && isOneOf(before, MODELS)) return undefined;
      // "Order for 200 chairs" and "dhai sau plates" count something.
      const isCounting =
        isLast && after && !after.isTaken && !EDGES.has(after.key) && !CHATTER.has(after.key);
      if (isCounting && (evidence === 'slight' || value < 1_000)) return undefined;
      if (scale) return evidence === 'slight' && isSpelt(figure) && !before ? undefined : value;
      const isPriceLike = value >= 100 && (value % 50 === 0 || value % 100 === 99);
      return isPriceLike && (evidence === 'likely' || figure.text.includes(',')) ? value : undefined;
    };
  const [sure, likely, slight] = [amount('sure'), amount('likely'), amount('slight')];
  const onlyInRupees = (span: Span): number | undefined => (span.has('rs') ? sure(span) : undefined);
  const read = { sure, likely, slight, onlyInRupees };
  return PHRASES.map(([slots, evidence]) => [
    slots,
    evidence === 'floor' ? (span: Span): null | undefined => (sure(span) ? null : undefined) : read[evidence],
  ]);
}

const PHRASES = (
  [
    [`${CAP} is|of? ${RANGE}`, 'sure'],
    [`${RANGE} ke|ki|के? tak|तक|range|budget|${INSIDE} me|में?`, 'sure'],
    [`not|no|nothing more|over|above|exceeding than? ${SUM}`, 'sure'],
    [`${SUM} se|से jyada|upar|ज्यादा|ऊपर nahi|नहीं`, 'sure'],
    [`i? can? spend|pay|afford upto|up|max|${ABOUT}? to? ${SUM}`, 'sure'],
    [`less|lesser|cheaper|lower than ${SUM}`, 'sure'],
    [`up|at to|most ${SUM}`, 'sure'],
    [
      `max|maximum|under|within? a|my? ${CAP} price|range|limit? is|of|hai|sirf? only|just|${CAP}|${ABOUT}? ${SUM} tak|तक|max?`,
      'sure',
    ],
    [`${SUM} ke|के? aas|आस paas|पास`, 'sure'],
    [`${SUM} ke|se|ki|के|से? ${INSIDE} me|में?`, 'sure'],
    [`${SUM} ka|ke|ki|का|के|is? my|mera? tak|तक|budget|बजट|range me|में?`, 'sure'],
    [`${SUM} or|and less|under|below|cheaper`, 'sure'],
    [`${ABOVE} ${SUM}`, 'floor'],
    [`${SUM} se|से upar|jyada|ऊपर`, 'floor'],
    [`price? range? ${RANGE}`, 'likely'],
    [`for|at|in|@|${ABOUT}? ${SUM} max|maximum|tops?`, 'onlyInRupees'],
    [`for|at|in|@|price|${ABOUT} ${ABOUT}? ${SUM}`, 'likely'],
    [`${SUM} max|maximum|tops|total|me|में|ka|ki|wala|wali|wale|का|की|वाला|वाली|वाले`, 'likely'],
    [SUM, 'slight'],
  ] as const
).map(([written, evidence]) => [phrase(written), evidence] as const);

const FOR_EACH: Rule<true>[] = [`${EACH} ${THING}?`, 'a piece', 'ek ka|ki|ke', 'ka|ki ek'].map((written) => [
  phrase(written),
  ({ before, after }) => before?.isTaken ?? after?.isTaken,
]);
const LEAST: Rule<true> = [phrase(`${ABOVE} ${SUM}`), ({ after }) => !isOneOf(after, MEASURES) || undefined];
const PRICE_OF_EACH: Rule<number> = [
  phrase(`at|for|@|${CAP}? ${SUM} ${EACH} ${THING}?`),
  ({ numbers }) => numbers[0],
];

export function takeBudget(tokens: Token[]): Budget | null {
  const capped = take(tokens, rules(tokens)) ?? undefined;
  take(tokens, [LEAST]);
  const rupees = capped ?? take(tokens, [PRICE_OF_EACH]);
  if (rupees === undefined) return null;
  const paise = toPaise(rupees);
  if (paise < MIN_PRICE_PAISE || paise > MAX_PRICE_PAISE) return null;
  const isAtRate = tokens.some(({ key, isTaken }) => key === '@' && isTaken);
  return { paise, isForEach: (take(tokens, FOR_EACH) ?? false) || rupees !== capped || isAtRate };
}
