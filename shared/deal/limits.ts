// A deal costs a buyer nothing until it is paid, and keeps its goods from everyone else meanwhile.
import { HOUR_MS } from '../time.ts';

/** A reservation of this buyer's, or from their network address, that is unpaid or lapsed unpaid within a day. */
export interface UnpaidHold {
  itemId: string;
  isBuyersOwn: boolean;
  isOpen: boolean;
  heldMs: number;
}

const MAX_OPEN = { forOneUser: 3, forOneAddress: 100, ofOneItem: 3 };
const MAX_A_DAY = { holds: 10, hours: 2 };

/** Why this buyer may not hold one of these items now, or null. Guests are free, so addresses are counted too. */
export function refuseHold(unpaid: UnpaidHold[], itemIds: string[]): string | null {
  const open = unpaid.filter((hold) => hold.isOpen);
  const byItem = itemIds.map((id) => unpaid.filter((hold) => hold.itemId === id));
  const isOverOpenLimit =
    open.length >= MAX_OPEN.forOneAddress ||
    open.filter((hold) => hold.isBuyersOwn).length >= MAX_OPEN.forOneUser ||
    byItem.some((holds) => holds.filter((hold) => hold.isOpen).length >= MAX_OPEN.ofOneItem);
  if (isOverOpenLimit)
    return 'Too many unpaid deals are open for you or your network address. Pay or decline one first.';

  const heldMs = (holds: UnpaidHold[]): number => holds.reduce((sum, hold) => sum + hold.heldMs, 0);
  return byItem.some((holds) => holds.length >= MAX_A_DAY.holds || heldMs(holds) >= MAX_A_DAY.hours * HOUR_MS)
    ? `An item has been held unpaid ${MAX_A_DAY.holds} times or for ${MAX_A_DAY.hours} hours today, for you or your network address. Try again tomorrow.`
    : null;
}
