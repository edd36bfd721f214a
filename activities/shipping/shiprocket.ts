import { ApplicationFailure } from '@temporalio/common';
import { z } from 'zod';
import type { Db } from '../../db/database.ts';
import type { Address } from '../../shared/address.ts';
import { PROVIDER_REFUSED } from '../../shared/failures.ts';
import { toPaise, type Paise } from '../../shared/money.ts';
import type { Parcel } from '../../shared/deal/parcel-schemas.ts';
import { downloadLabel } from './download.ts';
import { orderBody, pickupLocationBody, returnBody, type OrderRequest } from './orders.ts';
import { ShiprocketSession, type ShiprocketAccount } from './session.ts';
import { CANCELLED, type Tracked } from './stages.ts';

export type { ShiprocketAccount };

// Numbers may arrive as strings.
const number = z.union([z.number(), z.string().regex(/^\d+$/).transform(Number)]);
const code = z.union([z.string(), z.number().transform(String)]);

const price = z.coerce.number().positive().transform(toPaise);

const listSchema = z.object({
  data: z.array(z.object({ id: number, channel_order_id: code })),
  meta: z.object({ pagination: z.object({ total_pages: number }) }).optional(),
});
const orderSchema = z
  .object({
    id: number,
    status: z.string().default(''),
    shipments: z.object({
      id: number,
      awb: code.nullish(),
      courier: z.string().nullish(),
      pickup_scheduled_date: z.string().nullish(),
    }),
    awb_data: z
      .object({ charges: z.object({ freight_charges: price }) })
      .optional()
      .catch(undefined),
  })
  .transform(({ id, status, shipments, awb_data }) => ({
    id,
    status,
    shipmentId: shipments.id,
    bill: shipments.awb ? { awb: shipments.awb, courierName: shipments.courier ?? null } : undefined,
    isPickupScheduled: /^[1-9]/.test(shipments.pickup_scheduled_date ?? ''),
    freightPaise: awb_data?.charges.freight_charges,
  }));
const createdSchema = z.object({ order_id: number }).transform(({ order_id }) => order_id);
const CANCELLED_AWB = /awb has been cancell?ed/i;
const trackingSchema = z.object({
  tracking_data: z.object({
    error: z
      .string()
      .refine((error) => !CANCELLED_AWB.test(error))
      .nullish(),
    shipment_status: number.nullish(),
    shipment_track_activities: z
      .array(
        z.object({
          date: z.string(),
          activity: z.string().nullish().catch(null),
          'sr-status': number.nullish().catch(null),
        }),
      )
      .nullish(),
  }),
});

export type CourierOrder = z.infer<typeof orderSchema>;

export interface Journey {
  fromPincode: string;
  toPincode: string;
  parcel: Parcel;
  valuePaise: Paise;
  isReturn?: boolean;
}

export interface Quote {
  courierName: string;
  ratePaise: Paise;
}

/** The calls of Shiprocket's API that Underbid makes. */
export class ShiprocketClient {
  readonly #session: ShiprocketSession;

  constructor(
    private readonly account: ShiprocketAccount,
    db: Db,
  ) {
    this.#session = new ShiprocketSession(account, db);
  }

  /** One for each courier that would carry the parcel. */
  async quotes({ fromPincode, toPincode, parcel, valuePaise, isReturn }: Journey): Promise<Quote[]> {
    const query = new URLSearchParams({
      pickup_postcode: fromPincode,
      delivery_postcode: toPincode,
      weight: String(parcel.weight_kg),
      length: String(Math.ceil(parcel.length_cm)),
      breadth: String(Math.ceil(parcel.breadth_cm)),
      height: String(Math.ceil(parcel.height_cm)),
      declared_value: String(Math.ceil(valuePaise / 100)),
      is_return: isReturn ? '1' : '0',
      cod: '0',
    });
    const quote = z
      .object({ courier_name: z.string(), rate: price })
      .transform(({ courier_name, rate }) => ({ courierName: courier_name, ratePaise: rate }));
    const reply = z
      .object({ data: z.object({ available_courier_companies: z.array(quote) }) })
      .transform(({ data }) => data.available_courier_companies);
    return this.#session
      .call(`/courier/serviceability/?${query.toString()}`, reply)
      .catch((error: unknown) => {
        if (error instanceof ApplicationFailure && error.type === PROVIDER_REFUSED) return [];
        throw error;
      });
  }

  async isServed(journey: Journey): Promise<boolean> {
    return (await this.quotes(journey)).length > 0;
  }

  async hasPickupLocation(name: string): Promise<boolean> {
    const reply = z.object({
      data: z.object({ shipping_address: z.array(z.object({ pickup_location: z.string() })).nullish() }),
    });
    const { data } = await this.#session.call('/settings/company/pickup', reply);
    return data.shipping_address?.some((location) => location.pickup_location === name) ?? false;
  }

  async addPickupLocation(name: string, address: Address): Promise<void> {
    const body = pickupLocationBody(name, address, this.account.email);
    await this.#session.call('/settings/company/addpickup', z.object({ success: z.literal(true) }), body);
  }

  /** Shiprocket's own id of the order. */
  async findOrder(reference: string): Promise<number | undefined> {
    const { data } = await this.#session.call(`/orders?search=${reference}`, listSchema);
    return data.find((order) => order.channel_order_id === reference)?.id;
  }

  /** Returns have a list of their own, which cannot be searched. */
  async findReturn(reference: string, from: string, to: string): Promise<number | undefined> {
    for (let page = 1; ; page++) {
      const path = `/orders/processing/return?from=${from}&to=${to}&per_page=100&page=${page}`;
      const { data, meta } = await this.#session.call(path, listSchema);
      const found = data.find((order) => order.channel_order_id === reference);
      if (found || page >= (meta?.pagination.total_pages ?? 1)) return found?.id;
    }
  }

  async readOrder(orderId: number): Promise<CourierOrder> {
    return (await this.#session.call(`/orders/show/${orderId}`, z.object({ data: orderSchema }))).data;
  }

  createOrder(order: OrderRequest, pickupLocation: string): Promise<number> {
    return this.#session.call(
      '/orders/create/adhoc',
      createdSchema,
      orderBody(order, pickupLocation, this.account.email),
    );
  }

  createReturn(order: OrderRequest): Promise<number> {
    return this.#session.call('/orders/create/return', createdSchema, returnBody(order, this.account.email));
  }

  async assignAwb(shipmentId: number, isReturn: boolean): Promise<NonNullable<CourierOrder['bill']>> {
    const data = z.object({ awb_code: code.refine(Boolean), courier_name: z.string().nullish() });
    const { response } = await this.#session.call(
      '/courier/assign/awb',
      z.object({ response: z.object({ data }) }),
      {
        shipment_id: shipmentId,
        ...(isReturn && { is_return: 1 }),
      },
    );
    return { awb: response.data.awb_code, courierName: response.data.courier_name ?? null };
  }

  async schedulePickup(shipmentId: number, date: string): Promise<void> {
    const reply = z.object({ pickup_status: number.refine((status) => status === 1) });
    const body = { shipment_id: [shipmentId], pickup_date: [date] };
    const queued = { words: /^already in pickup queue/i, reply: { pickup_status: 1 } };
    await this.#session.call('/courier/generate/pickup', reply, body, queued);
  }

  async label(shipmentId: number): Promise<Buffer> {
    const body = { shipment_id: [shipmentId] };
    const { label_url } = await this.#session.call(
      '/courier/generate/label',
      z.object({ label_url: z.url() }),
      body,
    );
    return downloadLabel(new URL(label_url), this.account.baseUrl);
  }

  async generateManifest(shipmentId: number): Promise<void> {
    await this.#session.call('/manifests/generate', z.unknown(), { shipment_id: [shipmentId] });
  }

  /** Oldest first, and then the present status. Empty before the first scan. */
  async track(awb: string): Promise<Tracked[]> {
    const path = `/courier/track/awb/${encodeURIComponent(awb)}`;
    const cancelled = { words: CANCELLED_AWB, reply: { tracking_data: { shipment_status: CANCELLED } } };
    const { tracking_data } = await this.#session.call<z.infer<typeof trackingSchema>>(
      path,
      trackingSchema,
      undefined,
      cancelled,
    );
    const scans = (tracking_data.shipment_track_activities ?? [])
      .toReversed()
      .toSorted((a, b) => a.date.localeCompare(b.date))
      .flatMap(({ 'sr-status': status, date, activity }) => (status ? { code: status, date, activity } : []));
    return tracking_data.shipment_status ? [...scans, { code: tracking_data.shipment_status }] : scans;
  }

  async cancelOrder(orderId: number): Promise<void> {
    await this.#session.call('/orders/cancel', z.unknown(), { ids: [orderId] });
  }
}
