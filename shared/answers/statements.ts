import { withoutPricePaid } from '../listing/age.ts';
import type { Details } from '../listing/draft.ts';
import { CONDITION_NAMES, FACT_LABELS, FACT_NAMES } from '../listing/kinds.ts';
import { describeItem } from '../listing/writing.ts';
import { seededRandom } from '../random.ts';
import { maskListingText } from '../listing/contacts.ts';
import { tokenize } from '../reader/text/tokens.ts';
import type { Subject } from './subjects.ts';
import { clausesOf, termsTold, wordTerm, type Terms } from './terms.ts';

/** It has no prices, so no answer and no prompt can hold the floor. */
export type PublicFacts = Omit<Details, 'original_price' | 'asking_price' | 'floor_price' | 'pace'>;

/** What the phrasebook words from the listing's settings, and the subjects that each one settles. */
const SETTINGS = {
  availability: ['availability'],
  price: ['price', 'amount'],
  condition: ['state'],
  newness: ['newness'],
  location: ['location'],
  delivery: ['delivery', 'price', 'amount'],
  destination: [],
  collection: ['collection'],
  agent: ['agent'],
  payment: ['payment'],
  cash: ['cash', 'payment', 'collection'],
  returns: ['returns'],
} satisfies Record<string, Subject[]>;
export type Setting = keyof typeof SETTINGS;

/** Something that the seller has said. The agent repeats it whole or not at all, so a "no" is never cut off. */
export type Statement = { clauses: Terms[] } & (
  | { kind: 'setting'; text: Setting }
  | { kind: 'title' | 'sentence' | 'defect'; text: string }
  | { kind: 'answer'; text: string; question: string }
);

export function sentencesOf(text: string): string[] {
  return text
    .split(/\n|(?<=[.!?।])(?<!\b(?:rs|approx|no|ft|e\.g)\.)\s+/i)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}

function told(kind: 'title' | 'sentence' | 'defect', text: string, ...subjects: Subject[]): Statement {
  const clauses = clausesOf(tokenize(text)).map((clause) => new Set([...termsTold(clause), ...subjects]));
  return { kind, text: maskListingText(text), clauses };
}

/** The opening line as the agent writes it, perhaps of an earlier name or condition. */
const GRADING = new RegExp(`^(?:[^.]* in|In) (?:${Object.values(CONDITION_NAMES).join('|')}) condition\\.$`);

/** The description, less the lines that the agent wrote into it from the other fields. */
export function ownSentences(facts: PublicFacts): string[] {
  const written = describeItem(facts);
  const lines = facts.description
    .split('\n')
    .filter((line, at) => !written.includes(line) && !(at === 0 && GRADING.test(line)));
  return sentencesOf(lines.join('\n'));
}

/** The facts that say more than the description does, each with its label. */
export function listedFacts(facts: PublicFacts): string[] {
  const sentences = ownSentences(facts).flatMap((sentence) => [sentence, withoutPricePaid(sentence)]);
  return FACT_NAMES.flatMap((name) => {
    const value = facts.facts?.[name] ?? '';
    return sentencesOf(value).every((each) => sentences.includes(each))
      ? []
      : [`${FACT_LABELS[name]}: ${value}`];
  });
}

export function statementsOf(facts: PublicFacts): Statement[] {
  const names = [facts.brand, facts.model].filter((name) => name && !facts.title.includes(name));
  const settings = (Object.keys(SETTINGS) as Setting[]).filter(
    (setting) => setting !== 'location' || facts.city !== '',
  );
  return [
    ...settings.map((text): Statement => ({
      kind: 'setting',
      text,
      clauses: [
        new Set([...SETTINGS[text], ...(text === 'location' ? tokenize(facts.city).map(wordTerm) : [])]),
      ],
    })),
    ...facts.defects.map((defect) => told('defect', defect, 'defect', 'state')),
    ...[...listedFacts(facts), ...ownSentences(facts)].map((sentence) =>
      told('sentence', sentence, 'details'),
    ),
    told(
      'title',
      [facts.title, ...names].join(', '),
      ...(facts.brand || facts.model ? ['model' as const] : []),
    ),
    ...(facts.answers ?? []).map(({ question, answer }): Statement => ({
      kind: 'answer',
      question: maskListingText(question),
      text: maskListingText(answer),
      clauses: [termsTold(tokenize(`${question} ${answer}`))],
    })),
  ];
}

/** Names a statement in a workflow's history without its words. One that has been edited since has another key. */
export function keyOf(statement: Statement): number {
  return seededRandom(statement.kind === 'answer' ? statement.question + statement.text : statement.text)();
}
