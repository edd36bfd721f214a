import { MAX_PRICE_PAISE, MIN_PRICE_PAISE, toPaise, type Paise } from '../../money.ts';
import {
  DASH,
  isKindOf,
  isOneOf,
  isSpelt,
  phrase,
  take,
  type Rule,
  type Span,
  type Token,
} from './tokens.ts';
import {
  CHATTER,
  CLOTHES,
  EDGES,
  GOODS,
  keysOf,
  LARGE_MEASURES,
  MEASURES,
  MODELS,
  PARTS,
} from './vocabulary.ts';

export interface Budget {
  paise: Paise;
  isForEach: boolean;
}

const CAP = 'under|undr|below|within|upto|till|maximum|atmost|<|budget|अधिकतम';
const ABOUT = 'around|about|approx|approximately|roughly|near|lagbhag|karib|kareeb';
const INSIDE = 'andar|ander|under|niche|neeche|kam|bhitar|bich|beech|aaspas|aaspaas';
const ABOVE = 'above|over|minimum|min|than';
const SUM = 'rs? # rs?';
const RANGE = `between|from? ${SUM} to|and|se ${SUM}`;
const EACH = 'each|apiece|per|har|prati';
const THING = 'piece|pc|unit|item|head|pair|person|one|ek|पीस';

/** "Under 12" is an age, unless it says rupees. */
const LEAST_BARE_RUPEES = 20;
const SCREENS =
  keysOf(`tv television monitor camera webcam projector drone hdmi display screen stick uhd oled qled led
  dashcam gopro video inch inches टीवी`);
const JEWELS =
  keysOf(`gold sona sone chain ring coin necklace earring bangle bracelet pendant mangalsutra jhumka kada
  jewellery jewelry resistor`);
const VESSELS =
  keysOf(`bottle cooker geyser heater fridge refrigerator oven microwave otg kettle flask oil ghee milk tank
  bag backpack rucksack fryer purifier cooler jar bucket can paint kadai`);
/** Goods known by a round figure with its unit left out: "power bank 20000", "lens 100-400". */
const RATED = keysOf('bank powerbank tank lens ssd hdd ram puzzle inverter ups stabilizer battery');
/** And these by watts or millimetres, up to this figure. */
const POWERED = keysOf('mixer grinder heater iron dryer fan');
const MOST_POWER = 1_400;

const isAbout = ({ sentence }: Span, goods: Set<string>): boolean =>
  sentence.some((token) => isKindOf(token, goods));
const isPriceLike = (value: number): boolean => value >= 100 && (value % 50 === 0 || value % 100 === 99);

/** "Under 500 ml" is a measure. "Under 2000 size 9" is not, since no size runs to 2000. */
function isMeasure(span: Span): boolean {
  const { tokens, after } = span;
  const { value, scale } = tokens.at(-1) ?? {};
  if (value === undefined || scale) return false;
  if (value < 100) return isOneOf(after, MEASURES);
  const isSize = /^[ml]$/.test(after?.key ?? '') && (isAbout(span, CLOTHES) || isAbout(span, keysOf('size')));
  return isOneOf(after, LARGE_MEASURES) && !isSize;
}

/** The 13 of "iphone 13 - 40k" is no lower end. */
function isRange({ numbers: [low = 0, high = 0], tokens, before, has }: Span): boolean {
  if (tokens[0]?.value === undefined || has('rs') || (low === high && low >= 100)) return true;
  const isNear = (factor: number): boolean =>
    low * factor < high && low * factor * (factor > 1 ? 3 : 5) >= high;
  return !isOneOf(before, MODELS) && ((low >= 100 && isNear(1)) || isNear(1e3) || isNear(1e5));
}

/** 22k is a grade of gold, and 4k of a screen. Nobody asks for a screen "for 5k" and means its pixels. */
function isGrade(span: Span, thousands: number): boolean {
  const { tokens, before, has } = span;
  if (has(ABOUT) || span.numbers.length > 1) return false;
  if (isAbout(span, JEWELS)) return [10, 14, 18, 22, 24].includes(thousands) && !has('for');
  if (!isAbout(span, SCREENS)) return thousands === 4 && tokens.length === 1 && !isKindOf(before, GOODS);
  return thousands === 4 || ([2, 5, 8].includes(thousands) && !has('for|at|price|me|ka|ki'));
}

/** With no word to say so, a figure is a price if it follows everyday goods, or is too round for a model. */
function isBarePrice(span: Span, value: number): boolean {
  const { sentence, start, before } = span;
  if (!before || isAbout(span, RATED) || (value <= MOST_POWER && isAbout(span, POWERED))) return false;
  if (isKindOf(before, GOODS)) return value < 1_000 || value % 100 !== 50;
  const isOfModel = sentence.slice(0, start).some((token) => isOneOf(token, MODELS));
  const isRound = value % 1_000 === 0 || value % 1_000 === 999 || (value % 500 === 0 && !isOfModel);
  return isRound && value >= (isOfModel || before.text === DASH ? 5_000 : 999);
}

type Evidence = 'sure' | 'likely' | 'slight' | 'onlyInRupees';

function amount(span: Span, evidence: Evidence): number | undefined {
  const { tokens, numbers, before, after, has } = span;
  const figure = tokens.findLast(({ value }) => value !== undefined);
  if (figure?.value === undefined || (numbers.length > 1 && !isRange(span))) return undefined;
  const { value, scale } = figure;
  if (has('rs')) return value;
  if (evidence === 'onlyInRupees' || isMeasure(span)) return undefined;
  if (scale === 'l' && (evidence === 'slight' || value > 20e5 || isAbout(span, VESSELS))) return undefined;
  if (evidence === 'sure') return value >= LEAST_BARE_RUPEES ? value : undefined;
  if (scale === 'k' && isGrade(span, value / 1_000)) return undefined;
  if (figure === tokens[0] && !scale && value < 10_000 && isOneOf(before, MODELS)) return undefined;
  // "Order for 200 chairs" and "dhai sau plates" count something.
  const isCounting =
    figure === tokens.at(-1) && after && !after.isTaken && !EDGES.has(after.key) && !CHATTER.has(after.key);
  const isAmidGoods = isKindOf(before, GOODS) && !after?.key.endsWith('s');
  if (isCounting && ((evidence === 'slight' && !isAmidGoods) || value < 1_000 || isOneOf(after, PARTS)))
    return undefined;
  if (scale) return evidence === 'slight' && isSpelt(figure) && !before ? undefined : value;
  if (!isPriceLike(value) || (numbers.length > 1 && value < 1_000 && isAbout(span, RATED))) return undefined;
  return evidence === 'likely' || figure.text.includes(',') || isBarePrice(span, value) ? value : undefined;
}

const PHRASES: [written: string, evidence: Evidence | 'floor'][] = [
  [`${CAP}|max is|of? ${RANGE}`, 'sure'],
  [`${RANGE} ke|ki? tak|range|budget|${INSIDE} me?`, 'sure'],
  [`not|no|nothing more|over|above|exceeding than? ${SUM}`, 'sure'],
  [`${SUM} se jyada|upar nahi`, 'sure'],
  [`i? can? spend|pay|afford upto|up|max|${ABOUT}? to? ${SUM}`, 'sure'],
  [`less|lesser|cheaper|lower than ${SUM}`, 'sure'],
  [`up|at to|most ${SUM}`, 'sure'],
  [
    `max|maximum|under|within? a|my? ${CAP} price|range|limit? is|of|hai|sirf? only|just|max|${CAP}|${ABOUT}? ${SUM} tak|max?`,
    'sure',
  ],
  [`${SUM} ke? aas paas`, 'sure'],
  [`${SUM} ke|se|ki? ${INSIDE} me?`, 'sure'],
  [`${SUM} ka|ke|ki|is? my|mera? tak|budget|range me?`, 'sure'],
  [`${SUM} or|and less|under|below|cheaper`, 'sure'],
  [`max price|range|limit is|of? ${SUM}`, 'sure'],
  [`${ABOVE} ${SUM}`, 'floor'],
  [`at|kam se? least|kam ${SUM}`, 'floor'],
  [`${SUM} se upar|jyada`, 'floor'],
  [`price? range? ${RANGE}`, 'likely'],
  [`for|at|in|@|max|${ABOUT}? ${SUM} max|maximum|tops?`, 'onlyInRupees'],
  [`for|at|in|@|price|max|total|kul|each|${ABOUT} ${ABOUT}? ${SUM}`, 'likely'],
  [`${SUM} max|maximum|tops|total|me|ka|ki|wala|wali|wale`, 'likely'],
  [SUM, 'slight'],
];

/** A lower limit is read as null, so that no later rule takes it for a budget. */
const RULES = PHRASES.map(([written, evidence]): Rule<Span | null> => [
  phrase(written),
  (span): Span | null | undefined => {
    if (amount(span, evidence === 'floor' ? 'sure' : evidence) === undefined) return undefined;
    return evidence === 'floor' ? null : span;
  },
]);

const LEAST: Rule<true> = [phrase(`${ABOVE} ${SUM}`), (span) => !isMeasure(span) || undefined];
const PRICE_OF_EACH: Rule<Span> = [
  phrase(`at|for|@|max|${CAP}? ${SUM}`),
  (span) => (isOneOf(span.after, keysOf(EACH)) ? span : undefined),
];
const FOR_EACH = [`${EACH} ${THING}?`, 'a piece', 'ek ka|ki|ke', 'ka|ki ek'].map((written): Rule<Span> => [
  phrase(written),
  (span) => ((span.before?.isTaken ?? span.after?.isTaken) ? span : undefined),
]);
/** "10 mugs at 150", "500 wale 3 shirt" and "400-400 ke" give the price of one. */
const AT_RATE = '@|at|each|wala|wali|wale';

export function takeBudget(tokens: Token[]): Budget | null {
  const capped = take(tokens, RULES);
  take(tokens, [LEAST]);
  const said = capped ?? take(tokens, [PRICE_OF_EACH]);
  if (!said) return null;
  const isRepeated = (word: Token | undefined): boolean =>
    word !== undefined && tokens.some((token) => token !== word && isKindOf(token, new Set([word.key])));
  // "Per chair" and "ek bag 300 tak" say the goods again.
  const [one, thing] = tokens.slice(Math.max(0, said.start - 2));
  const isForOne = /^(ek|one|each|har)$/.test(one?.key ?? '') && isRepeated(thing);
  const each = take(tokens, FOR_EACH);
  const unit = each?.tokens.length === 1 && each.has('per|har|prati') ? each.after : undefined;
  for (const token of isForOne ? [one, thing] : isRepeated(unit) ? [unit] : [])
    if (token) token.isTaken = true;
  // "Per kg" and "per month" leave the whole price unknown.
  if (isKindOf(unit, MEASURES)) return null;
  const paise = toPaise(said.numbers.at(-1) ?? 0);
  if (paise < MIN_PRICE_PAISE || paise > MAX_PRICE_PAISE) return null;
  const isAtRate = said.has(AT_RATE) && !said.has('most') && !tokens.some(({ key }) => key === 'total');
  return {
    paise,
    isForEach: each !== undefined || isForOne || isAtRate || said.numbers[0] === said.numbers[1],
  };
}
