import { normalize, spellingKey } from './normalize.ts';
import { inSameClause, type Span, type Token } from './tokens.ts';

export interface Mention<Concept> extends Span {
  concept: Concept;
}

/** Finds every phrase of a lexicon in a message, ordered by where it starts. */
export type Lexicon<Concept> = (tokens: Token[]) => Mention<Concept>[];

interface Slot {
  words: Set<string>;
  stems: string[];
  isOptional: boolean;
}

interface Phrase<Concept> {
  concept: Concept;
  first: Slot;
  rest: (Slot | '~')[];
}

const MAX_SKIPPED_WORDS = 3;
const STEM_INDEX_LENGTH = 2;
const openingOf = (word: string): string => word.slice(0, STEM_INDEX_LENGTH);

const keyOf = (word: string): string => spellingKey(normalize(word));

/** The spelling keys of words separated by white space. */
export function wordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/).map(keyOf));
}

function parseSlot(written: string): Slot {
  const choices = written.replace(/\?$/, '').split('|').map(keyOf);
  return {
    words: new Set(choices.filter((choice) => !choice.endsWith('*'))),
    stems: choices.filter((choice) => choice.endsWith('*')).map((stem) => stem.slice(0, -1)),
    isOptional: written.endsWith('?'),
  };
}

const wordOf = (token: Token): string => (token.isNumber ? '#' : token.key);

function fits(slot: Slot, token: Token | undefined): boolean {
  if (!token) return false;
  return slot.words.has(wordOf(token)) || slot.stems.some((stem) => token.key.startsWith(stem));
}

/** Where the phrase ends if its slots from `step` on fit the tokens from `at` on. */
function endOfMatch(slots: (Slot | '~')[], step: number, tokens: Token[], at: number): number | null {
  const slot = slots[step];
  if (slot === undefined) return at;
  const continues = inSameClause(tokens, at - 1, at);
  if (slot !== '~') {
    const end = continues && fits(slot, tokens[at]) ? endOfMatch(slots, step + 1, tokens, at + 1) : null;
    return end ?? (slot.isOptional ? endOfMatch(slots, step + 1, tokens, at) : null);
  }
  for (let next = at; next <= at + MAX_SKIPPED_WORDS && inSameClause(tokens, at - 1, next); next += 1) {
    const end = endOfMatch(slots, step + 1, tokens, next);
    if (end !== null) return end;
  }
  return null;
}

/**
 * Compiles lists of phrases, separated by commas or new lines. A phrase stays within one clause. In it,
 * `a|b` is either word, `a*` a word that starts so, `a?` an optional word, `#` a number in digits,
 * and `~` up to three words of any kind. Phrases are short and indexed, so a search is linear in the text.
 */
export function lexicon<Concept extends string>(lists: Record<Concept, string>): Lexicon<Concept> {
  const byOpening = new Map<string, Phrase<Concept>[]>();
  for (const concept in lists) {
    for (const written of lists[concept].split(/[,\n]/)) {
      const [head, ...others] = written.trim().split(' ');
      if (!head) continue;
      const first = parseSlot(head);
      const phrase = { concept, first, rest: others.map((slot) => (slot === '~' ? slot : parseSlot(slot))) };
      for (const opening of new Set([...first.words, ...first.stems].map(openingOf)))
        byOpening.set(opening, [...(byOpening.get(opening) ?? []), phrase]);
    }
  }

  return (tokens) => {
    const mentions: Mention<Concept>[] = [];
    tokens.forEach((token, start) => {
      for (const { concept, first, rest } of byOpening.get(openingOf(wordOf(token))) ?? []) {
        const end = fits(first, token) ? endOfMatch(rest, 0, tokens, start + 1) : null;
        if (end !== null) mentions.push({ concept, start, end });
      }
    });
    return mentions;
  };
}

export function conceptsOf<Concept>(mentions: Mention<Concept>[]): Set<Concept> {
  return new Set(mentions.map(({ concept }) => concept));
}

export function coveredTokens(spans: Span[]): Set<number> {
  const covered = new Set<number>();
  for (const { start, end } of spans) for (let at = start; at < end; at += 1) covered.add(at);
  return covered;
}
