import { isOneOf, isSpelt, keysOf, phrase, take, type Rule, type Span, type Token } from './tokens.ts';
import { ASKING, CHATTER, EDGES, MEASURES, PACKINGS, PARTS, PRAISE } from './vocabulary.ts';

const DOZEN = 'dozen|dozens|darjan|darzan|दर्जन';
const PIECES = 'pcs|pc|pieces|piece|units|unit|nos|nag|qty|quantity|copies|pairs|jodi|jode|पीस|नग|जोड़ी';
const PACKS = `${PIECES}|pair|packs|pack|packets|packet|sets|set|boxes|box`;
/** "24 pcs" of these is one thing. */
const SETS = keysOf('set puzzle jigsaw suit kit combo pack blocks dinner cutlery toolkit');
const OF = keysOf('of with');
/** Number words that are more often something else before these. */
const FALSE_FRIENDS = /^(teen (girl|boy|patti)|tees? |saath |bees wax)/i;

const isGoods = (token: Token | undefined): token is Token =>
  token !== undefined &&
  !token.isTaken &&
  !CHATTER.has(token.key) &&
  !EDGES.has(token.key) &&
  !PRAISE.has(token.key);

function rules(sentence: Token[]): Rule<number>[] {
  const following = (token: Token | undefined): Token | undefined =>
    token && sentence.slice(sentence.indexOf(token) + 1).find(({ key }) => !PRAISE.has(key));
  /** Nothing but asking comes before it, so it is no part of a name, as the 15 of "iphone 15" is. */
  const opens = ({ tokens: [first], before }: Span): boolean =>
    isOneOf(before, ASKING) ||
    !sentence
      .slice(0, first && sentence.indexOf(first))
      .some((token) => isGoods(token) && token.key !== 'can');

  function leading(span: Span): number | undefined {
    const [figure] = span.tokens;
    const after = following(figure);
    if (!figure?.value || !opens(span) || !isGoods(after) || isOneOf(after, MEASURES)) return undefined;
    const next = following(after);
    const isPart =
      isGoods(next) && (isOneOf(after, PACKINGS) || (isOneOf(after, PARTS) && !/[^s]s$/.test(next.key)));
    const isYear = figure.value > 2000 && figure.value < 2100;
    const isName = figure.scale?.length === 1 || FALSE_FRIENDS.test(`${figure.text} ${after.text}`);
    return isPart || isYear || isName ? undefined : figure.value;
  }

  function inPieces(span: Span): number | undefined {
    const { numbers, before, after, has } = span;
    if (
      isOneOf(before, OF) ||
      (!has('units|nos|qty|quantity|of') && sentence.some((token) => isOneOf(token, SETS)))
    )
      return undefined;
    const isKind = has('piece') && !has('of') && isGoods(after) && (numbers[0] ?? 0) <= 3;
    return isKind ? undefined : numbers[0];
  }

  const first = ({ numbers }: Span): number | undefined => numbers[0];
  const readers = {
    first,
    leading,
    inPieces,
    half: (): number => 6,
    couple: (): number => 2,
    dozens: ({ numbers, before }: Span) => (isOneOf(before, OF) ? undefined : 12 * (numbers[0] ?? 1)),
    opening: (span: Span) => (opens(span) && !isOneOf(span.after, MEASURES) ? first(span) : undefined),
    times: (span: Span) =>
      span.before?.value === undefined && span.before?.key.endsWith('s') ? first(span) : undefined,
    spelt: (span: Span) => (span.before?.isTaken || span.tokens.every(isSpelt) ? first(span) : undefined),
  };
  return PHRASES.map(([slots, reader]) => [slots, readers[reader]]);
}

const PHRASES = (
  [
    [`half|aadha|adha|आधा a? ${DOZEN} of?`, 'half'],
    [`#|a? ${DOZEN} of?`, 'dozens'],
    ['a? couple of', 'couple'],
    ['qty|quantity of|is? #', 'first'],
    [`# ${PACKS} of`, 'opening'],
    [`# ${PIECES} of?`, 'inPieces'],
    ['# of them|these|those|the', 'first'],
    ['#', 'leading'],
    ['x|× # $', 'times'],
    ['need|want|chahiye|चाहिए # $', 'first'],
    ['# chahiye|chaiye|चाहिए', 'spelt'],
  ] as const
).map(([written, reader]) => [phrase(written), reader] as const);

const LEFT_OVER: Rule<true>[] = [
  [phrase('x|×'), ({ before }) => before?.isTaken],
  [phrase('a pair of'), () => true],
];

export function takeQuantity(tokens: Token[], most: number): number | null {
  const whole = rules(tokens).map(([slots, read]): Rule<number> => [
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
