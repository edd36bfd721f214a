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
}

const isUnlisted = (topic: Topic): topic is UnlistedTopic => topic in SIGNS;

/** Every amount in a reply comes from the turn, and every fact from the listing. */
export function wordReply(turn: Turn, { language, facts, standingPaise, wasRead }: Wording): string {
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

  function fromDescription(topic: UnlistedTopic): string {
    const sentences = facts.description
      .split(/\n|(?<=[.!?।]) /)
      .filter((sentence) => SIGNS[topic].test(sentence));
    return sentences.length > 0
      ? book.fromListing(sentences.slice(0, 2).join(' ').trim())
      : book.notInListing;
  }

  // An honest answer about condition includes the defects.
  const topics = turn.topics.flatMap((topic): Topic[] =>
    topic === 'condition' ? [topic, 'defects'] : [topic],
  );
  const greetingFirst = topics.toSorted((a, b) => Number(b === 'greeting') - Number(a === 'greeting'));
  const sentences = [
    ...greetingFirst.map((topic) => (isUnlisted(topic) ? fromDescription(topic) : book.topics[topic])),
    wasRead && turn.offerPaise !== null && turn.offerPaise !== turn.pricePaise
      ? book.readAs(formatPaise(turn.offerPaise))
      : '',
    turn.phrase ? book.phrases[turn.phrase] : '',
  ].map((sentence) => (typeof sentence === 'string' ? sentence : sentence(mentions)));
  return [...new Set(sentences)].filter(Boolean).join(' ');
}
