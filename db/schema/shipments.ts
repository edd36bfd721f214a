import { boolean, index, jsonb, pgTable, real, text, uuid } from 'drizzle-orm/pg-core';
import type { Address } from '../../shared/address.ts';
import type { Parcel } from '../../shared/shipment/schemas.ts';
import { users } from './auth.ts';
import { createdAt, paise } from './columns.ts';

/** Addresses travel through workflows by id. A deal goes to the first one that the courier serves. */
export const deliveryAddresses = pgTable(
  'delivery_addresses',
  {
    id: uuid().primaryKey(),
    dealId: uuid().notNull(),
    address: jsonb().$type<Address>().notNull(),
    /** The seller's, when it is known. */
    fromPincode: text(),
    weightKg: real().notNull(),
    /** Null until the courier has answered. */
    isServed: boolean(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.dealId)],
);

/** A pickup that a seller asked for. Each is its own order with the courier. */
export const pickups = pgTable('pickups', {
  id: uuid().primaryKey(),
  shipmentId: uuid()
    .notNull()
    .references(() => shipments.id),
  date: text().notNull(),
  address: jsonb().$type<Address>().notNull(),
  parcel: jsonb().$type<Parcel>().notNull(),
});

export const shipments = pgTable(
  'shipments',
  {
    id: uuid().primaryKey(),
    dealId: uuid().notNull().unique(),
    sellerId: text()
      .notNull()
      .references(() => users.id),
    buyerId: text()
      .notNull()
      .references(() => users.id),
    /** Null for a second-hand item. */
    shopId: uuid(),
    title: text().notNull(),
    amountPaise: paise().notNull(),
    deliveryAddress: jsonb().$type<Address>().notNull(),
    /** These two are suggestions until a pickup is booked. */
    parcel: jsonb().$type<Parcel>().notNull(),
    pickupAddress: jsonb().$type<Address>(),
    awb: text().unique(),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.sellerId),
    index().on(table.buyerId),
    index().on(table.shopId, table.createdAt),
  ],
);
