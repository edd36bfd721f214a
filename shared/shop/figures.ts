// What a shop's agent has been worth to it lately.
import { indianDate } from '../deal/slots.ts';
import { toRupees, type Paise } from '../money.ts';
import { DAY_MS } from '../time.ts';
import type { ShopFigures } from './schemas.ts';

export const FIGURE_DAYS = 30;

export interface DayOfAuctions {
  date: string;
  auctions: number;
  wins: number;
  /** Wins that are paid for, and not refunded or being refunded. */
  sales: number;
  revenuePaise: Paise;
  /** Each sale's share off its list price, added up. */
  discounts: number;
  losses: number;
  lossesOnPrice: number;
  /** By what share the shop was dearer than the winner in each of those, added up. */
  gaps: number;
}

const percentOf = (part: number, whole: number): number | null =>
  whole === 0 ? null : Math.round((1_000 * part) / whole) / 10;

/** The last `FIGURE_DAYS` Indian days, today included. */
export function figuresOf(found: DayOfAuctions[], nowMs: number): ShopFigures {
  const dates = Array.from({ length: FIGURE_DAYS }, (_, index) =>
    indianDate(nowMs - (FIGURE_DAYS - 1 - index) * DAY_MS),
  );
  const total = (field: Exclude<keyof DayOfAuctions, 'date'>, on = dates): number =>
    found.reduce((sum, day) => sum + (on.includes(day.date) ? day[field] : 0), 0);
  return {
    revenue: toRupees(total('revenuePaise')),
    sales: total('sales'),
    auctions: total('auctions'),
    wins: total('wins'),
    win_rate_percent: percentOf(total('wins'), total('auctions')),
    average_discount_percent: percentOf(total('discounts'), total('sales')),
    lost_on_price: total('lossesOnPrice'),
    lost_on_terms: total('losses') - total('lossesOnPrice'),
    average_loss_percent: percentOf(total('gaps'), total('lossesOnPrice')),
    days: dates.map((date) => ({
      date,
      auctions: total('auctions', [date]),
      wins: total('wins', [date]),
      revenue: toRupees(total('revenuePaise', [date])),
    })),
  };
}
