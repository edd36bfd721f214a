// The part of Shiprocket's API that Underbid uses, and the button that moves a parcel on.
import express, { Router, type ErrorRequestHandler } from 'express';
import { z } from 'zod';
import type { Db } from '../../db/database.ts';
import { isoTime } from '../../shared/events.ts';
import { textField } from '../../shared/fields.ts';
import { inTurn } from '../books.ts';
import type { SandboxContext } from '../context.ts';
import { existing, Refusal, sendRefusals } from '../refusal.ts';
import {
  advance,
  AWB_PREFIX,
  CODES,
  COURIER,
  courierOrders,
  isServed,
  LABELS,
  MISHAPS,
  orderKey,
  orderWithAwb,
  scan,
  type CourierOrder,
} from './depot.ts';
import { drawLabel } from './label.ts';
import { login, signed } from './login.ts';
import { orderDesk, pincode } from './orders.ts';
import { freightPaise } from './rates.ts';

const measure = z.coerce.number().positive();
const journeySchema = z.object({
  pickup_postcode: pincode,
  delivery_postcode: pincode,
  weight: measure,
  length: measure.default(1),
  breadth: measure.default(1),
  height: measure.default(1),
});
const pickupSchema = z.object({ shipment_id: z.tuple([z.int()]), pickup_date: z.tuple([z.iso.date()]) });
const advanceSchema = z
  .object({
    to: z
      .union([
        z.enum(['undelivered', 'returned', 'lost']).transform((mishap) => MISHAPS[mishap]),
        z.int().refine((code) => code in LABELS && !Object.values(CODES).includes(code)),
      ])
      .optional(),
    reason: textField(100).default('Customer not available'),
  })
  .prefault({});
const CANCELLED_AWB = 'Ohh! This AWB has been cancelled.';

const sendCourierRefusals = sendRefusals(422, ({ message, status }) => ({ message, status_code: status }));

/** Shiprocket's `message` about bad input can be JSON inside text. */
const asJsonText: ErrorRequestHandler = (error: unknown, _request, _response, next) => {
  if (!(error instanceof z.ZodError)) return next(error);
  const byField = error.issues.map(({ path, message }) => [
    path.join('.'),
    [`The ${path.join(' ')} is not valid. ${message}`],
  ]);
  next(new Refusal(JSON.stringify(Object.fromEntries(byField)), 422));
};

function asTracking(order: CourierOrder | undefined): object {
  if (!order) return { track_status: 0, error: 'There are no scans for this AWB yet.' };
  const activities = order.scans.toReversed().map(({ status, atSeconds, reason }) => ({
    date: isoTime((atSeconds + 5.5 * 3600) * 1000)
      .slice(0, 19)
      .replace('T', ' '),
    activity: reason ? `Undelivered - ${reason}` : LABELS[status],
    'sr-status': String(status),
  }));
  return { track_status: 1, shipment_status: order.status, shipment_track_activities: activities };
}

export function courierApi(context: SandboxContext): Router {
  const { db, switches } = context;
  const failsInside200 = async (): Promise<boolean> =>
    switches.strikes(await switches.read(db), 'error_as_200');
  const withOrder = (
    number: number,
    work: (tx: Db, order: CourierOrder) => Promise<CourierOrder>,
  ): Promise<CourierOrder> =>
    inTurn(db, async (tx) => work(tx, existing(await courierOrders.find(tx, orderKey(number)))));
  const router = Router().use(switches.middleware(db), express.json());

  // As on Shiprocket's file host, the address is all that it takes.
  router.get('/labels/:signature/:awb.pdf', async ({ params: { signature, awb } }, response) => {
    const order = signature === signed(context, awb) ? await orderWithAwb(db, awb) : undefined;
    response.type('pdf').send(await drawLabel(existing(order)));
  });

  router.use(login(context));

  router.get('/courier/serviceability', (request, response) => {
    const { pickup_postcode, delivery_postcode, ...box } = journeySchema.parse(request.query);
    const rate = freightPaise(pickup_postcode, delivery_postcode, box) / 100;
    const company = { courier_company_id: 1, courier_name: COURIER, rate, estimated_delivery_days: '3' };
    response.json(
      isServed(pickup_postcode) && isServed(delivery_postcode)
        ? { status: 200, data: { recommended_courier_company_id: 1, available_courier_companies: [company] } }
        : { status: 404, message: 'No courier service available between these PIN codes' },
    );
  });

  router.use(orderDesk(context));

  router.post('/courier/assign/awb', async (request, response) => {
    const { shipment_id, is_return } = z
      .object({ shipment_id: z.int(), is_return: z.literal([0, 1]).default(0) })
      .parse(request.body);
    if ((await switches.read(db)).courier_wallet_empty)
      return void response.json({ status_code: 350, message: 'Please recharge your ShipRocket wallet.' });
    if (await failsInside200())
      return void response.json({
        awb_assign_status: 0,
        response: { data: { awb_assign_error: 'Try again' } },
      });
    const { awb } = await withOrder(shipment_id, (tx, order) => {
      if (order.status !== CODES.new)
        throw new Refusal('An AWB is already assigned, or the order is cancelled');
      const { consignment: sent } = order;
      if (Boolean(is_return) !== Boolean(sent?.isReturn))
        throw new Refusal('is_return does not match the order');
      const charged = sent && { freightPaise: freightPaise(sent.from.pincode, sent.to.pincode, sent.box) };
      return scan(tx, context, { ...order, ...charged, awb: AWB_PREFIX + order.number }, CODES.awbAssigned);
    });
    response.json({ awb_assign_status: 1, response: { data: { awb_code: awb, courier_name: COURIER } } });
  });

  router.post('/courier/generate/pickup', async (request, response) => {
    const { shipment_id, pickup_date } = pickupSchema.parse(request.body);
    if (await failsInside200())
      return void response.json({ pickup_status: 0, response: { data: 'Try again' } });
    const { pickupDate } = await withOrder(shipment_id[0], (tx, order) => {
      if (order.awb === '' || order.status === CODES.cancelled) throw new Refusal('The shipment has no AWB');
      if (order.status !== CODES.awbAssigned) throw new Refusal('Already in Pickup Queue.');
      return scan(tx, context, { ...order, pickupDate: `${pickup_date[0]} 09:00:00` }, CODES.pickupScheduled);
    });
    response.json({ pickup_status: 1, response: { pickup_scheduled_date: pickupDate } });
  });

  router.post('/manifests/generate', (_request, response) => response.json({ status: 1 }));

  router.post('/courier/generate/label', async (request, response) => {
    const { shipment_id } = pickupSchema.pick({ shipment_id: true }).parse(request.body);
    const order = await courierOrders.find(db, orderKey(shipment_id[0]));
    if (!order?.awb || order.status === CODES.cancelled || (await failsInside200()))
      return void response.json({
        label_created: 0,
        response: 'No label was made',
        not_created: shipment_id,
      });
    const folder = `${request.protocol}://${request.host}${request.baseUrl}/labels`;
    response.json({
      label_created: 1,
      label_url: `${folder}/${signed(context, order.awb)}/${order.awb}.pdf`,
    });
  });

  router.get('/courier/track/awb/:awb', async (request, response) => {
    const order = await orderWithAwb(db, request.params.awb);
    const answer = order?.status === CODES.cancelled ? (await switches.read(db)).cancelled_awb : 'scan';
    if (answer === 'error_500') throw new Refusal(CANCELLED_AWB, 500);
    response.json({
      tracking_data: answer === 'scan' ? asTracking(order) : { track_status: 0, error: CANCELLED_AWB },
    });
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

  return router.use(asJsonText, sendCourierRefusals);
}

export function courierControls(context: SandboxContext): Router {
  return Router()
    .post('/:awb/advance', express.json({ type: () => true, limit: '1kb' }), async (request, response) => {
      const { to, reason } = advanceSchema.parse(request.body);
      const { awb, status } = await advance(context, request.params.awb, to, reason);
      response.json({ awb, status: LABELS[status] });
    })
    .use(sendCourierRefusals);
}
