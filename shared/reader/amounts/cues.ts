import { wordSet, type Mention } from '../text/lexicon.ts';
import { isDeniedBefore } from '../text/negation.ts';
import { inSameClause, type Span, type Token } from '../text/tokens.ts';
import { DIVERTS, findLeadingCues, findTrailingCues, GLUE, JOINTS } from './cue-words.ts';

type Cue = Mention<'pays' | 'suggests' | 'party' | 'cap' | 'quotes'>;

/** What the words on one side of a figure say of it. */
export interface Side {
  /** The nearest cue. `hearsay` is a cue whose subject is neither party: "my friend will pay". */
  cue: 'pays' | 'suggests' | 'party' | 'quotes' | 'hearsay' | null;
  /** Only glue lies between the figure and the cue, or the end of the thought if there is no cue. */
  isClear: boolean;
  distance: number;
}

const REACH = { before: 10, after: 5 };
const PAST_TENSE = /..[^s]ed$/;
const PARTIES = wordSet('i im ill id ive we you lets please');
const ADDS = wordSet('with including incl');
const ASKS_ABOUT = wordSet('did why');
const AUXILIARIES = wordSet('will would can could is are only wont does');

/** The longest cue at each position, so that "your offer" outranks "offer". */
function longestBy(edge: 'start' | 'end', cues: Cue[]): Map<number, Cue> {
  const byLength = cues.toSorted((a, b) => a.end - a.start - (b.end - b.start));
  return new Map(byLength.map((cue) => [edge === 'end' ? cue.end - 1 : cue.start, cue]));
}

/** Reads outwards from a figure, as far as a cue, the end of the thought or the next figure. */
export function sideReader(tokens: Token[]): (figure: Span, figures: Span[]) => [before: Side, after: Side] {
  const leading = longestBy('end', findLeadingCues(tokens));
  const trailing = longestBy('start', findTrailingCues(tokens));
  const keyAt = (at: number): string => tokens[at]?.key ?? '';

  function withSubject({ concept, start }: Cue): Side['cue'] {
    if (concept === 'cap') return isDeniedBefore(tokens, start) ? 'pays' : 'quotes';
    if (concept === 'party') return concept;
    if (concept === 'quotes' || isDeniedBefore(tokens, start, 3)) return 'quotes';
    let hasAuxiliary = false;
    for (let at = start; inSameClause(tokens, at, start) && at > start - REACH.before; at -= 1) {
      const key = keyAt(at);
      if (at < start && ASKS_ABOUT.has(keyAt(at - 1))) return 'quotes';
      if (PARTIES.has(key)) return concept;
      if (at === start) continue;
      if (JOINTS.has(key)) break;
      if (leading.get(at)?.concept === 'quotes') return 'quotes';
      hasAuxiliary ||= AUXILIARIES.has(key);
      if (!GLUE.has(key)) return hasAuxiliary && !leading.has(at) ? 'hearsay' : concept;
    }
    return concept;
  }

  function walk(from: number, step: 1 | -1, limit: number): Side {
    let isClear = true;
    let distance = 0;
    for (let at = from + step; at !== limit && inSameClause(tokens, from, at); at += step, distance += 1) {
      const cue = (step < 0 ? leading : trailing).get(at);
      if (!cue && step < 0 && PAST_TENSE.test(keyAt(at))) return { cue: 'quotes', isClear, distance };
      if (cue)
        return { cue: step < 0 || cue.concept === 'cap' ? withSubject(cue) : cue.concept, isClear, distance };
      if (JOINTS.has(keyAt(at)) || (step > 0 && distance === 0 && ADDS.has(keyAt(at)))) break;
      isClear &&= GLUE.has(keyAt(at));
    }
    return { cue: null, isClear, distance };
  }

  return ({ start, end }, figures) => {
    const previous = figures.findLast((other) => other.end <= start)?.end ?? 0;
    const next = figures.find((other) => other.start >= end)?.start ?? tokens.length;
    const before: Side =
      isDeniedBefore(tokens, start, 1) ||
      (DIVERTS.has(keyAt(start - 1)) && !leading.has(start - 1) && inSameClause(tokens, start - 1, start))
        ? { cue: 'quotes', isClear: true, distance: 0 }
        : walk(start, -1, Math.max(start - REACH.before, previous) - 1);
    return [before, walk(end - 1, 1, Math.min(end + REACH.after, next))];
  };
}
