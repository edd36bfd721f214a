import type { Offer } from '../market/schemas.ts';
import { formatPaise, toPaise, toRupeesOrNull, type Paise } from '../money.ts';
import { plural } from '../words.ts';
import type { AuctionResult } from './schemas.ts';

export interface Standings {
  /** Each seller's best valid offer, best first. */
  best: Offer[];
  /** Each seller's last offer, valid or not. */
  last: Offer[];
  winner: Offer | null;
}

export type ShopResult = Omit<
  AuctionResult,
  'auction_id' | 'at' | 'item_title' | 'quantity' | 'payment' | 'deal'
>;

function differences(ours: Offer, theirs: Offer): string {
  const gaps: [gap: number, words: (size: number) => string, more: string, less: string][] = [
    [toPaise(ours.price) - toPaise(theirs.price), formatPaise, 'dearer', 'cheaper'],
    [ours.delivery_days - theirs.delivery_days, (days) => plural(days, 'day'), 'slower', 'faster'],
    [
      ours.warranty_months - theirs.warranty_months,
      (months) => plural(months, 'month'),
      'longer on warranty',
      'shorter on warranty',
    ],
  ];
  const parts = gaps.flatMap(([gap, words, more, less]) =>
    gap === 0 ? [] : `${words(Math.abs(gap))} ${gap > 0 ? more : less}`,
  );
  return parts.join(', ');
}

function comparison(ours: Offer, theirs: Offer, rival: 'winner' | 'runner-up'): string {
  const gaps = differences(ours, theirs);
  if (gaps === '')
    return `You and the ${rival} offered the same price, delivery and warranty. Lots were drawn, and you ${rival === 'winner' ? 'lost' : 'won'}.`;
  const summary = `Against the ${rival} you were ${gaps}.`;
  return ours.utility_score === theirs.utility_score
    ? `${summary} The scores were level, and a tie goes to the lower price, then faster delivery, then the longer warranty.`
    : summary;
}

/** What one shop learns of an auction. It is measured against other offers and never against the budget. `listPaise` is null if it could not bid. */
export function resultFor(
  sellerName: string,
  { best, last, winner }: Standings,
  listPaise: Paise | null,
): ShopResult {
  const isOurs = (offer: Offer): boolean => offer.seller_name === sellerName;
  const [valid, ours] = [best.find(isOurs), best.find(isOurs) ?? last.find(isOurs)];
  const prices = {
    list_price: toRupeesOrNull(listPaise),
    your_price: ours?.price ?? null,
    winning_price: winner?.price ?? null,
  };
  const winnerPlace = winner ? best.indexOf(winner) : best.length;

  if (listPaise === null)
    return {
      ...prices,
      result: 'out_of_stock',
      summary: 'The item was off sale, or had too few in stock, when the bidding began.',
    };
  if (winner && isOurs(winner)) {
    const runnerUp = best[winnerPlace + 1];
    const summary = runnerUp ? comparison(winner, runnerUp, 'runner-up') : 'Nobody else made a valid offer.';
    return { ...prices, result: 'won', summary };
  }
  if (valid && best.indexOf(valid) < winnerPlace) {
    return {
      ...prices,
      result: 'out_of_stock',
      summary: 'Your offer was good enough, but the item could not be held for this buyer.',
    };
  }
  const result = winner ? 'lost' : 'no_deal';
  if (!ours) return { ...prices, result, summary: 'You could not deliver soon enough.' };
  return {
    ...prices,
    result,
    summary: winner ? comparison(ours, winner, 'winner') : "No offer met the buyer's limits.",
  };
}

/** What a shop's result becomes when the buyer takes `taken` in place of the deal that stood. `ours` is its best valid offer. */
export function resultAfterChoice(before: ShopResult, ours: Offer | undefined, taken: Offer): ShopResult {
  const after = { ...before, winning_price: taken.price };
  if (ours === taken)
    return { ...after, result: 'won', summary: 'The buyer looked at the final bids and chose yours.' };
  if (before.result === 'out_of_stock' || before.your_price === null) return after;
  const gaps = ours && differences(ours, taken);
  const choice =
    before.result === 'won'
      ? "You had the order, but the buyer took another shop's bid instead."
      : "The buyer chose another shop's bid.";
  return { ...after, result: 'lost', summary: gaps ? `${choice} Against it you were ${gaps}.` : choice };
}
