// Razorpay Route's onboarding calls, and our details in its shapes.
import type Razorpay from 'razorpay';
import { z } from 'zod';
import { holderOf, type PayoutDetails } from '../../shared/payout-account/schemas.ts';
import { ACTIVATIONS, PERSONS } from '../../shared/payout-account/standing.ts';
import { deliveryState } from '../../shared/tax/place.ts';
import { STATE_NAMES } from '../../shared/tax/states.ts';
import { call, connectToRazorpay, list, type RazorpayAccount } from './razorpay-connection.ts';

const entitySchema = z.object({ id: z.string() });
const accountSchema = z.object({ id: z.string(), email: z.string(), created_at: z.number() });
const productSchema = z.object({
  id: z.string(),
  activation_status: z.enum(ACTIVATIONS),
  requirements: z
    .array(z.object({ field_reference: z.string(), reason_code: z.string().nullish() }))
    .default([]),
  // An empty configuration comes as an empty list.
  active_configuration: z
    .object({
      settlements: z.object({
        account_number: z.coerce.string(),
        ifsc_code: z.string(),
        beneficiary_name: z.string(),
      }),
    })
    .nullable()
    .catch(null),
});

export type LinkedAccount = z.infer<typeof accountSchema>;
export type RouteProduct = z.infer<typeof productSchema>;

const STREET_LENGTH = 100;

/** Razorpay's list of states is older than these names. */
const OLDER_NAMES: Record<string, string> = {
  PUDUCHERRY: 'PONDICHERRY',
  'DADRA AND NAGAR HAVELI AND DAMAN AND DIU': 'DADRA AND NAGAR HAVELI',
};

/** A person's name at Razorpay holds only letters, digits and spaces. */
const plainName = (name: string): string =>
  name
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{M}\d]+/gu, ' ')
    .trim();

function businessOf({ legal_name, business_type, pan, gstin, phone, address }: PayoutDetails): object {
  const state = (STATE_NAMES[deliveryState(address) ?? ''] ?? address.state).toUpperCase();
  const legal_info = {
    ...(holderOf(pan) !== 'P' && { pan }),
    ...(gstin && !PERSONS.includes(business_type) && { gst: gstin }),
  };
  const registered = {
    street1: address.line1.slice(0, STREET_LENGTH),
    street2: address.line1.slice(STREET_LENGTH).trim() || address.city,
    city: address.city,
    state: OLDER_NAMES[state] ?? state,
    postal_code: address.pincode,
    country: 'IN',
  };
  return {
    phone,
    legal_business_name: legal_name,
    profile: { category: 'ecommerce', subcategory: 'ecommerce_marketplace', addresses: { registered } },
    ...(Object.keys(legal_info).length > 0 && { legal_info }),
  };
}

export function paysInto({ active_configuration }: RouteProduct, details: PayoutDetails): boolean {
  const bank = active_configuration?.settlements;
  return (
    bank?.ifsc_code === details.ifsc &&
    bank.account_number.endsWith(details.account_number.slice(-4)) &&
    bank.beneficiary_name === plainName(details.legal_name)
  );
}

/** The SDK's types for these calls are those of its partner accounts, and insist on fields that Route does without. */
export class LinkedAccountsClient {
  readonly #sdk: Razorpay;

  constructor(account: RazorpayAccount) {
    this.#sdk = connectToRazorpay(account);
  }

  #send(method: 'post' | 'patch', path: string, data: object): Promise<unknown> {
    const request = { version: 'v2', url: `/accounts${path}`, data };
    return this.#sdk.api[method](request);
  }

  create(email: string, details: PayoutDetails): Promise<LinkedAccount> {
    const account = { type: 'route', email, business_type: details.business_type, ...businessOf(details) };
    return call(this.#send('post', '', account), accountSchema);
  }

  update(accountId: string, details: PayoutDetails): Promise<LinkedAccount> {
    return call(this.#send('patch', `/${accountId}`, businessOf(details)), accountSchema);
  }

  fetch(accountId: string): Promise<LinkedAccount> {
    return call(this.#sdk.accounts.fetch(accountId), accountSchema);
  }

  async findStakeholder(accountId: string): Promise<string | undefined> {
    return (await list(this.#sdk.stakeholders.all(accountId), entitySchema))[0]?.id;
  }

  async saveStakeholder(
    accountId: string,
    stakeholderId: string | undefined,
    { legal_name, pan, email }: PayoutDetails & { email: string },
  ): Promise<void> {
    const person = { name: plainName(legal_name), email, ...(holderOf(pan) === 'P' && { kyc: { pan } }) };
    const path = `/${accountId}/stakeholders`;
    await call(
      stakeholderId
        ? this.#send('patch', `${path}/${stakeholderId}`, person)
        : this.#send('post', path, person),
      entitySchema,
    );
  }

  /** An account has one configuration of a product, which a second request gives again. */
  requestRoute(accountId: string): Promise<RouteProduct> {
    const product = { product_name: 'route', tnc_accepted: true };
    return call(this.#send('post', `/${accountId}/products`, product), productSchema);
  }

  setBankAccount(accountId: string, productId: string, details: PayoutDetails): Promise<RouteProduct> {
    const settlements = {
      account_number: details.account_number,
      ifsc_code: details.ifsc,
      beneficiary_name: plainName(details.legal_name),
    };
    const path = `/${accountId}/products/${productId}`;
    return call(this.#send('patch', path, { settlements, tnc_accepted: true }), productSchema);
  }

  fetchRoute(accountId: string, productId: string): Promise<RouteProduct> {
    return call(this.#sdk.products.fetch(accountId, productId), productSchema);
  }
}
