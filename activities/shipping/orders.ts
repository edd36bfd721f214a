// What Shiprocket is told about a parcel.
import { pickupLines, type Address } from '../../shared/address.ts';
import type { Contract } from '../../shared/deal/contract.ts';
import type { Parcel } from '../../shared/deal/parcel-schemas.ts';
import { roundPaise, toRupees } from '../../shared/money.ts';

export interface OrderRequest {
  reference: string;
  date: string;
  from: Address;
  to: Address;
  parcel: Parcel;
  ewaybillNo?: string | null;
  contract: Pick<Contract, 'goods' | 'quantity' | 'amountPaise'>;
}

/** Buyers and sellers give us no email for the courier, and Shiprocket insists on one, so it gets the account's. */
function party(side: string, { name, phone, line1, city, state, pincode }: Address, email: string): object {
  const fields = {
    customer_name: name,
    last_name: '',
    address: line1,
    city,
    state,
    country: 'India',
    pincode,
    email,
    phone,
  };
  return Object.fromEntries(Object.entries(fields).map(([field, value]) => [`${side}_${field}`, value]));
}

function contents({ reference, date, parcel, ewaybillNo, contract }: OrderRequest): object {
  const { goods, quantity, amountPaise } = contract;
  const selling_price = Number(toRupees(roundPaise(amountPaise / quantity)));
  return {
    order_id: reference,
    order_date: date,
    order_items: [{ name: goods.title, sku: goods.sku ?? reference, units: quantity, selling_price }],
    payment_method: 'Prepaid',
    sub_total: Number(toRupees(amountPaise)),
    ewaybill_no: ewaybillNo ?? undefined,
    length: parcel.length_cm,
    breadth: parcel.breadth_cm,
    height: parcel.height_cm,
    weight: parcel.weight_kg,
  };
}

export function pickupLocationBody(pickup_location: string, address: Address, email: string): object {
  const { name, phone, city, state, pincode } = address;
  const [line1, address_2] = pickupLines(address);
  return {
    pickup_location,
    name,
    email,
    phone,
    address: line1,
    address_2,
    city,
    state,
    country: 'India',
    pin_code: pincode,
  };
}

export function orderBody(order: OrderRequest, pickup_location: string, email: string): object {
  return {
    ...contents(order),
    pickup_location,
    ...party('billing', order.to, email),
    shipping_is_billing: true,
  };
}

export function returnBody(order: OrderRequest, email: string): object {
  const [line1, pickup_address_2] = pickupLines(order.from);
  return {
    ...contents(order),
    ...party('pickup', { ...order.from, line1 }, email),
    pickup_address_2,
    ...party('shipping', order.to, email),
  };
}
