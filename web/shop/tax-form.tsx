import { useState, type ReactNode } from 'react';
import type { Shop } from '../../shared/shop/schemas.ts';
import { STANDARD_RATE_PERCENT } from '../../shared/tax/gst.ts';
import { stateCodeOf } from '../../shared/tax/gstin.ts';
import { addressLine } from '../../shared/tax/seller.ts';
import { STATE_NAMES } from '../../shared/tax/states.ts';
import { useForm } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { checkFilled, PhoneField, TextArea, TextField } from '../ui/fields.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { GoodsTaxFields, goodsTaxValues, readGoodsTax, UNSET_RATE } from './tax-fields.tsx';
import { changeShop } from './use-shop.ts';

export function TaxForm({ shop }: { shop: Shop }): ReactNode {
  const [saved, setSaved] = useState<object | null>(null);
  const form = useForm({
    draft: `tax/${shop.shop_id}`,
    initial: {
      gstin: shop.gstin ?? '',
      legal_name: shop.legal_name ?? '',
      address: shop.address === null ? '' : addressLine(shop.address),
      care_phone: shop.care_phone ?? '',
      ...goodsTaxValues(shop),
    },
    check: ({ gstin, address }) => ({ address: gstin.trim() ? checkFilled(address) : undefined }),
    send: async (values) => {
      await changeShop({
        gstin: values.gstin.trim() || null,
        legal_name: values.legal_name.trim() || null,
        address: values.address.trim() || null,
        care_phone: values.care_phone.trim() || null,
        ...readGoodsTax(values),
      });
      setSaved(values);
    },
  });
  const state = shop.gstin && STATE_NAMES[stateCodeOf(shop.gstin)];
  return (
    <form className="card stack" aria-label="GST and invoices" onSubmit={form.onSubmit} noValidate>
      <h2>GST and invoices</h2>
      <p className="hint">
        {state
          ? `Each sale gets a tax invoice: CGST and SGST within ${state}, and IGST elsewhere.`
          : 'With a GSTIN, each sale gets a tax invoice. Without one it gets a plain receipt.'}
      </p>
      <TextField label="GSTIN" autoCapitalize="characters" spellCheck={false} {...form.field('gstin')} />
      <TextField
        label="Legal name"
        hint={`As registered. Blank is ${shop.name}`}
        {...form.field('legal_name')}
      />
      <TextArea
        label="Place of business"
        hint="The whole address, as registered"
        {...form.field('address')}
      />
      <PhoneField
        label="Customer care number"
        hint="Buyers see all four on your shop's page, as India's e-commerce rules ask"
        {...form.field('care_phone')}
      />
      <fieldset className="stack tight">
        <legend>For items that have none of their own</legend>
        <GoodsTaxFields field={form.field} hsnHint="Of 4, 6 or 8 digits" blankRate={UNSET_RATE} />
      </fieldset>
      {form.values.gstin.trim() && !form.values.gst_rate_percent && (
        <Notice
          tone="caution"
          title={`An item with no rate is invoiced at the standard ${STANDARD_RATE_PERCENT}%.`}
        >
          Its invoice says that you set none. Have an accountant check your rates.
        </Notice>
      )}
      <ErrorNotice error={form.error} />
      {saved === form.values && <Notice tone="good">Saved. Deals already struck keep what they had.</Notice>}
      <Button type="submit" isBusy={form.isSending}>
        Save the GST details
      </Button>
    </form>
  );
}
