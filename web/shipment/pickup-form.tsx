import './pickup-form.css';
import { useState, type ReactNode } from 'react';
import type { Parcel, PickupInput, ShipmentView } from '../../shared/shipment/schemas.ts';
import type { Slot } from '../../shared/shipment/states.ts';
import { post } from '../lib/api.ts';
import { capitalize } from '../lib/format.ts';
import { refresh } from '../lib/query-client.ts';
import { useForm, type FieldBinding } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/fields.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { AddressFields, addressFrom, addressValues, checkAddress, formatAddress } from './address-fields.tsx';
import { slotDay, slotHours } from './slot-words.ts';

const MEASURES = [
  { name: 'length_cm', label: 'Length', unit: 'cm' },
  { name: 'breadth_cm', label: 'Breadth', unit: 'cm' },
  { name: 'height_cm', label: 'Height', unit: 'cm' },
  { name: 'weight_kg', label: 'Weight', unit: 'kg' },
] as const;
type ParcelValues = Record<`parcel.${keyof Parcel}`, string>;

export function PickupForm({ shipment }: { shipment: ShipmentView }): ReactNode {
  const { shipment_id, slots, parcel, pickup_address } = shipment;
  const path = `/api/shipments/${shipment_id}`;
  const [isChangingAddress, setIsChangingAddress] = useState(false);
  const measures = MEASURES.map(({ name }) => [`parcel.${name}`, String(parcel[name])]);
  const form = useForm({
    initial: {
      slot_id: '',
      ...addressValues(pickup_address),
      ...(Object.fromEntries(measures) as ParcelValues),
    },
    check: (values) => ({ slot_id: values.slot_id ? undefined : 'choose a time', ...checkAddress(values) }),
    send: async (values) => {
      const measured = MEASURES.map(({ name }) => [name, Number(values[`parcel.${name}`])]);
      const pickup: PickupInput = {
        slot_id: values.slot_id,
        address: addressFrom(values),
        parcel: Object.fromEntries(measured) as Parcel,
      };
      await post(`${path}/pickup`, pickup).catch((error: unknown) => {
        // The refusal may be about the remembered address, which is out of sight.
        setIsChangingAddress(true);
        throw error;
      });
      await refresh(path);
    },
  });

  return (
    <form className="stack" onSubmit={form.onSubmit} noValidate>
      <SlotPicker slots={slots} {...form.field('slot_id')} />
      <div className="stack tight divided">
        <h3>Pick up from</h3>
        {pickup_address && !isChangingAddress ? (
          <p className="small">
            {formatAddress(pickup_address)}{' '}
            <Button variant="quiet" onClick={() => setIsChangingAddress(true)}>
              Change
            </Button>
          </p>
        ) : (
          <AddressFields legend="Pickup address" field={form.field} />
        )}
      </div>
      <div className="stack tight divided">
        <h3>The parcel, packed</h3>
        <div className="measures">
          {MEASURES.map(({ name, label, unit }) => (
            <TextField
              key={name}
              label={label}
              unit={unit}
              inputMode="decimal"
              {...form.field(`parcel.${name}`)}
            />
          ))}
        </div>
      </div>
      <ErrorNotice error={form.error} />
      <Button type="submit" variant="primary" isBusy={form.isSending}>
        Book the pickup
      </Button>
    </form>
  );
}

function SlotPicker({ slots, name, value, error, onChange }: FieldBinding & { slots: Slot[] }): ReactNode {
  const days = [...new Set(slots.map(slotDay))];
  return (
    <fieldset className="stack tight">
      <legend className="unseen">Pickup time</legend>
      <div className="slots" aria-invalid={Boolean(error)} tabIndex={-1}>
        {days.map((day) => (
          <div key={day} className="stack tight">
            <strong>{day}</strong>
            {slots
              .filter((slot) => slotDay(slot) === day)
              .map((slot) => (
                <label key={slot.slot_id}>
                  <input
                    type="radio"
                    name={name}
                    checked={value === slot.slot_id}
                    onChange={() => onChange(slot.slot_id)}
                  />
                  <span className="unseen">{day}, </span>
                  {slotHours(slot)}
                </label>
              ))}
          </div>
        ))}
      </div>
      {error && (
        <p className="field-error" role="alert">
          {capitalize(error)}.
        </p>
      )}
      <p className="hint">Indian time. The courier books by the day, so the hours are a request.</p>
    </fieldset>
  );
}
