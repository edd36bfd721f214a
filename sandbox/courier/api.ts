// The part of Shiprocket's API that Underbid uses, and the button that moves a parcel on.
import { createHmac, randomInt } from 'node:crypto';
import express, { Router } from 'express';
import { z } from 'zod';
import type { Db } from '../../db/database.ts';
import { isoTime } from '../../shared/events.ts';
import { inTurn } from '../books.ts';
import type { SandboxContext } from '../context.ts';
import { existing, Refusal, sendRefusals } from '../refusal.ts';
import {
  advance,
  AWB_PREFIX,
  CODES,
  courierOrders,
  isServed,
  LABELS,
  orderKey,
  orderWithAwb,
  pickupLocations,
  scan,
  type CourierOrder,
} from './depot.ts';

const COURIER = 'Sandbox Express';
const text = z.string().min(1);
const side = z.number().gt(0.5);
const pincode = z.string().regex(/^\d{6}$/);
const phone = z.string().regex(/^\d{10}$/);

const locationSchema = z.object({
  pickup_location: text.max(36),
  name: text,
  email: text,
  phone,
  address: text,
  city: text,
  state: text,
  country: text,
  pin_code: pincode,
});
const orderSchema = z.object({
  order_id: text.max(50),
  order_date: z.iso.date(),
  pickup_location: text,
  billing_customer_name: text,
  billing_address: text,
  billing_city: text.max(30),
  billing_pincode: pincode,
  billing_state: text,
  billing_country: text,
  billing_email: text,
  billing_phone: phone,
  shipping_is_billing: z.boolean(),
  order_items: z.tuple([z.object({ name: text, sku: text, units: z.int(), selling_price: z.number() })]),
  payment_method: z.enum(['Prepaid', 'COD']),
  sub_total: z.number(),
  length: side,
  breadth: side,
  height: side,
  weight: z.number().positive(),
});
const pickupSchema = z.object({ shipment_id: z.tuple([z.int()]), pickup_date: z.tuple([z.iso.date()]) });
const searchSchema = z.object({
  search: z.string().optional(),
  page: z.coerce.number().int().min(1).default(1),
});
const advanceSchema = z.object({ to: z.enum(['undelivered', 'returned', 'lost']).optional() }).prefault({});

const sendCourierRefusals = sendRefusals(422, ({ message, status }) => ({ message, status_code: status }));

function asListed({
  number,
  channelOrderId,
  itemName,
  subTotal,
  status,
  awb,
  pickupDate,
}: CourierOrder): object {
  const shipment = { id: number, awb, courier: awb && COURIER, pickup_scheduled_date: pickupDate };
  return {
    id: number,
    channel_order_id: channelOrderId,
    status: LABELS[status],
    total: subTotal,
    products: [{ name: itemName }],
    shipments: [shipment],
  };
}

function asTracking(order: CourierOrder | undefined): object {
  if (!order) return { track_status: 0, error: 'There are no scans for this AWB yet.' };
  const activities = order.scans.toReversed().map(({ status, atSeconds }) => ({
    date: isoTime((atSeconds + 5.5 * 3600) * 1000)
      .slice(0, 19)
      .replace('T', ' '),
    activity: LABELS[status],
    'sr-status': String(status),
  }));
  return { track_status: 1, shipment_status: order.status, shipment_track_activities: activities };
}

export function courierApi(context: SandboxContext): Router {
  const { db, switches, courier } = context;
  const token = createHmac('sha256', courier.password).update(courier.email).digest('hex');
  const failsInside200 = async (): Promise<boolean> =>
    switches.strikes(await switches.read(db), 'error_as_200');
  const withOrder = (
    number: number,
    work: (tx: Db, order: CourierOrder) => Promise<CourierOrder>,
  ): Promise<CourierOrder> =>
    inTurn(db, async (tx) => work(tx, existing(await courierOrders.find(tx, orderKey(number)))));
  const router = Router().use(switches.middleware(db), express.json());

  router.post('/auth/login', (request, response) => {
    const { email, password } = z.object({ email: text, password: text }).parse(request.body);
    if (email !== courier.email || password !== courier.password)
      throw new Refusal('Invalid email and password combination');
    response.json({ token });
  });

  router.use((request, _response, next) =>
    next(
      request.headers.authorization === `Bearer ${token}` ? undefined : new Refusal('Token has expired', 401),
    ),
  );

  router.get('/courier/serviceability', (request, response) => {
    const { pickup_postcode, delivery_postcode } = z
      .object({ pickup_postcode: pincode, delivery_postcode: pincode })
      .parse(request.query);
    const company = { courier_company_id: 1, courier_name: COURIER, rate: 90, estimated_delivery_days: '3' };
    response.json(
      isServed(pickup_postcode) && isServed(delivery_postcode)
        ? { status: 200, data: { recommended_courier_company_id: 1, available_courier_companies: [company] } }
        : { status: 404, message: 'No courier service available between these PIN codes' },
    );
  });

  router.get('/settings/company/pickup', async (_request, response) => {
    response.json({ data: { shipping_address: await pickupLocations.list(db, { count: 100_000 }) } });
  });

  router.post('/settings/company/addpickup', async (request, response) => {
    const { pickup_location, pin_code } = locationSchema.parse(request.body);
    await inTurn(db, async (tx) => {
      if (await pickupLocations.find(tx, `location_${pickup_location}`))
        throw new Refusal('Address nick name already in use', 422);
      await pickupLocations.save(tx, { id: `location_${pickup_location}`, pickup_location, pin_code });
    });
    response.json({ success: true, pickup_id: randomInt(1e6) });
  });

  router.get('/orders', async (request, response) => {
    const { search, page } = searchSchema.parse(request.query);
    response.json({
      data: (await courierOrders.list(db, { reference: search, skip: (page - 1) * 100 })).map(asListed),
    });
  });

  router.post('/orders/create/adhoc', async (request, response) => {
    const { order_id, pickup_location, order_items, sub_total } = orderSchema.parse(request.body);
    if (!(await pickupLocations.find(db, `location_${pickup_location}`)) || (await failsInside200())) {
      return void response.json({ message: 'Wrong Pickup location entered' });
    }
    const { number } = await inTurn(db, async (tx) => {
      if ((await courierOrders.list(tx, { reference: order_id })).length > 0)
        throw new Refusal('Order id already exists', 422);
      const fresh = randomInt(1e11, 1e12);
      const unbooked = { awb: '', pickupDate: null, status: CODES.new, scans: [] };
      return courierOrders.save(tx, {
        id: orderKey(fresh),
        number: fresh,
        channelOrderId: order_id,
        itemName: order_items[0].name,
        subTotal: sub_total,
        ...unbooked,
      });
    });
    response.json({ order_id: number, shipment_id: number, status: 'NEW', status_code: 1 });
  });

  router.post('/courier/assign/awb', async (request, response) => {
    const { shipment_id } = z.object({ shipment_id: z.int() }).parse(request.body);
    if (await failsInside200())
      return void response.json({
        awb_assign_status: 0,
        response: { data: { awb_assign_error: 'Try again' } },
      });
    const { awb } = await withOrder(shipment_id, (tx, order) => {
      if (order.status !== CODES.new)
        throw new Refusal('An AWB is already assigned, or the order is cancelled');
      return scan(tx, context, { ...order, awb: AWB_PREFIX + order.number }, CODES.awbAssigned);
    });
    response.json({ awb_assign_status: 1, response: { data: { awb_code: awb, courier_name: COURIER } } });
  });

  router.post('/courier/generate/pickup', async (request, response) => {
    const { shipment_id, pickup_date } = pickupSchema.parse(request.body);
    if (await failsInside200()) return void response.json({ pickup_status: 0, status_code: 350 });
    const { pickupDate } = await withOrder(shipment_id[0], (tx, order) => {
      if (order.status !== CODES.awbAssigned)
        throw new Refusal('The shipment has no AWB, or is already in the pickup queue');
      return scan(tx, context, { ...order, pickupDate: `${pickup_date[0]} 09:00:00` }, CODES.pickupScheduled);
    });
    response.json({ pickup_status: 1, response: { pickup_scheduled_date: pickupDate } });
  });

  router.post('/manifests/generate', (_request, response) => response.json({ status: 1 }));

  router.get('/courier/track/awb/:awb', async (request, response) => {
    response.json({ tracking_data: asTracking(await orderWithAwb(db, request.params.awb)) });
  });

  router.post('/orders/cancel', async (request, response) => {
    const { ids } = z.object({ ids: z.tuple([z.int()]) }).parse(request.body);
    await withOrder(ids[0], (tx, order) => {
      if (!Object.values(CODES).includes(order.status))
        throw new Refusal('A shipment that has been picked up cannot be cancelled');
      return scan(tx, context, order, CODES.cancelled);
    });
    response.status(204).end();
  });

  return router.use(sendCourierRefusals);
}

export function courierControls(context: SandboxContext): Router {
  return Router()
    .post('/:awb/advance', express.json({ type: () => true, limit: '1kb' }), async (request, response) => {
      const { awb, status } = await advance(
        context,
        request.params.awb,
        advanceSchema.parse(request.body).to,
      );
      response.json({ awb, status: LABELS[status] });
    })
    .use(sendCourierRefusals);
}
