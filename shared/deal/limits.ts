// A deal costs a buyer nothing until it is paid, and keeps its goods from everyone else meanwhile.
// Guests are free, so a network address is limited too, but only by the harm that it does: an office is one address.
import { HOUR_MS } from '../time.ts';

/** A reservation of this buyer's, or from their network address, that is unpaid or lapsed unpaid within a day. */
export interface UnpaidHold {
  itemId: string;
  isBuyersOwn: boolean;
  isOpen: boolean;
  /** A hand-over that is not yet confirmed waits for the seller, so its time is not the buyer's. */
  isInPerson: boolean;
  heldMs: number;
}

/** A listing has one on hand. Null is an item that its shop does not count, which no hold keeps from anyone. */
export interface Wanted {
  itemId: string;
  onHand: number | null;
  isInPerson?: boolean;
}

const FOR_A_USER = { open: 3, ofOneItemADay: 10, hoursOfOneItemADay: 2 };
const FOR_AN_ADDRESS = { open: 250, openInPerson: 20, hoursADay: 100, shareOfStock: 0.5, unitsAtLeast: 3 };

const openAmong = (holds: UnpaidHold[]): number => holds.filter((hold) => hold.isOpen).length;
const hoursOf = (holds: UnpaidHold[]): number =>
  holds.reduce((sum, hold) => sum + (hold.isInPerson ? 0 : hold.heldMs), 0) / HOUR_MS;

/** `units` is how many of the item these holders may keep at a time. */
function isWornOut(holds: UnpaidHold[], units: number): boolean {
  return (
    holds.length >= FOR_A_USER.ofOneItemADay * units ||
    hoursOf(holds) >= FOR_A_USER.hoursOfOneItemADay * units
  );
}

/** Why this buyer may not hold this item now, or null. */
export function refuseHold(unpaid: UnpaidHold[], { itemId, onHand, isInPerson }: Wanted): string | null {
  const own = unpaid.filter((hold) => hold.isBuyersOwn);
  const ofItem = unpaid.filter((hold) => hold.itemId === itemId);
  const units = onHand === null ? Infinity : Math.max(1, Math.floor(onHand * FOR_AN_ADDRESS.shareOfStock));
  if (openAmong(own) >= FOR_A_USER.open)
    return `You have ${FOR_A_USER.open} unpaid deals, which is the limit. Pay for one or call it off first.`;
  if (
    isWornOut(
      ofItem.filter((hold) => hold.isBuyersOwn),
      1,
    )
  )
    return `You have held this item unpaid ${FOR_A_USER.ofOneItemADay} times or for ${FOR_A_USER.hoursOfOneItemADay} hours within a day, which is the limit. Try again tomorrow.`;
  if (openAmong(ofItem) >= Math.max(units, FOR_AN_ADDRESS.unitsAtLeast))
    return "Unpaid deals from your network address hold half of this item's stock, which is the limit. Try again when one is paid or has ended.";
  if (openAmong(unpaid) >= FOR_AN_ADDRESS.open)
    return `Your network address has ${FOR_AN_ADDRESS.open} unpaid deals, which is the limit. Try again when one is paid or has ended.`;
  if (isInPerson && openAmong(unpaid.filter((hold) => hold.isInPerson)) >= FOR_AN_ADDRESS.openInPerson)
    return `Your network address has ${FOR_AN_ADDRESS.openInPerson} hand-overs that await their sellers, which is the limit. Try again when one is answered.`;
  return isWornOut(ofItem, units) || hoursOf(unpaid) >= FOR_AN_ADDRESS.hoursADay
    ? 'Deals from your network address have been left unpaid for too long within a day. Try again tomorrow.'
    : null;
}
