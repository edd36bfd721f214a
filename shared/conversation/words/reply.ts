import type { Details } from '../../listing/draft.ts';
import { listDefects } from '../../listing/writing.ts';
import { formatPaise, type Paise } from '../../money.ts';
import type { Language, Topic } from '../../reader/types.ts';
import type { Turn } from '../turn.ts';
import { ENGLISH } from './english.ts';
import { HINDI } from './hindi.ts';
import { HINGLISH } from './hinglish.ts';
import type { Mentions, Phrasebook, UnlistedTopic } from './phrasebook.ts';

export const PHRASEBOOKS: Record<Language, Phrasebook> = { en: ENGLISH, hinglish: HINGLISH, hi: HINDI };

/** How a sentence of the description shows that it speaks to a topic. */
const SIGNS: Record<UnlistedTopic, RegExp> = {
  age: /\b(old|bought|purchased|used for|years?|months?|saal|mahine|purana)\b|साल|महीने|पुराना/i,
  bill_warranty: /\b(bill|invoice|receipt|warranty|guarantee)\b|बिल|वारंटी/i,
  accessories: /\b(box|charger|cable|case|cover|remote|accessor\w*|includ\w*|comes with)\b|डिब्बा|चार्जर/i,
  reason_for_selling: /\b(selling|upgrad\w*|moving|shifting|no longer)\b|बेच/i,
};

export type PublicFacts = Pick<
  Details,
  'title' | 'description' | 'condition' | 'defects' | 'city' | 'allows_handover'
>;

export interface Wording {
  language: Language;
  facts: PublicFacts;
  standingPaise: Paise;
  /** The offer was read out of the buyer's words, so it is shown back to them. */
  wasRead: boolean;
  /** What the buyer wrote. It only picks lines of the description; none of it is repeated. */
  question: string;
}

/** Topics where a buyer may be asking something more exact than the listing's set facts can say. */
const OPEN_ENDED: Topic[] = ['condition', 'defects', 'details'];
const TOO_COMMON =
  /^(this|that|with|have|does|what|from|your|there|about|still|will|been|condition|defects?|known)$/;

function keywordsOf(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\p{L}\p{M}]{4,}/gu) ?? [];
  return new Set(words.filter((word) => !TOO_COMMON.test(word)).map((word) => word.slice(0, 6)));
}

/** The seller's own lines that share a word with the question, or else speak to its topic. */
function linesAbout(
  { description, title, defects }: PublicFacts,
  question: string,
  topics: Topic[],
): string[] {
  const alreadySaid = keywordsOf([title, ...defects].join(' '));
  const asked = [...keywordsOf(question)].filter((word) => !alreadySaid.has(word));
  const lines = description.split(/\n|(?<=[.!?।]) |, /).map((line) => line.trim());
  const named = lines.filter((line) => [...keywordsOf(line)].some((word) => asked.includes(word)));
  const related = lines.filter((line) => topics.filter(isUnlisted).some((topic) => SIGNS[topic].test(line)));
  return (named.length > 0 ? named : related).slice(0, 2);
}

const isUnlisted = (topic: Topic): topic is UnlistedTopic => topic in SIGNS;

/** Every amount in a reply comes from the turn, and every fact from the listing. */
export function wordReply(
  turn: Turn,
  { language, facts, standingPaise, wasRead, question }: Wording,
): { text: string; isUnanswered: boolean } {
  const book = PHRASEBOOKS[language];
  const mentions: Mentions = {
    price: formatPaise(turn.pricePaise ?? standingPaise),
    choices: turn.choicesPaise.map(formatPaise),
    name: facts.title,
    condition: book.conditions[facts.condition ?? 'good'],
    defects: listDefects(facts.defects),
    city: facts.city,
    allowsHandover: facts.allows_handover,
  };

  const isUnknown = turn.phrase === 'unsure' || turn.topics.some(isUnlisted);
  const isOpenEnded = turn.topics.some((topic) => OPEN_ENDED.includes(topic));
  const quoted = isUnknown || isOpenEnded ? linesAbout(facts, question, turn.topics) : [];
  const isUnanswered = isUnknown && quoted.length === 0;
  const phrase = turn.phrase === 'unsure' && !isUnanswered ? null : turn.phrase;

  // An honest answer about condition includes the defects.
  const topics = turn.topics.flatMap((topic): Topic[] =>
    topic === 'condition' ? [topic, 'defects'] : [topic],
  );
  const greetingFirst = topics.toSorted((a, b) => Number(b === 'greeting') - Number(a === 'greeting'));
  const sentences = [
    ...greetingFirst.flatMap((topic) => (isUnlisted(topic) ? [] : book.topics[topic])),
    quoted.length > 0 ? book.fromListing(quoted.join(' … ')) : '',
    isUnanswered ? book.notInListing : '',
    (isUnknown || isOpenEnded) && !isUnanswered ? book.noMoreInListing : '',
    wasRead && turn.offerPaise !== null && turn.offerPaise !== turn.pricePaise
      ? book.readAs(formatPaise(turn.offerPaise))
      : '',
    phrase ? book.phrases[phrase] : '',
  ].map((sentence) => (typeof sentence === 'string' ? sentence : sentence(mentions)));
  return { text: [...new Set(sentences)].filter(Boolean).join(' '), isUnanswered };
}
