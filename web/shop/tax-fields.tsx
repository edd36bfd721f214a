import type { ReactNode } from 'react';
import type { Shop } from '../../shared/shop/schemas.ts';
import { GST_RATES } from '../../shared/tax/goods.ts';
import { STANDARD_RATE_PERCENT } from '../../shared/tax/gst.ts';
import type { Form } from '../lib/use-form.ts';
import { SelectField, TextField } from '../ui/fields.tsx';
import { useOpenShop } from './use-shop.ts';

type GoodsTax = Pick<Shop, 'hsn' | 'gst_rate_percent'>;
type Values = Record<keyof GoodsTax, string>;
type FieldsProps = Pick<Form<Values>, 'field'>;

export const UNSET_RATE = `${STANDARD_RATE_PERCENT}% (not set)`;

export function goodsTaxValues({ hsn, gst_rate_percent }: GoodsTax): Values {
  return { hsn: hsn ?? '', gst_rate_percent: String(gst_rate_percent ?? '') };
}

export function readGoodsTax({ hsn, gst_rate_percent }: Values): GoodsTax {
  return { hsn: hsn.trim() || null, gst_rate_percent: gst_rate_percent ? Number(gst_rate_percent) : null };
}

export function GoodsTaxFields({
  field,
  hsnHint,
  blankRate,
}: FieldsProps & { hsnHint: string; blankRate: string }): ReactNode {
  return (
    <div className="field-pair">
      <TextField label="HSN code" inputMode="numeric" hint={hsnHint} {...field('hsn')} />
      <SelectField label="GST rate" hint="Your prices include it" {...field('gst_rate_percent')}>
        <option value="">{blankRate}</option>
        {GST_RATES.map((rate) => (
          <option key={rate} value={rate}>
            {rate === 0 ? 'Nil or exempt' : `${rate}%`}
          </option>
        ))}
      </SelectField>
    </div>
  );
}

/** Only a shop with a GSTIN has any use for them. */
export function ItemTaxFields({ field }: FieldsProps): ReactNode {
  const { gstin, hsn, gst_rate_percent } = useOpenShop();
  if (gstin === null) return null;
  return (
    <GoodsTaxFields
      field={field}
      hsnHint={hsn === null ? 'For the invoice' : `Blank is the shop’s, ${hsn}`}
      blankRate={gst_rate_percent === null ? UNSET_RATE : `${gst_rate_percent}% (shop’s)`}
    />
  );
}
