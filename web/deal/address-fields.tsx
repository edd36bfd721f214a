import { useState, type ReactNode } from 'react';
import type { Address, DeliveryAddress } from '../../shared/address.ts';
import { PICKUP_LINE } from '../../shared/lengths.ts';
import type { Form } from '../lib/use-form.ts';
import { PhoneField, TextField } from '../ui/fields.tsx';

const PARTS = ['name', 'phone', 'line1', 'city', 'state', 'pincode'] as const;
const BUSINESS_PARTS = ['gstin', 'business_name'] as const;

/** Named as the API names them in a refusal. Only the API checks them, so all their faults show at once. */
export type AddressValues = Record<`address.${keyof DeliveryAddress}`, string>;

export function addressValues(address: DeliveryAddress | null = null): AddressValues {
  return Object.fromEntries(
    [...PARTS, ...BUSINESS_PARTS].map((part) => [`address.${part}`, address?.[part] ?? '']),
  ) as AddressValues;
}

export function addressFrom(values: AddressValues): DeliveryAddress {
  const given = [...PARTS, ...BUSINESS_PARTS.filter((part) => values[`address.${part}`].trim())];
  return Object.fromEntries(given.map((part) => [part, values[`address.${part}`]])) as DeliveryAddress;
}

export function formatAddress({ name, line1, city, state, pincode }: Address): string {
  return [name, line1, city, `${state} ${pincode}`.trim()].filter(Boolean).join(', ');
}

interface AddressFieldsProps {
  legend: string;
  isPickup?: boolean;
  field: Form<AddressValues>['field'];
  /** The seller gives tax invoices, so the buyer may name a business. */
  isForInvoice?: boolean;
}

function BusinessFields({ field }: Pick<AddressFieldsProps, 'field'>): ReactNode {
  const [gstin, name] = [field('address.gstin'), field('address.business_name')];
  const [isOpen, setIsOpen] = useState(Boolean(gstin.value || name.value));
  return (
    <details
      className="fold"
      open={isOpen || Boolean(gstin.error ?? name.error)}
      onToggle={(event) => setIsOpen(event.currentTarget.open)}
    >
      <summary>Put a business on the tax invoice</summary>
      <div className="stack tight">
        <TextField label="Your GSTIN" autoCapitalize="characters" spellCheck={false} {...gstin} />
        <TextField label="Business name" autoComplete="organization" {...name} />
      </div>
    </details>
  );
}

export function AddressFields({ legend, field, isPickup, isForInvoice }: AddressFieldsProps): ReactNode {
  return (
    <fieldset className="stack tight">
      <legend className="unseen">{legend}</legend>
      <div className="field-pair">
        <TextField label="Full name" autoComplete="name" {...field('address.name')} />
        <PhoneField label="Mobile number" {...field('address.phone')} />
      </div>
      <TextField
        label="House, street and area"
        hint={
          isPickup
            ? `${PICKUP_LINE.min} to ${PICKUP_LINE.max} characters, with the house or flat number`
            : undefined
        }
        autoComplete="address-line1"
        {...field('address.line1')}
      />
      <div className="field-pair">
        <TextField label="City" autoComplete="address-level2" {...field('address.city')} />
        <TextField label="State" autoComplete="address-level1" {...field('address.state')} />
      </div>
      <TextField
        label="PIN code"
        inputMode="numeric"
        autoComplete="postal-code"
        {...field('address.pincode')}
      />
      {isForInvoice && <BusinessFields field={field} />}
    </fieldset>
  );
}
