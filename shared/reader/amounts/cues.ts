import { wordSet, type Mention } from '../text/lexicon.ts';
import { isDeniedBefore } from '../text/negation.ts';
import { inSameClause, type Span, type Token } from '../text/tokens.ts';
import { findLeadingCues, findTrailingCues, GLUE, JOINTS } from './cue-words.ts';

type Cue = Mention<'pays' | 'suggests' | 'party' | 'cap' | 'quotes'>;

/** What the words on one side of a figure say of it. */
export interface Side {
  /** The nearest cue. `hearsay` is a cue whose subject is neither party: "my friend will pay". */
  cue: 'pays' | 'suggests' | 'party' | 'quotes' | 'hearsay' | 'none';
  /** How many unknown words lie before the cue, or before the end of the thought if there is none. */
  strangers: number;
}

const REACH = { before: 10, after: 5 };
const PAST_TENSE = /..[^s]ed$/;
const PARTIES = wordSet('i im ill id ive we you lets please');
const ASKS_ABOUT = wordSet('did why');
const AUXILIARIES = wordSet('will would can could is are only wont does');
/** Right before a figure, these make it a time, a starting point, someone else's due or a refusal. */
const DIVERTS = wordSet('from by till until before after was were ko not');
/** Right after a figure, these say what it buys. */
const TERMS = wordSet('for with without per');

/** The longest cue at each position, so that "your offer" outranks "offer". */
function longestBy(edge: 'start' | 'end', cues: Cue[]): Map<number, Cue> {
  const byLength = cues.toSorted((a, b) => a.end - a.start - (b.end - b.start));
  return new Map(byLength.map((cue) => [edge === 'end' ? cue.end - 1 : cue.start, cue]));
}

/** Reads outwards from a figure, as far as a cue, the end of the thought or the next figure. */
export function sideReader(tokens: Token[], figures: Span[]): (figure: Span) => [before: Side, after: Side] {
  const leading = longestBy('end', findLeadingCues(tokens));
  const trailing = longestBy('start', findTrailingCues(tokens));
  const keyAt = (at: number): string => tokens[at]?.key ?? '';

  function withSubject({ concept, start }: Cue): Side['cue'] {
    if (concept === 'cap') return isDeniedBefore(tokens, start) ? 'pays' : 'quotes';
    if (concept === 'party') return isDeniedBefore(tokens, start - 1, 1) ? 'quotes' : concept;
    if (concept === 'quotes' || isDeniedBefore(tokens, start, 3)) return 'quotes';
    let hasAuxiliary = false;
    for (let at = start - 1; inSameClause(tokens, at, start) && at > start - REACH.before; at -= 1) {
      const key = keyAt(at);
      if (ASKS_ABOUT.has(keyAt(at - 1))) return 'quotes';
      if (PARTIES.has(key)) return concept;
      if (JOINTS.has(key) || PARTIES.has(keyAt(start))) break;
      if (leading.get(at)?.concept === 'quotes') return 'quotes';
      hasAuxiliary ||= AUXILIARIES.has(key);
      if (!GLUE.has(key)) return hasAuxiliary && !leading.has(at) ? 'hearsay' : concept;
    }
    return concept;
  }

  const isForCost = (at: number): boolean => keyAt(at) === 'for' && trailing.has(at + 1);

  function walk(from: number, step: 1 | -1, limit: number): Side {
    let strangers = 0;
    for (let at = from + step; at !== limit && inSameClause(tokens, from, at); at += step) {
      if (step > 0 && tokens[at]?.gap.includes('+')) break;
      const cue = (step < 0 ? leading : trailing).get(at);
      const key = keyAt(at);
      if (cue) return { cue: step < 0 || cue.concept === 'cap' ? withSubject(cue) : cue.concept, strangers };
      if (step < 0 && (PAST_TENSE.test(key) || (at === from - 1 && DIVERTS.has(key))))
        return { cue: 'quotes', strangers };
      if (JOINTS.has(key) || (step > 0 && at === from + 1 && TERMS.has(key) && !isForCost(at))) break;
      if (!GLUE.has(key)) strangers += 1;
    }
    return { cue: 'none', strangers };
  }

  return ({ start, end }) => {
    const previous = figures.findLast((other) => other.end <= start)?.end ?? 0;
    // Both ends of "18-55 lens" are whatever follows the pair.
    const last = figures.find((other) => other.start === end && tokens[end]?.gap === '-')?.end ?? end;
    const next = figures.find((other) => other.start >= last)?.start ?? tokens.length;
    return [
      walk(start, -1, Math.max(start - REACH.before, previous) - 1),
      walk(last - 1, 1, Math.min(last + REACH.after, next)),
    ];
  };
}
