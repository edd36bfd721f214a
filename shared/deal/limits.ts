// A deal costs a buyer nothing until it is paid, and keeps its goods from everyone else meanwhile.
// Guests are free, so a network address is limited too, but only by the harm that it does: an office is one address.
import { DAY_MS, HOUR_MS } from '../time.ts';
import { describeWait } from '../words.ts';
import type { Refusal } from './decide.ts';

/** A reservation of this buyer's, or from their network address, that is unpaid or lapsed unpaid within a day. */
export interface UnpaidHold {
  /** The shop or the listing. */
  sourceId: string;
  sellerId: string | null;
  itemId: string;
  quantity: number;
  isBuyersOwn: boolean;
  isOpen: boolean;
  /** A hand-over that is not yet confirmed waits for the seller, so its time is not the buyer's. */
  isInPerson: boolean;
  heldMs: number;
  /** Until its deadline. Negative once it has lapsed. */
  endsInMs: number;
}

/** A listing has one on hand. Null is an item that its shop does not count, which no hold keeps from anyone. */
export interface Wanted {
  itemId: string;
  onHand: number | null;
  /** For a hand-over: how many listings are on sale, which need be counted only up to `LISTINGS_TO_COUNT`. */
  handOver?: { sellerId: string; sellerHas: number; siteHas: number } | undefined;
  /** With all that it has on hand. It may be left out if that is `stockToAllow` or more. */
  shop?: { id: string; onHand: number } | undefined;
}

const FOR_A_USER = { open: 3, ofOneItemADay: 10, hoursOfOneItemADay: 2 };
/** For a crowd of 300: three holds each, and one hand-over each. */
const FOR_AN_ADDRESS = {
  open: 900,
  openInPerson: 300,
  inPersonAtLeast: 10,
  hoursOfOneHandOver: 20,
  unitsAtLeast: 3,
};

export const LISTINGS_TO_COUNT = FOR_AN_ADDRESS.openInPerson + 2;

/** Among all of an address's holds, an order counts as its units up to this many: one bulk order must not shut an office out. */
const HEAVIEST_ORDER = 25;

type Weight = (hold: UnpaidHold) => number;
const asOrders: Weight = () => 1;
const asUnits: Weight = (hold) => hold.quantity;
const asLoad: Weight = (hold) => Math.min(hold.quantity, HEAVIEST_ORDER);
const asHours: Weight = (hold) => hold.heldMs / HOUR_MS;
const forHours =
  (weight: Weight): Weight =>
  (hold) =>
    hold.isInPerson ? 0 : asHours(hold) * weight(hold);

const total = (holds: UnpaidHold[], weight: Weight): number =>
  holds.reduce((sum, hold) => sum + weight(hold), 0);
const halfOf = (onHand: number): number => Math.max(1, Math.floor(onHand / 2));
const openAt = (unpaid: UnpaidHold[], sourceId: string | undefined): UnpaidHold[] =>
  unpaid.filter((hold) => hold.isOpen && hold.sourceId === sourceId);

interface Rule {
  holds: UnpaidHold[];
  weight: Weight;
  max: number;
  /** How long a hold still counts after it has ended. */
  lingersMs: number;
  reached: string;
  /** What lifts it early. */
  sooner: string;
}

function atOnce(holds: UnpaidHold[], weight: Weight, max: number, reached: string): Rule {
  const sooner = ', or as soon as one is paid for or called off';
  return { holds: holds.filter((hold) => hold.isOpen), weight, max, lingersMs: 0, reached, sooner };
}

function inADay(holds: UnpaidHold[], weight: Weight, max: number, reached: string): Rule {
  return { holds, weight, max, lingersMs: DAY_MS, reached: `${reached} within a day`, sooner: '' };
}

/** Until enough of the holds have stopped counting, if nobody does anything. Null if the limit is not reached. */
function waitFor({ holds, weight, max, lingersMs }: Rule): number | null {
  let staying = 0;
  for (const hold of holds.toSorted((one, other) => other.endsInMs - one.endsInMs)) {
    staying += weight(hold);
    if (staying >= max) return hold.endsInMs + lingersMs;
  }
  return null;
}

/** A request keeps a listing for a day. It stops counting when the seller confirms it, as honest ones are. */
function handOverRules(unpaid: UnpaidHold[], { itemId, handOver }: Wanted): Rule[] {
  if (!handOver) return [];
  const { openInPerson, inPersonAtLeast, unitsAtLeast, hoursOfOneHandOver } = FOR_AN_ADDRESS;
  const asked = unpaid.filter((hold) => hold.isInPerson);
  const waiting = asked.filter((hold) => hold.isOpen);
  const ofSeller = waiting.filter((hold) => hold.sellerId === handOver.sellerId);
  const from = 'Hand-overs asked from your network address';
  const unconfirmed = (holds: UnpaidHold[], max: number, what: string): Rule => ({
    ...atOnce(holds, asOrders, max, `${from} hold ${what}`),
    sooner: ', or as soon as one is confirmed or called off',
  });
  return [
    unconfirmed(waiting, openInPerson, `${openInPerson} listings`),
    unconfirmed(
      waiting,
      Math.max(halfOf(handOver.siteHas + waiting.length), inPersonAtLeast),
      "half of this site's listings",
    ),
    unconfirmed(
      ofSeller,
      Math.max(halfOf(handOver.sellerHas + ofSeller.length), unitsAtLeast),
      "half of this seller's listings",
    ),
    inADay(
      asked.filter((hold) => hold.itemId === itemId),
      asHours,
      hoursOfOneHandOver,
      `${from} have held this item for ${hoursOfOneHandOver} hours`,
    ),
  ];
}

function rulesFor(unpaid: UnpaidHold[], { itemId, onHand, shop }: Wanted): Rule[] {
  const own = unpaid.filter((hold) => hold.isBuyersOwn);
  const ofItem = unpaid.filter((hold) => hold.itemId === itemId);
  const ownOfItem = ofItem.filter((hold) => hold.isBuyersOwn);
  const units = halfOf(onHand ?? Infinity);
  const { ofOneItemADay: times, hoursOfOneItemADay: hours } = FOR_A_USER;
  const { open, unitsAtLeast } = FOR_AN_ADDRESS;
  const deals = 'Unpaid deals from your network address';
  return [
    atOnce(own, asOrders, FOR_A_USER.open, `You have ${FOR_A_USER.open} unpaid deals under Orders`),
    inADay(ownOfItem, asOrders, times, `You have held this item unpaid ${times} times`),
    inADay(ownOfItem, forHours(asOrders), hours, `You have held this item unpaid for ${hours} hours`),
    atOnce(ofItem, asUnits, Math.max(units, unitsAtLeast), `${deals} hold half of this item's stock`),
    atOnce(
      openAt(unpaid, shop?.id),
      asUnits,
      Math.max(halfOf(shop?.onHand ?? Infinity), unitsAtLeast),
      `${deals} hold half of this shop's stock`,
    ),
    atOnce(unpaid, asLoad, open, `${deals} hold ${open} units`),
    inADay(ofItem, asUnits, times * units, `${deals} have held half of this item's stock ${times} times`),
    inADay(
      ofItem,
      forHours(asUnits),
      hours * units,
      `${deals} have held half of this item's stock for ${hours} hours`,
    ),
  ];
}

/** A shop with this much on hand is not half held by these. */
export function stockToAllow(unpaid: UnpaidHold[], shopId: string): number {
  return 2 * (total(openAt(unpaid, shopId), asUnits) + 1);
}

/**
 * Why this buyer may not hold this item now, or null. One order may take all of its stock, but not for long or often.
 * Of several limits, it names the one that lifts last.
 */
export function refuseHold(unpaid: UnpaidHold[], wanted: Wanted): Refusal | null {
  const [last] = [...rulesFor(unpaid, wanted), ...handOverRules(unpaid, wanted)]
    .flatMap((rule) => {
      const waitMs = waitFor(rule);
      return waitMs === null ? [] : { ...rule, waitMs };
    })
    .toSorted((one, other) => other.waitMs - one.waitMs);
  if (!last) return null;
  const { reached, sooner, waitMs } = last;
  const reason = `${reached}, which is the limit. Try again in ${describeWait(waitMs)}${sooner}.`;
  return { kind: 'too_many', reason, waitMs };
}
