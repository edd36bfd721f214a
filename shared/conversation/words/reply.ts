import { findAnswers, NOTHING_ASKED, type Findings } from '../../answers/answer.ts';
import type { PublicFacts, Setting } from '../../answers/statements.ts';
import { listDefects } from '../../listing/writing.ts';
import { formatPaise } from '../../money.ts';
import type { Language } from '../../reader/types.ts';
import { standingPrice } from '../haggle.ts';
import type { Situation } from '../situation.ts';
import type { Turn } from '../turn.ts';
import { ENGLISH } from './english.ts';
import { HINDI } from './hindi.ts';
import { HINGLISH } from './hinglish.ts';
import type { Mentions, Phrasebook, Sentence } from './phrasebook.ts';

export const PHRASEBOOKS: Record<Language, Phrasebook> = { en: ENGLISH, hinglish: HINGLISH, hi: HINDI };

export interface Wording {
  language: Language;
  facts: PublicFacts;
  /** The offer was read out of the buyer's words, so it is shown back to them. */
  wasRead: boolean;
  /** What the buyer wrote. It only picks statements of the seller's; none of it is repeated. */
  question: string;
  /** The statements that a model picked. */
  pickedKeys?: number[];
}

/** These are only true of an item that can be bought now. */
const WHILE_ON_SALE: Setting[] = ['availability', 'price'];

function wordFindings(
  { statements, listsNoDefects }: Findings,
  book: Phrasebook,
  isOnSale: boolean,
): Sentence[] {
  const textsOf = (...kinds: string[]): string[] =>
    statements.filter(({ kind }) => kinds.includes(kind)).map(({ text }) => text);
  const [quoted, defects] = [textsOf('title', 'sentence'), textsOf('defect')];
  return [
    ...statements.flatMap((statement) =>
      statement.kind === 'setting' && (isOnSale || !WHILE_ON_SALE.includes(statement.text))
        ? [book.settings[statement.text]]
        : [],
    ),
    quoted.length > 0 ? book.fromListing(quoted.map((text) => `“${text}”`).join(' ')) : '',
    defects.length > 0 ? book.defects(listDefects(defects)) : '',
    listsNoDefects ? book.noDefectsListed : '',
    ...statements.flatMap((each) =>
      each.kind === 'answer' ? [book.keptAnswer(each.question, each.text)] : [],
    ),
  ];
}

/** Every amount in a reply comes from the turn, and every fact from the seller. */
export function wordReply(
  turn: Turn,
  { terms, haggle, availability, hasGrant }: Situation,
  { language, facts, wasRead, question, pickedKeys }: Wording,
): { text: string; isUnanswered: boolean } {
  const book = PHRASEBOOKS[language];
  const price = formatPaise(turn.pricePaise ?? standingPrice(terms, haggle));
  const allowsCourier = facts.allows_courier ?? true;
  const mentions: Mentions = {
    price,
    fullPrice: allowsCourier && !turn.collects ? book.withDelivery(price) : price,
    button: allowsCourier && turn.collects ? '“Collect in person”' : 'Accept',
    choices: turn.choicesPaise.map(formatPaise),
    condition: book.conditions[facts.condition ?? 'good'],
    city: facts.city,
    allowsCourier,
    allowsHandover: facts.allows_handover,
    isFirm: terms.floorPaise === terms.askingPaise,
    isBrandNew: facts.condition === 'brand_new',
    isQuoted: haggle.quotedPaise !== null,
  };

  const findings = turn.questions ? findAnswers(question, turn.questions, facts, pickedKeys) : NOTHING_ASKED;
  const isUnanswered = findings.isOpen || turn.isForSeller;
  const answers = wordFindings(findings, book, availability === 'open').filter(Boolean);
  const isPlainFigure = Number(question.replaceAll(/[₹,]/g, '')) * 100 === turn.offerPaise;
  const showsOffer = wasRead && !isPlainFigure && !turn.isConditional && turn.action !== 'AGREE';
  const endsGrant =
    hasGrant &&
    turn.pricePaise !== null &&
    turn.pricePaise !== haggle.quotedPaise &&
    turn.action !== 'REJECT';
  const isIdle = turn.phrase === 'small_talk' && (isUnanswered || answers.length > 0);
  const sentences = [
    ...answers,
    isUnanswered ? (answers.length > 0 ? book.passedRest : book.passed) : '',
    showsOffer && turn.offerPaise !== null ? book.readAs(formatPaise(turn.offerPaise)) : '',
    turn.phrase && !isIdle ? book.phrases[turn.phrase] : '',
    endsGrant ? book.grantEnded : '',
  ].map((sentence) => (typeof sentence === 'string' ? sentence : sentence(mentions)));
  return { text: [...new Set(sentences)].filter(Boolean).join(' '), isUnanswered };
}
