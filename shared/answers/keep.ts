import type { Predicate } from '../faults.ts';
import type { Details } from '../listing/draft.ts';
import { MAX_KEPT_ANSWERS, MAX_KEPT_LENGTH } from '../listing/kinds.ts';
import type { Risk } from '../reader/types.ts';
import { mayNamePrice } from './price-talk.ts';
import { questionsIn } from './questions.ts';
import { sentencesOf } from './statements.ts';

/** The listing with this answer kept in place of any to the same question, or why it cannot be. */
export function keepAnswer(
  details: Details,
  asked: { text: string; risk: Risk },
  answer: string,
): Details | Predicate {
  const askingPaise = details.asking_price ?? 0;
  // Later buyers are shown the question, and one buyer's offer is no other's business.
  const question = sentencesOf(asked.text)
    .filter((sentence) => !mayNamePrice(sentence, askingPaise))
    .join(' ');
  const termsOf = (text: string): string => JSON.stringify(questionsIn(text, 'whole', details));
  const others = (details.answers ?? []).filter((kept) => termsOf(kept.question) !== termsOf(question));

  if (asked.risk !== 'none') return 'is not possible for a message with a warning';
  if (question === '' || mayNamePrice(answer, askingPaise))
    return 'is not possible for talk of a price, so send it without keeping it';
  if (Math.max(question.length, answer.length) > MAX_KEPT_LENGTH)
    return `needs a question and an answer of at most ${MAX_KEPT_LENGTH} characters each`;
  if (others.length >= MAX_KEPT_ANSWERS)
    return `is not possible: a listing keeps at most ${MAX_KEPT_ANSWERS} answers`;
  return { ...details, answers: [...others, { question, answer }] };
}
