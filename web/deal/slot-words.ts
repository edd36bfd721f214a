import type { Slot } from '../../shared/deal/slots.ts';

const timeZone = 'Asia/Kolkata';
const DAY = new Intl.DateTimeFormat('en-IN', { timeZone, weekday: 'short', day: 'numeric', month: 'short' });
const HOUR = new Intl.DateTimeFormat('en-IN', { timeZone, hour: 'numeric' });
const DATE = new Intl.DateTimeFormat('en-IN', { timeZone, dateStyle: 'medium' });

/** From yyyy-mm-dd. */
export function indianDay(date: string): string {
  return DATE.format(new Date(`${date}T12:00:00+05:30`));
}

export function slotDay({ starts_at }: Slot): string {
  return DAY.format(new Date(starts_at));
}

export function slotHours({ starts_at, ends_at }: Slot): string {
  return HOUR.formatRange(new Date(starts_at), new Date(ends_at)).replace(/ (?=[ap]m)/g, '\u00a0');
}
