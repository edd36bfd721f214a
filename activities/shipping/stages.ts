import type { Scan } from '../../shared/deal/tracking.ts';
import { plainWords } from './complaints.ts';

/** One line of Shiprocket's tracking. The present status has no date or words. */
export interface Tracked {
  code: number;
  date?: string;
  activity?: string | null | undefined;
}

export const CANCELLED = 8;
const UNTRACEABLE = 76;

/** Shiprocket's shipment status codes. Those that change nothing for us are left out. */
const CODES: [Scan, number[]][] = [
  ['OUT_FOR_PICKUP', [19]],
  ['PICKED_UP', [42]],
  ['IN_TRANSIT', [6, 18]],
  ['OUT_FOR_DELIVERY', [17]],
  ['DELIVERY_FAILED', [21]],
  ['DELIVERED', [7]],
  ['RETURNING', [9, 14, 40, 41, 46, 75, 78]],
  ['RETURNED', [10]],
  ['LOST', [12, 24, 25, 44, UNTRACEABLE]],
  ['CANCELLED', [CANCELLED, 45]],
];

/** The stages, oldest first, and the courier's reason for each failed attempt at delivery. */
export function readTracking(lines: Tracked[]): { scans: Scan[]; reasons: string[] } {
  const scans: Scan[] = [];
  const reasons: string[] = [];
  let failedOn: string | undefined;
  for (const { code, date, activity } of lines) {
    const scan = CODES.find(([, codes]) => codes.includes(code))?.[0];
    // A parcel that has been seen since was not lost.
    if (!scan || (code === UNTRACEABLE && lines.at(-1)?.code !== UNTRACEABLE)) continue;
    if (scan === 'OUT_FOR_DELIVERY') failedOn = undefined;
    if (scan === 'DELIVERY_FAILED') {
      // One attempt can be scanned several times. Another one sets out again, or falls on another day.
      const day = date?.slice(0, 10) ?? failedOn ?? '';
      if (day === failedOn) continue;
      failedOn = day;
      reasons.push(plainWords(activity?.replace(/^undelivered\W*/i, '')));
    }
    scans.push(scan);
  }
  return { scans, reasons };
}
