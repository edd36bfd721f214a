import { ApplicationFailure } from '@temporalio/common';
import { z } from 'zod';
import type { Address } from '../../shared/address.ts';
import { PROVIDER_REFUSED, PROVIDER_UNAVAILABLE } from '../../shared/failures.ts';
import { toRupees, type Paise } from '../../shared/money.ts';
import type { Parcel } from '../../shared/deal/parcel-schemas.ts';
import { PROVIDER_CALL_MS } from '../attempt-time.ts';

export interface ShiprocketAccount {
  email: string;
  password: string;
  baseUrl: string;
}

export interface OrderRequest {
  reference: string;
  date: string;
  pickupLocation: string;
  to: Address;
  title: string;
  amountPaise: Paise;
  parcel: Parcel;
}

// Numbers may arrive as strings.
const number = z.union([z.number(), z.string().regex(/^\d+$/).transform(Number)]);
const code = z.union([z.string(), z.number().transform(String)]);

const orderSchema = z.object({
  id: number,
  channel_order_id: code,
  status: z.string().default(''),
  shipments: z.array(
    z.object({
      id: number,
      awb: code.nullish(),
      courier: z.string().nullish(),
      pickup_scheduled_date: z.string().nullish(),
    }),
  ),
});
const trackingSchema = z.object({
  tracking_data: z.object({
    shipment_status: number.nullish(),
    shipment_track_activities: z
      .array(z.object({ date: z.string(), 'sr-status': number.nullish().catch(null) }))
      .nullish(),
  }),
});
const errorSchema = z.object({
  message: z.string().default(''),
  errors: z.record(z.string(), z.array(z.string())).catch({}),
});

export type CourierOrder = z.infer<typeof orderSchema>;

function unavailable(what: string): ApplicationFailure {
  return ApplicationFailure.retryable(`Shiprocket ${what}`, PROVIDER_UNAVAILABLE);
}

/** Shiprocket's API. A 200 can mean failure, so a call succeeds only when its reply has the shape of success. */
export class ShiprocketClient {
  #token: string | undefined;

  constructor(private readonly account: ShiprocketAccount) {}

  async isServed(fromPincode: string, toPincode: string, weightKg: number): Promise<boolean> {
    const query = new URLSearchParams({
      pickup_postcode: fromPincode,
      delivery_postcode: toPincode,
      weight: String(weightKg),
      cod: '0',
    });
    const reply = z.union([
      z
        .object({ data: z.object({ available_courier_companies: z.array(z.unknown()) }) })
        .transform(({ data }) => data.available_courier_companies.length > 0),
      z.object({ status: number.refine((status) => status === 404) }).transform(() => false),
    ]);
    return this.#call(`/courier/serviceability/?${query.toString()}`, reply).catch((error: unknown) => {
      if (error instanceof ApplicationFailure && error.type === PROVIDER_REFUSED) return false;
      throw error;
    });
  }

  async hasPickupLocation(name: string): Promise<boolean> {
    const reply = z.object({
      data: z.object({ shipping_address: z.array(z.object({ pickup_location: z.string() })).nullish() }),
    });
    const { data } = await this.#call('/settings/company/pickup', reply);
    return data.shipping_address?.some((location) => location.pickup_location === name) ?? false;
  }

  async addPickupLocation(
    pickup_location: string,
    { name, phone, line1, city, state, pincode }: Address,
  ): Promise<void> {
    const body = {
      pickup_location,
      name,
      email: this.account.email,
      phone,
      address: line1,
      city,
      state,
      country: 'India',
      pin_code: pincode,
    };
    await this.#call('/settings/company/addpickup', z.object({ success: z.literal(true) }), body);
  }

  async findOrder(reference: string): Promise<CourierOrder | undefined> {
    const { data } = await this.#call(
      `/orders?search=${reference}`,
      z.object({ data: z.array(orderSchema) }),
    );
    return data.find((order) => order.channel_order_id === reference);
  }

  async createOrder({
    reference,
    date,
    pickupLocation,
    to,
    title,
    amountPaise,
    parcel,
  }: OrderRequest): Promise<CourierOrder> {
    const rupees = Number(toRupees(amountPaise));
    const made = await this.#call(
      '/orders/create/adhoc',
      z.object({ order_id: number, shipment_id: number }),
      {
        order_id: reference,
        order_date: date,
        pickup_location: pickupLocation,
        billing_customer_name: to.name,
        billing_last_name: '',
        billing_address: to.line1,
        billing_city: to.city,
        billing_pincode: to.pincode,
        billing_state: to.state,
        billing_country: 'India',
        // Buyers give us no email, and Shiprocket insists on one.
        billing_email: this.account.email,
        billing_phone: to.phone,
        shipping_is_billing: true,
        order_items: [{ name: title, sku: reference, units: 1, selling_price: rupees }],
        payment_method: 'Prepaid',
        sub_total: rupees,
        length: parcel.length_cm,
        breadth: parcel.breadth_cm,
        height: parcel.height_cm,
        weight: parcel.weight_kg,
      },
    );
    return {
      id: made.order_id,
      channel_order_id: reference,
      status: 'NEW',
      shipments: [{ id: made.shipment_id }],
    };
  }

  async assignAwb(shipmentId: number): Promise<{ awb: string; courierName: string | null }> {
    const data = z.object({ awb_code: code.refine(Boolean), courier_name: z.string().nullish() });
    const { response } = await this.#call('/courier/assign/awb', z.object({ response: z.object({ data }) }), {
      shipment_id: shipmentId,
    });
    return { awb: response.data.awb_code, courierName: response.data.courier_name ?? null };
  }

  async schedulePickup(shipmentId: number, date: string): Promise<void> {
    const reply = z.object({ pickup_status: number.refine((status) => status === 1) });
    await this.#call('/courier/generate/pickup', reply, { shipment_id: [shipmentId], pickup_date: [date] });
  }

  async generateManifest(shipmentId: number): Promise<void> {
    await this.#call('/manifests/generate', z.unknown(), { shipment_id: [shipmentId] });
  }

  /** Shipment status codes, oldest first. Empty before the first scan. */
  async track(awb: string): Promise<number[]> {
    const { tracking_data } = await this.#call(
      `/courier/track/awb/${encodeURIComponent(awb)}`,
      trackingSchema,
    );
    const scans = (tracking_data.shipment_track_activities ?? [])
      .toReversed()
      .toSorted((a, b) => a.date.localeCompare(b.date));
    return [...scans.map((scan) => scan['sr-status']), tracking_data.shipment_status].filter(
      (status) => typeof status === 'number',
    );
  }

  async cancelOrder(orderId: number): Promise<void> {
    const succeeded = number.refine((status) => status < 300).optional();
    await this.#call('/orders/cancel', z.object({ status: succeeded, status_code: succeeded }).optional(), {
      ids: [orderId],
    });
  }

  async #send(path: string, body: object | undefined): Promise<{ status: number; json: unknown }> {
    try {
      const response = await fetch(`${this.account.baseUrl}/v1/external${path}`, {
        method: body ? 'POST' : 'GET',
        headers: { 'content-type': 'application/json', authorization: `Bearer ${this.#token ?? ''}` },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(PROVIDER_CALL_MS),
      });
      return { status: response.status, json: response.status === 204 ? undefined : await response.json() };
    } catch {
      throw unavailable('gave no answer that we can read');
    }
  }

  async #logIn(): Promise<void> {
    const { email, password } = this.account;
    const { status, json } = await this.#send('/auth/login', { email, password });
    this.#token = z.object({ token: z.string() }).safeParse(json).data?.token;
    // Wrong credentials are the operator's to mend, so they are no reason to turn a seller or an address away.
    if (this.#token === undefined) throw unavailable(`answered our login with ${status}`);
  }

  async #call<Reply>(path: string, success: z.ZodType<Reply>, body?: object): Promise<Reply> {
    let answer = this.#token === undefined ? undefined : await this.#send(path, body);
    if (!answer || answer.status === 401) {
      await this.#logIn();
      answer = await this.#send(path, body);
    }
    const { status, json } = answer;
    if ([400, 404, 422].includes(status)) {
      const { message, errors } = errorSchema.catch({ message: 'no reason given', errors: {} }).parse(json);
      throw ApplicationFailure.nonRetryable(
        (Object.values(errors).flat().join(' ') || message).slice(0, 200),
        PROVIDER_REFUSED,
      );
    }
    if (status >= 300) throw unavailable(`answered ${status}`);
    const reply = success.safeParse(json);
    if (!reply.success) throw unavailable(`answered ${path.split('?')[0]} with an error inside a ${status}`);
    return reply.data;
  }
}
