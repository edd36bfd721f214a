import { z } from 'zod';
import { addressSchema, deliveryAddressSchema, pickupAddressSchema, typedDigits } from '../address.ts';
import { rupeesField, textField, timeField } from '../fields.ts';
import { SHIPMENT_STATUSES } from './states.ts';

function measure(above: number, max: number, unit: string): z.ZodNumber {
  const expected = `must be more than ${above} and at most ${max} ${unit}`;
  return z.number(expected).gt(above, expected).max(max, expected);
}

const side = measure(0.5, 400, 'cm');
export const parcelSchema = z.object({
  length_cm: side,
  breadth_cm: side,
  height_cm: side,
  weight_kg: measure(0, 300, 'kg'),
});

export const pickupSchema = z.object({
  slot_id: textField(40),
  address: pickupAddressSchema.optional().describe('Needed the first time; remembered after that'),
  parcel: parcelSchema.optional(),
  ewaybill_no: typedDigits('must be the 12 digits of an e-way bill', /^(\d{12})$/)
    .nullish()
    .describe('For goods above ₹50,000 that need an e-way bill. Null takes back one that was given'),
});

export const withDeliveryAddressSchema = z.object({ address: deliveryAddressSchema });

export const withPickupAddressSchema = z.object({ address: pickupAddressSchema });

export const savedAddressSchema = z.object({ address: addressSchema.nullable() });

export const slotSchema = z.object({ slot_id: z.string(), starts_at: timeField, ends_at: timeField });

export const parcelFactsSchema = z.object({
  label_url: z.string().nullable().describe("The courier's label, for the seller once it is booked"),
  failed_deliveries: z.array(z.object({ at: timeField, reason: z.string().nullable() })),
});

const status = z.enum(SHIPMENT_STATUSES);

export const shipmentViewSchema = z
  .object({
    shipment_id: z.string(),
    deal_id: z.string(),
    role: z.enum(['buyer', 'seller']),
    title: z.string(),
    amount: rupeesField,
    status,
    slots: z.array(slotSchema),
    slot_id: z.string().nullable(),
    awb: z.string().nullable(),
    courier_name: z.string().nullable(),
    expires_at: timeField
      .nullable()
      .describe('The deadline for the next step, after which the buyer is refunded'),
    problem: z.string().nullable(),
    history: z.array(z.object({ status, at: timeField })),
    can_cancel: z.boolean(),
    parcel: parcelSchema,
    delivery_address: addressSchema,
    pickup_address: addressSchema
      .nullable()
      .describe("For the seller only: this parcel's, or the one they used last"),
    ...parcelFactsSchema.shape,
    seq: z.int(),
  })
  .meta({ id: 'Shipment' });

export type Parcel = z.infer<typeof parcelSchema>;
export type ParcelFacts = z.infer<typeof parcelFactsSchema>;
export type PickupInput = z.input<typeof pickupSchema>;
export type ShipmentView = z.infer<typeof shipmentViewSchema>;
