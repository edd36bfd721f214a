import { formatRupees, type Rupees } from '../../shared/money.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../shared/time.ts';

const DATE_AND_TIME = new Intl.DateTimeFormat('en-IN', { dateStyle: 'medium', timeStyle: 'short' });
const TIME = new Intl.DateTimeFormat('en-IN', { timeStyle: 'short' });
const INDIAN_DAY = new Intl.DateTimeFormat('en-IN', {
  timeZone: 'Asia/Kolkata',
  weekday: 'short',
  day: 'numeric',
  month: 'short',
});
const PERCENT = new Intl.NumberFormat('en-IN', { style: 'percent' });
const COUNT = new Intl.NumberFormat('en-IN');

export function formatCount(count: number, noun: string): string {
  return `${COUNT.format(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatDateTime(iso: string): string {
  return DATE_AND_TIME.format(new Date(iso));
}

/** Leaves the date out when it is today's. */
export function formatMoment(iso: string, nowMs: number): string {
  const moment = new Date(iso);
  return (moment.toDateString() === new Date(nowMs).toDateString() ? TIME : DATE_AND_TIME).format(moment);
}

/** The Indian date on which a delivery of so many days arrives. */
export function formatArrival(days: number, fromMs = Date.now()): string {
  return INDIAN_DAY.format(fromMs + days * DAY_MS);
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function formatShare(share: number): string {
  return PERCENT.format(share);
}

/** An amount as it stands in a field, which shows the ₹ itself. */
export function typedRupees(rupees: Rupees): string {
  return formatRupees(rupees).replace('₹', '');
}

export function formatDuration(ms: number): string {
  if (ms < MINUTE_MS) return formatCount(Math.ceil(ms / SECOND_MS), 'second');
  if (ms < 2 * HOUR_MS) return formatCount(Math.round(ms / MINUTE_MS), 'minute');
  return ms <= 3 * DAY_MS
    ? formatCount(Math.round(ms / HOUR_MS), 'hour')
    : formatCount(Math.round(ms / DAY_MS), 'day');
}
