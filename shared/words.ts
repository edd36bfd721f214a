import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from './time.ts';

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** "a", "a and b", "a, b and c". */
export function listOf(phrases: string[]): string {
  return [phrases.slice(0, -1).join(', '), ...phrases.slice(-1)].filter(Boolean).join(' and ');
}

/** "12 × Monitor", and for one only the title. */
export function countedTitle(title: string, quantity: number): string {
  return quantity === 1 ? title : `${quantity} × ${title}`;
}

/** Rounded up, so that whoever waits this long has waited enough. */
export function describeWait(ms: number): string {
  if (ms <= MINUTE_MS) return plural(Math.max(1, Math.ceil(ms / SECOND_MS)), 'second');
  if (ms <= 2 * HOUR_MS) return plural(Math.ceil(ms / MINUTE_MS), 'minute');
  return ms <= 3 * DAY_MS ? plural(Math.ceil(ms / HOUR_MS), 'hour') : plural(Math.ceil(ms / DAY_MS), 'day');
}
