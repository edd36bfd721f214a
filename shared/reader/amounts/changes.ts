import { roundPaise, scalePaise, toPaise, type Paise } from '../../money.ts';
import { conceptsOf } from '../text/lexicon.ts';
import { isDeniedBefore } from '../text/negation.ts';
import { inSameClause, type Token } from '../text/tokens.ts';
import type { Prices } from '../types.ts';
import { findChangeCues } from './cue-words.ts';
import type { Figure } from './figures.ts';

export interface Changes {
  /** The price that "2000 less" or "10% off" comes to, or null if the figure is no change. */
  priceAfter: (figure: Figure) => Paise | null;
  /** The price that "half" comes to, if the message offers half. */
  halfPaise: Paise | null;
}

/** Changes apply to the last counter, unless there is none or the buyer names the asking price. */
export function findChanges(tokens: Token[], { askingPaise, lastCounterPaise }: Prices): Changes {
  const cues = findChangeCues(tokens);
  const found = conceptsOf(cues);
  const basePaise = found.has('fromAsking') ? askingPaise : (lastCounterPaise ?? askingPaise);
  const edges = (wanted: (typeof cues)[number]['concept'], edge: 'start' | 'end'): Set<number> =>
    new Set(cues.filter(({ concept }) => concept === wanted).map((cue) => cue[edge]));
  const [lessAfter, lessBefore] = [edges('lessAfter', 'start'), edges('lessBefore', 'end')];
  const [moreAfter, ofPriceAfter] = [edges('moreAfter', 'start'), edges('ofPriceAfter', 'start')];

  function priceAfter({ start, end, value, form }: Figure): Paise | null {
    const changePaise =
      form === 'percent' ? roundPaise(value.times(basePaise).dividedBy(100)) : toPaise(value);
    const next = inSameClause(tokens, end - 1, end) ? end : -1;
    if (form === 'percent' && ofPriceAfter.has(next)) return changePaise;
    // In "4000 kam hai kya" against 5000, the 4000 is a price and no cut.
    if (changePaise > basePaise * (form === 'percent' ? 0.9 : 0.5)) return null;
    if (moreAfter.has(next)) return basePaise + changePaise;
    const isLess = lessAfter.has(next) || (lessBefore.has(start) && inSameClause(tokens, start - 1, start));
    return isLess ? basePaise - changePaise : null;
  }

  const offersHalf =
    !found.has('notHalf') &&
    cues.some(({ concept, start }) => concept === 'half' && !isDeniedBefore(tokens, start));
  return { priceAfter, halfPaise: offersHalf ? scalePaise(basePaise, 0.5) : null };
}
