import { EDITIONS } from '../goods.ts';
import { isKindOf, isOneOf, isSpelt, phrase, take, type Rule, type Span, type Token } from './tokens.ts';
import {
  ASKING,
  CHATTER,
  CLOTHES,
  EDGES,
  GOODS,
  keysOf,
  MEASURES,
  MODELS,
  PACKINGS,
  PARTS,
  PRAISE,
} from './vocabulary.ts';

const DOZEN = 'dozen|dozens|darjan|darzan';
const PIECES = 'pcs|pc|pieces|piece|units|unit|nos|nag|qty|quantity|copies|pairs|pair|jodi|jode|पीस';
const PACKETS = 'packets|packet|pkt|pkts|reams|ream|cartons|carton|bori|dabbe|पैकेट';
const PACKS = 'packs|pack|sets|set|boxes|box';
const TIMES = Array.from({ length: 100 }, (_, at) => `x${at + 1}`).join('|');
/** "24 pcs" of these is one thing. */
const SETS = keysOf('set puzzle jigsaw suit combo pack blocks dinner cutlery');
const KITS = keysOf('kit toolkit');
const OF = keysOf('of with');
const TELEVISIONS = keysOf('tv television led oled qled टीवी');
const ENGINES = keysOf('motor pump engine compressor submersible treadmill chakki tractor');
const TITLED = keysOf('book novel dvd cd movie film poster');
const SUBJECTS = keysOf('science maths math physics chemistry biology ncert cbse');
/** Everyday goods that do take a small number: "galaxy watch 4", "shoes 9". */
const NUMBERED = keysOf('watch phone shoe sneaker sandal slipper joote chappal जूते');
/** Number words that are more often something else before these. */
const FALSE_FRIENDS = /^(teen (girl|boy|patti)|tin (box|can|contain|foil)|tees? |saath |साथ |sat |bees wax)/i;

const isGoods = (token: Token | undefined): token is Token =>
  token !== undefined &&
  !token.isTaken &&
  !CHATTER.has(token.key) &&
  !EDGES.has(token.key) &&
  !PRAISE.has(token.key);
const isPlural = (token: Token | undefined): boolean =>
  /[^su]s$/.test(token?.key ?? '') && token?.key !== 'jeans';

/** The numbers that people order in. */
const isRound = (count: number): boolean =>
  count <= 12 || count % (count <= 30 ? 5 : count <= 100 ? 10 : count <= 1_000 ? 50 : 500) === 0;

/** The words that name the goods, from this place on. */
function nameFrom(sentence: Token[], at: number): Token[] {
  const rest = sentence.slice(at).filter(({ key }) => !PRAISE.has(key));
  const end = rest.findIndex((token) => !isGoods(token));
  return end < 0 ? rest : rest.slice(0, end);
}

/** Nothing but asking comes before it, so it is no part of a name, as the 15 of "iphone 15" is. */
const opens = ({ sentence, start, before }: Span): boolean =>
  isOneOf(before, ASKING) || !sentence.slice(0, start).some((token) => isGoods(token) && token.key !== 'can');

/** The figure says what the goods are like: "3 jar mixer", "1 hp motor", "50 smart tv", "3 idiots dvd". */
function describes(count: number, [word, ...rest]: Token[]): boolean {
  const has = (things: Set<string>): boolean => [word, ...rest].some((token) => isKindOf(token, things));
  const isOne = !isPlural(rest.at(-1) ?? word);
  if (isOneOf(word, MEASURES) || isOneOf(word, SUBJECTS)) return isOne || isOneOf(word, MEASURES);
  if (word?.key === 'hp') return has(ENGINES) || rest.length === 0;
  if ((EDITIONS.has(word?.key ?? '') || word?.key === 'promax') && count > 10) return true;
  if (rest.length > 0 && (isOneOf(word, PACKINGS) || (isOneOf(word, PARTS) && !isPlural(rest[0]))))
    return true;
  if (isPlural(word) && isOneOf(rest.at(-1), TITLED)) return true;
  if (count >= 100 && isOneOf(word, MODELS)) return true;
  return isOne && ((count >= 32 && has(TELEVISIONS)) || (count >= 28 && count <= 46 && has(CLOTHES)));
}

/** "43 chairs" agrees with its noun. "43 smart tv" does not, and only a round number may go without: "10 kursi". */
function leading(span: Span): number | undefined {
  const {
    sentence,
    start,
    tokens: [figure],
  } = span;
  const name = nameFrom(sentence, start + 1);
  const [word] = name;
  if (!figure?.value || !word || !opens(span) || describes(figure.value, name)) return undefined;
  if (figure.scale?.length === 1 || FALSE_FRIENDS.test(`${figure.text} ${word.text}`)) return undefined;
  const next = sentence[start + name.length + 1];
  // Nor do "48 laws of power" and "21 gear cycles".
  const isName = next?.key === 'of' ? !isKindOf(word, GOODS) : name.length > 1 && isOneOf(word, PARTS);
  const agrees = name.some(isPlural)
    ? figure.value <= 200 && !isName
    : figure.value < 24 && isOneOf(next, ASKING);
  return agrees || isRound(figure.value) || isSpelt(figure) ? figure.value : undefined;
}

function inPieces({ sentence, numbers: [count = 0], before, after, has }: Span): number | undefined {
  const isSet = sentence.some((token) => isOneOf(token, SETS) || (count > 10 && isOneOf(token, KITS)));
  if (isOneOf(before, OF) || (isSet && !has(`units|nos|qty|quantity|of|${PACKETS}`))) return undefined;
  return has('piece') && !has('of') && isGoods(after) && count <= 3 ? undefined : count;
}

/** Such as "kg" or "9w". */
const isMeasure = (token: Token | undefined): boolean =>
  token?.value === undefined && MEASURES.has(token?.key.replace(/^[\d.]+/, '') ?? '');

const first = ({ numbers }: Span): number | undefined => numbers[0];

function wanted(span: Span): number | undefined {
  const {
    tokens,
    before,
    numbers: [count = 0],
  } = span;
  const isAfterGoods =
    isKindOf(before, GOODS) && !isKindOf(before, NUMBERED) && count <= 25 && isRound(count);
  return before?.isTaken || tokens.every(isSpelt) || isAfterGoods || isMeasure(before) ? count : undefined;
}

/** "10 kg atta 2 bags". With no measure they may be the contents: "green tea 25 bags". */
function inPacks({ sentence, start, numbers: [count = 0], after, has }: Span): number | undefined {
  const isWeighed = sentence.slice(0, start).some(isMeasure);
  return isWeighed && count <= 20 && !has('pack') && !isGoods(after) ? count : undefined;
}

/** "Monitor x 12" and "iphone 15 x 2", but not "carpet 5 x 7" or "iphone x 64". */
function times({ sentence, start, numbers: [count], before }: Span): number | undefined {
  if (!before || isOneOf(before, MODELS)) return undefined;
  return before.value === undefined || isOneOf(sentence[start - 2], MODELS) ? count : undefined;
}

/** "Keyboard x2", but not "poco x2". */
const timesJoined = ({ tokens: [token], before }: Span): number | undefined =>
  isKindOf(before, GOODS) || isPlural(before) || isMeasure(before) ? Number(token?.key.slice(1)) : undefined;

const READERS: [written: string, read: (span: Span) => number | undefined][] = [
  [`half|aadha|adha a? ${DOZEN} of?`, (): number => 6],
  [`#|a? ${DOZEN} of?`, ({ numbers, before }) => (isOneOf(before, OF) ? undefined : 12 * (numbers[0] ?? 1))],
  ['a? couple of', (): number => 2],
  ['qty|quantity of|is? #', first],
  [`# ${PIECES}|${PACKS} of`, (span) => (opens(span) ? first(span) : undefined)],
  [`# ${PIECES}|${PACKETS} of?`, inPieces],
  ['# of them|these|those|the', first],
  ['#', leading],
  [`# ${PACKS}|bags|bag|bottles|bottle|cans|tins`, inPacks],
  ['x|× # $', times],
  [`${TIMES} $`, timesJoined],
  ['need|want|chahiye # $', first],
  ['# chahiye|chaiye', wanted],
];
const PHRASES = READERS.map(([written, read]) => [phrase(written), read] as const);

const LEFT_OVER: Rule<true>[] = [
  [phrase('x|×'), ({ before }) => before?.isTaken],
  [phrase('a pair of'), () => true],
];

export function takeQuantity(tokens: Token[], most: number): number | null {
  const whole = PHRASES.map(([slots, read]): Rule<number> => [
    slots,
    (span): number | undefined => {
      const count = read(span) ?? 0;
      return Number.isInteger(count) && count >= 1 && count <= most ? count : undefined;
    },
  ]);
  const quantity = take(tokens, whole) ?? null;
  take(tokens, LEFT_OVER);
  return quantity;
}
