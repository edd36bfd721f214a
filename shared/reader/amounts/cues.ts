import type { Mention } from '../text/lexicon.ts';
import { isDeniedBefore } from '../text/negation.ts';
import { inSameClause, type Span, type Token } from '../text/tokens.ts';
import { findLeadingCues, findTrailingCues } from './cue-words.ts';

type Cue = Mention<'offer' | 'cap' | 'reference' | 'hint'>;

export interface Cues {
  /** Above zero when the words around the span propose it; below when they quote or refuse it. */
  weigh: (span: Span, neighbours: [before: Span | undefined, after: Span | undefined]) => number;
  /** The message speaks of some other price or quantity. */
  hasReference: boolean;
}

const LEADING_REACH = 10;
const TRAILING_REACH = 4;
const HINT_WEIGHT = 1;
// A few words on, a cue often belongs to the next thought in an unpunctuated message.
const FAR_TRAILING_SHARE = 0.75;

function weightOf(isOffer: boolean, distance: number): number {
  const weight = Math.max(2, 4 - distance / 2);
  return isOffer ? weight : -weight - 1;
}

/** The longest cue at each position, so that "you said" outranks "said". */
function longestBy(edge: 'start' | 'end', cues: Cue[]): Map<number, Cue> {
  const longest = new Map<number, Cue>();
  for (const cue of cues) {
    const held = longest.get(cue[edge]);
    if (!held || cue.end - cue.start >= held.end - held.start) longest.set(cue[edge], cue);
  }
  return longest;
}

/** On each side of an amount the nearest cue decides, and counts for more the nearer it is. */
export function findCues(tokens: Token[]): Cues {
  const leadingCues = findLeadingCues(tokens);
  const leading = longestBy('end', leadingCues);
  const trailing = longestBy('start', findTrailingCues(tokens));

  function weighLeading({ start }: Span, limit: number): number {
    if (isDeniedBefore(tokens, start, 1)) return weightOf(false, 0);
    let hint = 0;
    for (let end = start; end > limit && inSameClause(tokens, end - 1, start); end -= 1) {
      const cue = leading.get(end);
      if (cue?.concept === 'hint') hint = end === start ? HINT_WEIGHT : hint;
      else if (cue) {
        if (cue.concept === 'cap')
          return isDeniedBefore(tokens, cue.start, 5) ? weightOf(true, start - end) : -HINT_WEIGHT;
        return weightOf(cue.concept === 'offer' && !isDeniedBefore(tokens, cue.start, 3), start - end);
      }
    }
    return hint;
  }

  function weighTrailing({ end }: Span, limit: number): number {
    let hint = 0;
    for (let start = end; start < limit && inSameClause(tokens, end - 1, start); start += 1) {
      const cue = trailing.get(start);
      if (cue?.concept === 'hint') hint = start === end ? HINT_WEIGHT : hint;
      else if (cue)
        return (
          hint + weightOf(cue.concept === 'offer', start - end) * (start - end > 1 ? FAR_TRAILING_SHARE : 1)
        );
    }
    return hint;
  }

  return {
    weigh: (span, [before, after]) =>
      weighLeading(span, Math.max(span.start - LEADING_REACH, before?.end ?? 0)) +
      weighTrailing(span, Math.min(span.end + TRAILING_REACH, after?.start ?? tokens.length)),
    hasReference: leadingCues.some(({ concept }) => concept === 'reference'),
  };
}
