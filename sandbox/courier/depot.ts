import type { Db } from '../../db/database.ts';
import { Book, inTurn, nowSeconds } from '../books.ts';
import type { SandboxContext } from '../context.ts';
import { existing, Refusal } from '../refusal.ts';
import { queueWebhook } from '../webhooks.ts';
import type { Box } from './rates.ts';

/** Shiprocket's shipment status codes, with its labels. */
export const LABELS: Record<number, string> = {
  0: 'NEW',
  1: 'AWB ASSIGNED',
  3: 'PICKUP SCHEDULED',
  19: 'OUT FOR PICKUP',
  42: 'PICKED UP',
  18: 'IN TRANSIT',
  17: 'OUT FOR DELIVERY',
  7: 'DELIVERED',
  21: 'UNDELIVERED',
  9: 'RTO INITIATED',
  75: 'RTO_LOCK',
  14: 'RTO ACKNOWLEDGED',
  46: 'RTO IN INTRANSIT',
  78: 'REACHED_BACK_AT_SELLER_CITY',
  41: 'RTO_OFD',
  40: 'RTO_NDR',
  10: 'RTO DELIVERED',
  76: 'UNTRACEABLE',
  12: 'LOST',
  44: 'DISPOSED OFF',
  8: 'CANCELED',
};
export const CODES = { new: 0, awbAssigned: 1, pickupScheduled: 3, outForPickup: 19, cancelled: 8 };
export const MISHAPS = { undelivered: 21, returned: 9, lost: 12 };

const OUTWARD = { 3: 19, 19: 42, 42: 18, 18: 17, 17: 7, 21: 17, 76: 12 };
const BACK = { 9: 10, 75: 14, 14: 46, 46: 78, 78: 41, 41: 10, 40: 41 };
const NEXT: Record<number, number> = { ...OUTWARD, ...BACK };
const SECONDS_A_STAGE = 20;

export interface Consignment {
  isReturn: boolean;
  from: Place;
  to: Place;
  box: Box;
  sku: string;
  units: number;
  unitPrice: number;
  ewaybillNo: string | null;
}

export interface Place {
  name: string;
  address: string;
  city: string;
  pincode: string;
}

/** One number serves as Shiprocket's order id, its shipment id and, after a prefix, the airway bill. */
export interface CourierOrder {
  id: string;
  number: number;
  channelOrderId: string;
  itemName: string;
  subTotal: number;
  /** Absent, with the freight, from the orders of format 1. */
  consignment?: Consignment;
  /** Taken from the wallet with the airway bill. */
  freightPaise?: number;
  awb: string;
  pickupDate: string | null;
  status: number;
  scans: { status: number; atSeconds: number; reason?: string | undefined }[];
}

export const courierOrders = new Book<CourierOrder>('courier_order', (order) => order.channelOrderId);
export const pickupLocations = new Book<{
  id: string;
  pickup_location: string;
  pin_code: string;
  name?: string;
  address?: string;
  address_2?: string;
  city?: string;
}>('pickup_location');
/** Shiprocket lists returns apart from orders. */
export const returnOrders = new Book<{ id: string; number: number }>('courier_return');
/** The parcels that are on their way, so that finding them does not mean reading every order. */
const underWay = new Book<{ id: string; number: number; dueAtSeconds: number | null }>(
  'parcel_under_way',
  (each) => (each.dueAtSeconds === null ? null : 'moving'),
);

export const COURIER = 'Sandbox Express';
export const AWB_PREFIX = 'SBX';
export const orderKey = (number: number | string): string => `courier_${number}`;

/** The Army Postal Service's PIN codes start with 9, and no private courier serves them. */
export function isServed(pincode: string): boolean {
  return /^[1-8]\d{5}$/.test(pincode);
}

export async function orderWithAwb(db: Db, awb: string): Promise<CourierOrder | undefined> {
  const order = await courierOrders.find(db, orderKey(awb.replace(AWB_PREFIX, '')));
  return order?.awb === awb ? order : undefined;
}

export async function scan(
  tx: Db,
  { switches, courier }: SandboxContext,
  order: CourierOrder,
  status: number,
  reason?: string,
): Promise<CourierOrder> {
  const isMoving = NEXT[status] !== undefined;
  await underWay.save(tx, {
    id: `moving_${order.number}`,
    number: order.number,
    dueAtSeconds: isMoving ? nowSeconds() + SECONDS_A_STAGE : null,
  });
  if (courier.webhookToken !== null && order.awb !== '') {
    const body = JSON.stringify({
      awb: order.awb,
      order_id: order.channelOrderId,
      sr_order_id: order.number,
      shipment_status: LABELS[status],
      shipment_status_id: status,
    });
    await queueWebhook(tx, switches, {
      path: '/webhooks/courier',
      headers: { 'x-api-key': courier.webhookToken },
      body,
    });
  }
  return courierOrders.save(tx, {
    ...order,
    status,
    scans: [...order.scans, { status, atSeconds: nowSeconds(), reason }],
  });
}

export function advance(
  context: SandboxContext,
  awb: string,
  to: number | undefined,
  reason: string,
): Promise<CourierOrder> {
  return inTurn(context.db, async (tx) => {
    const order = existing(await orderWithAwb(tx, awb));
    const next = NEXT[order.status];
    if (next === undefined)
      throw new Refusal(`This parcel is ${LABELS[order.status]} and goes no further`, 409);
    if (to !== MISHAPS.undelivered) return scan(tx, context, order, to ?? next);
    // Another attempt sets out first.
    return scan(tx, context, order.status === to ? await scan(tx, context, order, next) : order, to, reason);
  });
}

export async function advanceDueParcels(context: SandboxContext): Promise<void> {
  const isDue = (dueAtSeconds: number | null | undefined): boolean =>
    (dueAtSeconds ?? Infinity) <= nowSeconds();
  const due = (await underWay.list(context.db, { reference: 'moving', count: 1_000 })).filter((each) =>
    isDue(each.dueAtSeconds),
  );
  if (due.length === 0 || (await context.switches.read(context.db)).parcels_stand_still) return;
  for (const { id, number } of due) {
    await inTurn(context.db, async (tx) => {
      // Another process may have moved it meanwhile.
      if (!isDue((await underWay.find(tx, id))?.dueAtSeconds)) return;
      const order = existing(await courierOrders.find(tx, orderKey(number)));
      await scan(tx, context, order, NEXT[order.status] ?? order.status);
    });
  }
}
