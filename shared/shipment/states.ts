import type { Stamped } from '../events.ts';

/** The stages that the courier reports. */
export const STAGES = [
  'OUT_FOR_PICKUP',
  'PICKED_UP',
  'IN_TRANSIT',
  'OUT_FOR_DELIVERY',
  'DELIVERY_FAILED',
  'RETURNING',
  'DELIVERED',
  'RETURNED',
  'LOST',
] as const;
export type Stage = (typeof STAGES)[number];

export const SHIPMENT_STATUSES = [
  'AWAITING_SLOT',
  'BOOKING',
  'BOOKED',
  ...STAGES,
  'CANCELLED',
  'PICKUP_MISSED',
] as const;
export type ShipmentStatus = (typeof SHIPMENT_STATUSES)[number];
export type ShipmentEnding = Extract<
  ShipmentStatus,
  'DELIVERED' | 'RETURNED' | 'LOST' | 'CANCELLED' | 'PICKUP_MISSED'
>;

const CALLED_OFF = ['CANCELLED', 'PICKUP_MISSED'] as const;
const WITH_COURIER = STAGES.slice(2);

/** Scans can be missed, so a parcel may skip stages. It never goes back to before its pickup. */
export const SHIPMENT_TRANSITIONS: Record<ShipmentStatus, readonly ShipmentStatus[]> = {
  AWAITING_SLOT: ['BOOKING', ...CALLED_OFF],
  BOOKING: ['BOOKED', 'AWAITING_SLOT', ...CALLED_OFF],
  BOOKED: [...STAGES, ...CALLED_OFF],
  OUT_FOR_PICKUP: [...STAGES.slice(1), ...CALLED_OFF],
  PICKED_UP: WITH_COURIER,
  IN_TRANSIT: WITH_COURIER,
  OUT_FOR_DELIVERY: WITH_COURIER,
  DELIVERY_FAILED: WITH_COURIER,
  RETURNING: ['RETURNED', 'DELIVERED', 'LOST'],
  DELIVERED: [],
  RETURNED: [],
  LOST: [],
  CANCELLED: [],
  PICKUP_MISSED: [],
};

export function canBecome(status: ShipmentStatus, next: ShipmentStatus): boolean {
  return status !== next && SHIPMENT_TRANSITIONS[status].includes(next);
}

export function isEnding(status: ShipmentStatus): status is ShipmentEnding {
  return SHIPMENT_TRANSITIONS[status].length === 0;
}

export const SHIPMENT_WORDS: Record<ShipmentStatus, string> = {
  AWAITING_SLOT: 'Waiting for the seller to choose a pickup time',
  BOOKING: 'Booking the courier',
  BOOKED: 'Courier booked',
  OUT_FOR_PICKUP: 'The courier is on the way to the seller',
  PICKED_UP: 'Picked up',
  IN_TRANSIT: 'In transit',
  OUT_FOR_DELIVERY: 'Out for delivery',
  DELIVERY_FAILED: 'The courier could not deliver, and will try again',
  RETURNING: 'On its way back to the seller',
  DELIVERED: 'Delivered',
  RETURNED: 'Returned to the seller',
  LOST: 'Lost or damaged on the way',
  CANCELLED: 'Cancelled before pickup',
  PICKUP_MISSED: 'Not picked up in time',
};

export interface Slot {
  slot_id: string;
  starts_at: string;
  ends_at: string;
}

/** What a step may tell besides the new status. */
export interface ShipmentFacts {
  slots: Slot[];
  slot_id: string | null;
  awb: string | null;
  courier_name: string | null;
  /** The deadline for the next step. */
  expires_at: string | null;
  /** Something that people should know, such as why a booking failed. It lasts until the next step. */
  problem: string | null;
}

export type ShipmentEventBody =
  | ({ event_type: 'SHIPMENT_MOVED'; status: ShipmentStatus } & Partial<ShipmentFacts>)
  | ({ event_type: 'SHIPMENT_NOTED' } & Partial<ShipmentFacts>);

export type ShipmentEvent = Stamped<ShipmentEventBody>;

export interface ShipmentProgress extends ShipmentFacts {
  status: ShipmentStatus;
  history: { status: ShipmentStatus; at: string }[];
}

export const NEW_SHIPMENT: ShipmentProgress = {
  status: 'AWAITING_SLOT',
  slots: [],
  slot_id: null,
  awb: null,
  courier_name: null,
  expires_at: null,
  problem: null,
  history: [],
};

export function applyShipmentEvent(progress: ShipmentProgress, event: ShipmentEvent): ShipmentProgress {
  const { slots = progress.slots, slot_id = progress.slot_id, awb = progress.awb, problem = null } = event;
  const { courier_name = progress.courier_name, expires_at = progress.expires_at } = event;
  const noted = { ...progress, slots, slot_id, awb, courier_name, expires_at, problem };
  if (event.event_type === 'SHIPMENT_NOTED') return noted;
  if (!canBecome(progress.status, event.status)) return progress;
  const history = [...progress.history, { status: event.status, at: event.at }];
  return { ...noted, status: event.status, history, expires_at: isEnding(event.status) ? null : expires_at };
}
