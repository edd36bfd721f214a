import './pickup-form.css';
import { useState, type ReactNode } from 'react';
import type { Parcel, PickupInput } from '../../shared/deal/parcel-schemas.ts';
import type { DealView } from '../../shared/deal/schemas.ts';
import type { Slot } from '../../shared/deal/slots.ts';
import { useForm, type FieldBinding } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/fields.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { AddressFields, addressFrom, addressValues, formatAddress } from './address-fields.tsx';
import { checkEwaybill, EwaybillFields } from './pickup-ewaybill.tsx';
import { slotDay, slotHours } from './slot-words.ts';
import { takeStep, type DealProps } from './use-deal.ts';

const MEASURES = [
  { name: 'length_cm', label: 'Length', unit: 'cm' },
  { name: 'breadth_cm', label: 'Breadth', unit: 'cm' },
  { name: 'height_cm', label: 'Height', unit: 'cm' },
  { name: 'weight_kg', label: 'Weight', unit: 'kg' },
] as const;
type ParcelValues = Record<`parcel.${keyof Parcel}`, string>;

interface PickupFormProps extends DealProps {
  pickup: NonNullable<DealView['pickup']>;
  submitLabel: string;
  onSent?: () => void;
}

export function PickupForm({ deal, pickup, submitLabel, onSent }: PickupFormProps): ReactNode {
  const { slots, parcel, address, problem, asks_ewaybill, ewaybill_no } = pickup;
  const measures = MEASURES.map(({ name }) => [`parcel.${name}`, String(parcel[name])]);
  const form = useForm({
    draft: `pickup/${deal.deal_id}`,
    initial: {
      slot_id: deal.pickup_slot?.slot_id ?? '',
      ewaybill_no: ewaybill_no ?? '',
      needs_no_ewaybill: deal.pickup_slot && !ewaybill_no ? 'yes' : '',
      ...addressValues(address),
      ...(Object.fromEntries(measures) as ParcelValues),
    },
    check: (values) => (asks_ewaybill ? checkEwaybill(values) : {}),
    send: async (values) => {
      const measured = MEASURES.map(({ name }) => [name, Number(values[`parcel.${name}`])]);
      const chosen: PickupInput = {
        slot_id: values.slot_id,
        address: addressFrom(values),
        parcel: Object.fromEntries(measured) as Parcel,
        ewaybill_no: asks_ewaybill && !values.needs_no_ewaybill ? values.ewaybill_no : null,
      };
      await takeStep(deal, `/api/shipments/${deal.shipment_id}/pickup`, chosen).catch((error: unknown) => {
        // The refusal may be about the remembered address, which is out of sight.
        setIsChangingAddress(true);
        throw error;
      });
      onSent?.();
    },
  });
  const [isChangingAddress, setIsChangingAddress] = useState(
    () => formatAddress(addressFrom(form.values)) !== (address && formatAddress(address)),
  );

  return (
    <form className="stack divided" onSubmit={form.onSubmit} noValidate>
      {problem && <Notice tone="caution">{problem}</Notice>}
      <SlotPicker slots={slots} {...form.field('slot_id')} />
      <div className="stack tight divided">
        <h3>Pick up from</h3>
        {address && !problem && !isChangingAddress ? (
          <p className="small">
            {formatAddress(address)}{' '}
            <Button variant="quiet" onClick={() => setIsChangingAddress(true)}>
              Change
            </Button>
          </p>
        ) : (
          <AddressFields legend="Pickup address" isPickup field={form.field} />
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
      {asks_ewaybill && <EwaybillFields field={form.field} />}
      <ErrorNotice error={form.error} />
      <Button type="submit" variant="primary" isBusy={form.isSending}>
        {submitLabel}
      </Button>
    </form>
  );
}

function SlotPicker({ slots, name, value, error, onChange }: FieldBinding & { slots: Slot[] }): ReactNode {
  const days = [...new Set(slots.map(slotDay))];
  return (
    <fieldset className="stack tight">
      <legend>Pickup time</legend>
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
                    className="covering"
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
          Choose one of these times.
        </p>
      )}
      <p className="hint">Indian time. The courier books by the day, so the hours are a request.</p>
    </fieldset>
  );
}
