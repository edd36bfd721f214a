import { roundPaise, scalePaise, toPaise, type Paise } from '../../money.ts';
import { wordSet } from '../text/lexicon.ts';
import { isDenied } from '../text/negation.ts';
import { inSameClause, type Token } from '../text/tokens.ts';
import type { Prices } from '../types.ts';
import { findChangeCues } from './cue-words.ts';
import type { Figure } from './figures.ts';

export interface Changes {
  /** The price that "2000 less" or "500 more" comes to. Null if there is nothing to add to; undefined if it is no change. */
  priceAfter: (figure: Figure) => Paise | null | undefined;
  /** The price that "half" or "meet in the middle" comes to. */
  implied: { paise: Paise; isSure: boolean } | null;
}

const RUPEE: Paise = 100;
const BRIEF_TOKENS = 9;
const PLACING = wordSet('of at near between somewhere');

/** A cut applies to the seller's last price, and a rise to the buyer's last offer. */
export function findChanges(tokens: Token[], prices: Prices): Changes {
  const { askingPaise, lastCounterPaise, lastOfferPaise = null } = prices;
  const cues = findChangeCues(tokens);
  type Concept = (typeof cues)[number]['concept'];
  const says = (wanted: Concept): boolean =>
    cues.some((cue) => cue.concept === wanted && !isDenied(tokens, cue));
  const basePaise = says('fromAsking') ? askingPaise : (lastCounterPaise ?? askingPaise);

  function priceAfter({ start, end, value, form }: Figure): Paise | null | undefined {
    const changePaise =
      form === 'percent' ? roundPaise(value.times(basePaise).dividedBy(100)) : toPaise(value);
    const beside = cues.filter((cue) =>
      cue.concept.endsWith('After')
        ? cue.start === end && inSameClause(tokens, start, end)
        : cue.end === start && inSameClause(tokens, start - 1, start),
    );
    const has = (...wanted: Concept[]): boolean => beside.some(({ concept }) => wanted.includes(concept));
    if (form === 'percent' && has('ofPriceAfter')) return changePaise;
    // In "4000 kam hai kya" against 5000, the 4000 is a price. In "2 more photos", the 2 is a count.
    if (changePaise > basePaise * (form === 'percent' ? 0.9 : 0.5)) return undefined;
    if (form !== 'percent' && changePaise < basePaise * 0.002 + 4 * RUPEE) return undefined;
    if (has('overAfter')) return basePaise + changePaise;
    if (has('lessAfter', 'lessBefore')) return basePaise - changePaise;
    // "Aur" is "and", unless nothing follows it.
    const isMore =
      has('moreAfter', 'moreBefore') || (end === tokens.length - 1 && tokens[end]?.key === 'aur');
    return isMore ? lastOfferPaise && lastOfferPaise + changePaise : undefined;
  }

  const half = { paise: scalePaise(basePaise, 0.5), isSure: tokens.length <= BRIEF_TOKENS };
  if (says('half')) return { priceAfter, implied: half };
  const middle = cues.find(({ concept }) => concept === 'middle' || concept === 'halfway');
  if (!middle || lastOfferPaise === null || isDenied(tokens, middle)) return { priceAfter, implied: null };
  const namesPlace =
    inSameClause(tokens, middle.start, middle.end) && PLACING.has(tokens[middle.end]?.key ?? '');
  const paise = scalePaise(basePaise + lastOfferPaise, 0.5, RUPEE);
  return { priceAfter, implied: namesPlace ? null : { paise, isSure: middle.concept === 'middle' } };
}
