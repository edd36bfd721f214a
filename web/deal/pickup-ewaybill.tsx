import type { ReactNode } from 'react';
import { EWAYBILL_ABOVE_PAISE } from '../../shared/deal/parcel-facts.ts';
import { formatPaise } from '../../shared/money.ts';
import type { FieldErrors, Form } from '../lib/use-form.ts';
import { TextField } from '../ui/fields.tsx';

export type EwaybillValues = Record<'ewaybill_no' | 'needs_no_ewaybill', string>;

export function checkEwaybill({
  ewaybill_no,
  needs_no_ewaybill,
}: EwaybillValues): FieldErrors<EwaybillValues> {
  return needs_no_ewaybill || ewaybill_no.trim()
    ? {}
    : { ewaybill_no: 'give the number, or tick that none is needed' };
}

export function EwaybillFields({ field }: Pick<Form<EwaybillValues>, 'field'>): ReactNode {
  const none = field('needs_no_ewaybill');
  return (
    <div className="stack tight divided">
      <h3>E-way bill</h3>
      <p className="small">
        Goods worth over {formatPaise(EWAYBILL_ABOVE_PAISE)} usually need one to travel. Make it at
        ewaybillgst.gov.in. Your own used personal or household goods need none.
      </p>
      {!none.value && (
        <TextField label="E-way bill number" hint="12 digits" inputMode="numeric" {...field('ewaybill_no')} />
      )}
      <label className="choice">
        <input
          type="checkbox"
          checked={none.value !== ''}
          onChange={({ target }) => none.onChange(target.checked ? 'yes' : '')}
        />
        These goods need no e-way bill
      </label>
    </div>
  );
}
