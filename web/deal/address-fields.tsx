import type { ReactNode } from 'react';
import type { Address } from '../../shared/address.ts';
import type { FieldErrors, Form } from '../lib/use-form.ts';
import { checkFilled, PhoneField, TextField } from '../ui/fields.tsx';

const PARTS = ['name', 'phone', 'line1', 'city', 'state', 'pincode'] as const;

/** Named as the API names them in a refusal. */
export type AddressValues = Record<`address.${keyof Address}`, string>;

export function addressValues(address: Address | null = null): AddressValues {
  return Object.fromEntries(PARTS.map((part) => [`address.${part}`, address?.[part] ?? ''])) as AddressValues;
}

export function addressFrom(values: AddressValues): Address {
  return Object.fromEntries(PARTS.map((part) => [part, values[`address.${part}`]])) as Address;
}

export function checkAddress(values: AddressValues): FieldErrors<AddressValues> {
  return Object.fromEntries(PARTS.map((part) => [`address.${part}`, checkFilled(values[`address.${part}`])]));
}

export function formatAddress({ name, line1, city, state, pincode }: Address): string {
  return `${name}, ${line1}, ${city}, ${state} ${pincode}`;
}

interface AddressFieldsProps {
  legend: string;
  field: Form<AddressValues>['field'];
}

export function AddressFields({ legend, field }: AddressFieldsProps): ReactNode {
  return (
    <fieldset className="stack tight">
      <legend className="unseen">{legend}</legend>
      <div className="field-pair">
        <TextField label="Full name" autoComplete="name" {...field('address.name')} />
        <PhoneField label="Mobile number" {...field('address.phone')} />
      </div>
      <TextField label="House, street and area" autoComplete="address-line1" {...field('address.line1')} />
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
    </fieldset>
  );
}
