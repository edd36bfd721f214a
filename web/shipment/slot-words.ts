import type { Slot } from '../../shared/shipment/states.ts';

const timeZone = 'Asia/Kolkata';
const DAY = new Intl.DateTimeFormat('en-IN', { timeZone, weekday: 'short', day: 'numeric', month: 'short' });
const HOUR = new Intl.DateTimeFormat('en-IN', { timeZone, hour: 'numeric' });

export function slotDay({ starts_at }: Slot): string {
  return DAY.format(new Date(starts_at));
}

export function slotHours({ starts_at, ends_at }: Slot): string {
  return HOUR.formatRange(new Date(starts_at), new Date(ends_at));
}
