import type { Scan } from '../../shared/deal/tracking.ts';

/** By Shiprocket's shipment status code. Codes that change nothing for us are left out. */
export const STAGES: Record<number, Scan> = {
  19: 'OUT_FOR_PICKUP',
  42: 'PICKED_UP',
  6: 'IN_TRANSIT',
  18: 'IN_TRANSIT',
  17: 'OUT_FOR_DELIVERY',
  21: 'DELIVERY_FAILED',
  7: 'DELIVERED',
  9: 'RETURNING',
  10: 'RETURNED',
  12: 'LOST',
  24: 'LOST',
  25: 'LOST',
  8: 'CANCELLED',
  45: 'CANCELLED',
};
