// Shiprocket's pickup addresses, orders and returns.
import { randomInt } from 'node:crypto';
import { Router } from 'express';
import { z } from 'zod';
import { toRupees } from '../../shared/money.ts';
import { inTurn } from '../books.ts';
import type { SandboxContext } from '../context.ts';
import { existing, Refusal } from '../refusal.ts';
import {
  CODES,
  COURIER,
  courierOrders,
  LABELS,
  orderKey,
  pickupLocations,
  returnOrders,
  type Consignment,
  type CourierOrder,
} from './depot.ts';

const PAGE = 100;
const text = z.string().min(1);
const side = z.number().gt(0.5);
const phone = z.string().regex(/^\d{10}$/);
const secondLine = z.string().default('');
export const pincode = z.string().regex(/^\d{6}$/);

const pickupLine = z.string().min(10).max(80);

const locationSchema = z.object({
  pickup_location: text.max(36),
  name: text,
  email: text,
  phone,
  address: pickupLine,
  address_2: secondLine,
  city: text,
  state: text,
  country: text,
  pin_code: pincode,
});
const contentsSchema = z.object({
  order_id: text.max(50),
  order_date: z.iso.date(),
  order_items: z.tuple([
    z.object({ name: text, sku: text, units: z.int().positive(), selling_price: z.number() }),
  ]),
  payment_method: z.enum(['Prepaid', 'COD']),
  sub_total: z.number(),
  length: side,
  breadth: side,
  height: side,
  weight: z.number().positive(),
  ewaybill_no: z
    .string()
    .regex(/^\d{12}$/)
    .optional(),
});
const partySchema = z.object({
  customer_name: text,
  address: text,
  address_2: secondLine,
  city: text.max(30),
  pincode,
  state: text,
  country: text,
  email: text,
  phone,
});
const outwardSchema = z.object({ pickup_location: text, shipping_is_billing: z.literal(true) });
const searchSchema = z.object({
  search: z.string().optional(),
  page: z.coerce.number().int().min(1).default(1),
});

/** The fields that begin with `prefix`, such as billing_city. */
function partyIn(body: unknown, prefix: string): Consignment['to'] {
  const all = z.record(z.string(), z.unknown()).parse(body);
  const own = Object.keys(partySchema.shape).map((field) => [field, all[`${prefix}_${field}`]]);
  const party = partySchema.parse(Object.fromEntries(own));
  const address = `${party.address} ${party.address_2}`.trim();
  return { name: party.customer_name, address, city: party.city, pincode: party.pincode };
}

function statusOf({ status, consignment }: CourierOrder): string {
  if (!consignment?.isReturn) return LABELS[status] ?? '';
  return `RETURN ${{ [CODES.new]: 'PENDING', [CODES.cancelled]: 'CANCELLED' }[status] ?? LABELS[status]}`;
}

function shipmentOf({ number, awb, pickupDate }: CourierOrder): object {
  return { id: number, awb, courier: awb && COURIER, pickup_scheduled_date: pickupDate };
}

function asListed(order: CourierOrder): object {
  const { number, channelOrderId, itemName, subTotal, consignment: sent, freightPaise } = order;
  return {
    id: number,
    channel_order_id: channelOrderId,
    status: statusOf(order),
    total: subTotal,
    products: [{ name: itemName, channel_sku: sent?.sku, quantity: sent?.units, price: sent?.unitPrice }],
    eway_bill_number: sent?.ewaybillNo,
    awb_data: { charges: { freight_charges: freightPaise === undefined ? '' : toRupees(freightPaise) } },
    shipments: [shipmentOf(order)],
  };
}

export function orderDesk({ db, switches }: SandboxContext): Router {
  function open(body: unknown, way: Pick<Consignment, 'isReturn' | 'from' | 'to'>): Promise<CourierOrder> {
    const { order_id, order_items, sub_total, ewaybill_no, length, breadth, height, weight } =
      contentsSchema.parse(body);
    const [{ name, sku, units, selling_price }] = order_items;
    const box = { length, breadth, height, weight };
    return inTurn(db, async (tx) => {
      if ((await courierOrders.list(tx, { reference: order_id })).length > 0)
        throw new Refusal('Order id already exists', 422);
      const number = randomInt(1e11, 1e12);
      if (way.isReturn) await returnOrders.save(tx, { id: `return_${number}`, number });
      return courierOrders.save(tx, {
        id: orderKey(number),
        number,
        channelOrderId: order_id,
        itemName: name,
        subTotal: sub_total,
        consignment: { ...way, box, sku, units, unitPrice: selling_price, ewaybillNo: ewaybill_no ?? null },
        awb: '',
        pickupDate: null,
        status: CODES.new,
        scans: [],
      });
    });
  }
  const orderNumbered = async (number: number | string): Promise<CourierOrder> =>
    existing(await courierOrders.find(db, orderKey(number)));
  const router = Router();

  router.get('/settings/company/pickup', async (_request, response) => {
    response.json({ data: { shipping_address: await pickupLocations.list(db, { count: 100_000 }) } });
  });

  router.post('/settings/company/addpickup', async (request, response) => {
    const location = locationSchema.parse(request.body);
    const id = `location_${location.pickup_location}`;
    await inTurn(db, async (tx) => {
      if (await pickupLocations.find(tx, id)) throw new Refusal('Address nick name already in use', 422);
      await pickupLocations.save(tx, { id, ...location });
    });
    response.json({ success: true, pickup_id: randomInt(1e6) });
  });

  router.get('/orders', async (request, response) => {
    const { search, page } = searchSchema.parse(request.query);
    const orders = await courierOrders.list(db, { reference: search, count: 100_000 });
    const outward = orders.filter((order) => !order.consignment?.isReturn);
    response.json({ data: outward.slice((page - 1) * PAGE, page * PAGE).map(asListed) });
  });

  router.get('/orders/processing/return', async (request, response) => {
    const { page } = searchSchema.parse(request.query);
    const all = await returnOrders.list(db, { count: 100_000 });
    const orders = await Promise.all(
      all.slice((page - 1) * PAGE, page * PAGE).map(({ number }) => orderNumbered(number)),
    );
    response.json({
      data: orders.map(asListed),
      meta: { pagination: { total_pages: Math.ceil(all.length / PAGE) } },
    });
  });

  // Here alone, `shipments` is one object.
  router.get('/orders/show/:number', async (request, response) => {
    const order = await orderNumbered(request.params.number);
    response.json({ data: { ...asListed(order), shipments: shipmentOf(order) } });
  });

  router.post('/orders/create/adhoc', async (request, response) => {
    const to = partyIn(request.body, 'billing');
    const location = await pickupLocations.find(
      db,
      `location_${outwardSchema.parse(request.body).pickup_location}`,
    );
    if (!location || switches.strikes(await switches.read(db), 'error_as_200'))
      return void response.json({ message: 'Wrong Pickup location entered' });
    const { name = '', address = '', address_2 = '', city = '', pin_code } = location;
    const from = { name, address: `${address} ${address_2}`.trim(), city, pincode: pin_code };
    const { number } = await open(request.body, { isReturn: false, from, to });
    response.json({ order_id: number, shipment_id: number, status: 'NEW', status_code: 1 });
  });

  router.post('/orders/create/return', async (request, response) => {
    z.object({ pickup_address: pickupLine }).parse(request.body);
    const [from, to] = [partyIn(request.body, 'pickup'), partyIn(request.body, 'shipping')];
    const { number } = await open(request.body, { isReturn: true, from, to });
    response.json({ order_id: number, shipment_id: number, status: 'RETURN PENDING', status_code: 21 });
  });

  return router;
}
