import { and, desc, eq } from 'drizzle-orm';
import {
  applyShipmentEvent,
  NEW_SHIPMENT,
  type ShipmentEvent,
  type ShipmentProgress,
} from '../shared/shipment/states.ts';
import { onlyRow, type Db } from './database.ts';
import { readEvents } from './events.ts';
import { deliveryAddresses, pickups, shipments } from './schema/shipments.ts';

export type ShipmentRow = typeof shipments.$inferSelect;
export type PickupRow = typeof pickups.$inferSelect;
export type DeliveryAddressRow = typeof deliveryAddresses.$inferSelect;

export async function insertDeliveryAddress(
  db: Db,
  row: typeof deliveryAddresses.$inferInsert,
): Promise<void> {
  await db.insert(deliveryAddresses).values(row);
}

export async function getDeliveryAddress(db: Db, id: string): Promise<DeliveryAddressRow> {
  return onlyRow(await db.select().from(deliveryAddresses).where(eq(deliveryAddresses.id, id)));
}

export async function judgeAddress(db: Db, id: string, isServed: boolean): Promise<void> {
  await db.update(deliveryAddresses).set({ isServed }).where(eq(deliveryAddresses.id, id));
}

export function countAddresses(db: Db, dealId: string): Promise<number> {
  return db.$count(deliveryAddresses, eq(deliveryAddresses.dealId, dealId));
}

export async function servedAddressOf(
  db: Db,
  dealId: string,
): Promise<DeliveryAddressRow['address'] | undefined> {
  const [row] = await db
    .select()
    .from(deliveryAddresses)
    .where(and(eq(deliveryAddresses.dealId, dealId), eq(deliveryAddresses.isServed, true)));
  return row?.address;
}

/** A deal is only authorized once it has an address that the courier serves. */
export async function insertShipment(
  db: Db,
  shipment: Omit<typeof shipments.$inferInsert, 'deliveryAddress'>,
): Promise<void> {
  const deliveryAddress = await servedAddressOf(db, shipment.dealId);
  if (!deliveryAddress) throw new Error(`Deal ${shipment.dealId} has no delivery address`);
  await db
    .insert(shipments)
    .values({ ...shipment, deliveryAddress })
    .onConflictDoNothing();
}

export async function findShipment(
  db: Db,
  by: 'id' | 'awb' | 'dealId',
  value: string,
): Promise<ShipmentRow | undefined> {
  const [row] = await db.select().from(shipments).where(eq(shipments[by], value));
  return row;
}

export async function readProgress(db: Db, id: string): Promise<ShipmentProgress & { seq: number }> {
  const events = await readEvents<ShipmentEvent>(db, id);
  return { ...events.reduce(applyShipmentEvent, NEW_SHIPMENT), seq: events.length };
}

export async function insertPickup(db: Db, pickup: PickupRow): Promise<void> {
  await db.insert(pickups).values(pickup);
}

export async function getPickup(db: Db, id: string): Promise<{ pickup: PickupRow; shipment: ShipmentRow }> {
  const query = db
    .select({ pickup: pickups, shipment: shipments })
    .from(pickups)
    .innerJoin(shipments, eq(shipments.id, pickups.shipmentId));
  return onlyRow(await query.where(eq(pickups.id, id)));
}

export async function markBooked(
  db: Db,
  { shipmentId, address, parcel }: PickupRow,
  awb: string,
): Promise<void> {
  await db.update(shipments).set({ awb, parcel, pickupAddress: address }).where(eq(shipments.id, shipmentId));
}

export function shipmentsOfShop(db: Db, shopId: string, limit: number): Promise<ShipmentRow[]> {
  return db
    .select()
    .from(shipments)
    .where(eq(shipments.shopId, shopId))
    .orderBy(desc(shipments.createdAt))
    .limit(limit);
}
