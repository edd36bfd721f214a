import type { ReactNode } from 'react';
import type { Address } from '../../shared/address.ts';
import { useForm } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { AddressFields, addressFrom, addressValues } from './address-fields.tsx';

interface AddressFormProps {
  legend: string;
  isPickup?: boolean;
  draft: string;
  address: Address | null;
  isForInvoice?: boolean;
  save: (address: Address) => Promise<unknown>;
}

export function AddressForm({
  legend,
  draft,
  address,
  isPickup,
  isForInvoice,
  save,
}: AddressFormProps): ReactNode {
  const form = useForm({
    draft,
    initial: addressValues(address),
    send: (values) => save(addressFrom(values)),
  });
  return (
    <form className="stack tight" onSubmit={form.onSubmit} noValidate>
      <AddressFields legend={legend} field={form.field} isPickup={isPickup} isForInvoice={isForInvoice} />
      <ErrorNotice error={form.error} />
      <Button type="submit" variant="primary" isBusy={form.isSending}>
        Save the address
      </Button>
    </form>
  );
}
