// Phrases about the buyer or the sale, which no goods are named by.
import { phrase, take, type Rule, type Token } from './tokens.ts';

const MY = 'my|our|mere|meri|apne|apni|hamare';
const WHOM = [
  'son|daughter|mom|mother|mum|dad|father|parents|wife|husband|brother|sister|friend|girlfriend|boyfriend|myself|home',
  'bete|beta|beti|mummy|mammi|patni|maa|papa|biwi|pati|bhai|behen|behan|didi|dost|dadi|dada|nani|ghar|shaadi',
].join('|');
const FIRM = 'company|office|hostel|school|shop|team|staff|restaurant|hotel';
const FESTIVAL = 'diwali|deepavali|holi|eid|rakhi|navratri|dussehra|pongal|onam|birthday|shaadi';

const FILLER = [
  `for ${MY}? ${WHOM} use?`,
  `${MY}? ${WHOM} ke liye`,
  `for ${MY} ${FIRM}`,
  `${MY}? ${FIRM} needs|requires|wants`,
  'with? free|fast|quick|express|home delivery|shipping ke? saath|wala|wali?',
  'with? cash on delivery available?',
  'with|on cod|emi',
  'jyada se jyada',
  `by|before ${FESTIVAL}`,
  `${FESTIVAL} se|ke? pehle|tak`,
].map((written): Rule<Token[]> => [phrase(written), (span) => span.tokens]);

/** Before a price, "at least" matters: that price is no budget. */
const AT_LEAST: Rule<Token[]> = [
  phrase('at|kam se? least|kam'),
  ({ tokens, after }) => (after?.key === 'rs' || (after?.value ?? 0) > 200 ? undefined : tokens),
];

export function withoutFiller(tokens: Token[]): Token[] {
  const filler = [...FILLER, AT_LEAST].flatMap((rule) => take(tokens, [rule]) ?? []);
  return tokens.filter((token) => !filler.includes(token));
}
