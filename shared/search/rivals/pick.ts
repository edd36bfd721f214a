import { groupBy } from '../../shop/import/group.ts';
import { comparer, differInValue, type Likeness } from './compare.ts';
import { traitsOf, type Described, type Traits } from './traits.ts';

export interface Candidate extends Described {
  id: string;
  shopId: string;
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
  const same = [...groupBy(possible, ({ shopId }) => shopId).values()].flatMap(([best, ...others]) => {
    if (!best?.isConvincing || best.isSoldOut) return [];
    if (own.barcode !== null && own.barcode === best.traits.barcode) return best.id;
    // An item that gives no size is as like the small one as the large.
    const contests = (winner: Traits, other: Likeness & { traits: Traits }): boolean =>
      other.isConvincing && other.score > best.score - CLEAR_LEAD && differInValue(winner, other.traits);
    const suitors = siblings.map(({ traits }) => ({ traits, ...compare(traits, best.traits) }));
    const isMutual = suitors.every(
      (other) => other.isOther || (other.score <= best.score && !contests(own, other)),
    );
    return isMutual && !others.some((other) => contests(best.traits, other)) ? best.id : [];
  });
  const similar = rivals.filter(
    ({ id, score, isSoldOut }) => !same.includes(id) && !isSoldOut && score >= SIMILAR.leastScore,
  );
  return { same, similar: similar.slice(0, SIMILAR.most).map(({ id }) => id) };
}
