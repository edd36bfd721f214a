// A deal costs a buyer nothing until it is paid, and keeps its goods from everyone else meanwhile.
// Guests are free, so a network address is limited too, but only by the harm that it does: an office is one address.
import { HOUR_MS } from '../time.ts';

/** A reservation of this buyer's, or from their network address, that is unpaid or lapsed unpaid within a day. */
export interface UnpaidHold {
  itemId: string;
  quantity: number;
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

/** Among all of an address's holds, an order counts as its units up to this many: one bulk order must not shut an office out. */
const HEAVIEST_ORDER = 25;

type Weight = (hold: UnpaidHold) => number;
const asOrders: Weight = () => 1;
const asUnits: Weight = (hold) => hold.quantity;
const asLoad: Weight = (hold) => Math.min(hold.quantity, HEAVIEST_ORDER);

const total = (holds: UnpaidHold[], weight: Weight): number =>
  holds.reduce((sum, hold) => sum + weight(hold), 0);
const openAmong = (holds: UnpaidHold[], weight = asOrders): number =>
  total(holds, (hold) => (hold.isOpen ? weight(hold) : 0));
const hoursOf = (holds: UnpaidHold[], weight: Weight): number =>
  total(holds, (hold) => (hold.isInPerson ? 0 : hold.heldMs * weight(hold))) / HOUR_MS;

/** `allowed` is how much of the item these holders may keep at a time. */
function isWornOut(holds: UnpaidHold[], weight: Weight, allowed: number): boolean {
  return (
    total(holds, weight) >= FOR_A_USER.ofOneItemADay * allowed ||
    hoursOf(holds, weight) >= FOR_A_USER.hoursOfOneItemADay * allowed
  );
}

/** Why this buyer may not hold this item now, or null. One order may take all of its stock, but not for long or often. */
export function refuseHold(unpaid: UnpaidHold[], { itemId, onHand, isInPerson }: Wanted): string | null {
  const own = unpaid.filter((hold) => hold.isBuyersOwn);
  const ofItem = unpaid.filter((hold) => hold.itemId === itemId);
  const units = onHand === null ? Infinity : Math.max(1, Math.floor(onHand * FOR_AN_ADDRESS.shareOfStock));
  if (openAmong(own) >= FOR_A_USER.open)
    return `You have ${FOR_A_USER.open} unpaid deals, which is the limit. Pay for one or call it off first.`;
  if (
    isWornOut(
      ofItem.filter((hold) => hold.isBuyersOwn),
      asOrders,
      1,
    )
  )
    return `You have held this item unpaid ${FOR_A_USER.ofOneItemADay} times or for ${FOR_A_USER.hoursOfOneItemADay} hours within a day, which is the limit. Try again tomorrow.`;
  if (openAmong(ofItem, asUnits) >= Math.max(units, FOR_AN_ADDRESS.unitsAtLeast))
    return "Unpaid deals from your network address hold half of this item's stock, which is the limit. Try again when one is paid or has ended.";
  if (openAmong(unpaid, asLoad) >= FOR_AN_ADDRESS.open)
    return `Your network address has ${FOR_AN_ADDRESS.open} unpaid units, which is the limit. Try again when one is paid or has ended.`;
  if (isInPerson && openAmong(unpaid.filter((hold) => hold.isInPerson)) >= FOR_AN_ADDRESS.openInPerson)
    return `Your network address has ${FOR_AN_ADDRESS.openInPerson} hand-overs that await their sellers, which is the limit. Try again when one is answered.`;
  return isWornOut(ofItem, asUnits, units) || hoursOf(unpaid, asLoad) >= FOR_AN_ADDRESS.hoursADay
    ? 'Deals from your network address have been left unpaid for too long within a day. Try again tomorrow.'
    : null;
}
