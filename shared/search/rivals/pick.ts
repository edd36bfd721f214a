import type { Paise } from '../../money.ts';
import { groupBy } from '../../shop/import/group.ts';
import { comparer, type Likeness } from './compare.ts';
import { differInValue } from './differences.ts';
import { traitsOf, type Described, type Traits } from './traits.ts';

export interface Candidate extends Described {
  id: string;
  shopId: string;
  pricePaise: Paise;
  /** It is never offered, but it still keeps a lesser match from being called the same. */
  isSoldOut?: boolean;
}

const CLEAR_LEAD = 0.1;
const SIMILAR = { most: 12, leastScore: 0.15 };

/**
 * A shop's item is the same product when the two are each other's best match, and alike enough.
 * `candidates` include the item's own shop's. Gives ids, best first.
 */
export function pickRivals(item: Candidate, candidates: Candidate[]): { same: string[]; similar: string[] } {
  const own = traitsOf(item);
  const all = candidates
    .filter(({ id }) => id !== item.id)
    .map((each) => ({ ...each, traits: traitsOf(each) }));
  const compare = comparer([own, ...all.map(({ traits }) => traits)]);
  const siblings = all.filter(({ shopId }) => shopId === item.shopId);
  const rivals = all
    .filter(({ shopId }) => shopId !== item.shopId)
    .map((rival) => ({ ...rival, ...compare(own, rival.traits) }))
    .sort((a, b) => b.score - a.score || Number(a.isSoldOut) - Number(b.isSoldOut) || (a.id < b.id ? -1 : 1));

  const possible = rivals.filter(({ isOther }) => !isOther);
  const picks = [...groupBy(possible, ({ shopId }) => shopId).values()].flatMap(([best, ...others]) => {
    if (!best?.isConvincing || best.isSoldOut) return [];
    if (best.isSettled) return best;
    // An item that gives no size is as like the small one as the large.
    const contests = (winner: Traits, other: Likeness & { traits: Traits }): boolean =>
      other.isConvincing && other.score > best.score - CLEAR_LEAD && differInValue(winner, other.traits);
    const suitors = siblings.map(({ traits }) => ({ traits, ...compare(traits, best.traits) }));
    const isMutual = suitors.every(
      (other) => other.isOther || (other.score <= best.score && !contests(own, other)),
    );
    return isMutual && !others.some((other) => contests(best.traits, other)) ? best : [];
  });
  // Of two picks that differ, at most one is the item, and nothing says which.
  const same = picks
    .filter(
      ({ isSettled, traits }) => isSettled || !picks.some((other) => differInValue(traits, other.traits)),
    )
    .map(({ id }) => id);
  const similar = rivals.filter(
    ({ id, score, isSoldOut }) => !same.includes(id) && !isSoldOut && score >= SIMILAR.leastScore,
  );
  return { same, similar: similar.slice(0, SIMILAR.most).map(({ id }) => id) };
}
