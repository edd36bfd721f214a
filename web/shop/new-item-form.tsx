import { useState, type ReactNode } from 'react';
import { looksOf } from '../../shared/shop/looks.ts';
import type { ShopItem } from '../../shared/shop/schemas.ts';
import { post } from '../lib/api.ts';
import { useForm } from '../lib/use-form.ts';
import { ShopNet } from '../payouts/net-estimate.tsx';
import { Button } from '../ui/button.tsx';
import { checkFilled, TextArea, TextField } from '../ui/fields.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { checkFigures, FigureFields, readFigures } from './figure-fields.tsx';
import { LooksFields, looksValues, readLooks } from './looks-fields.tsx';
import { ItemTaxFields, readGoodsTax } from './tax-fields.tsx';
import { ITEMS_PATH, refreshShopAndItems, useOpenShop } from './use-shop.ts';

const BLANK_ITEM = {
  title: '',
  sku: '',
  description: '',
  price: '',
  floor: '',
  stock: '',
  ...looksValues(looksOf({})),
  hsn: '',
  gst_rate_percent: '',
};

export function NewItemForm(): ReactNode {
  const [addedTitle, setAddedTitle] = useState<string | null>(null);
  const form = useForm({
    initial: BLANK_ITEM,
    check: (values) => ({ title: checkFilled(values.title), ...checkFigures(values) }),
    send: async (values) => {
      const item = {
        ...values,
        ...readFigures(values),
        ...readLooks(values),
        ...readGoodsTax(values),
        sku: values.sku.trim() || null,
      };
      setAddedTitle((await post<ShopItem>(ITEMS_PATH, item)).title);
      await refreshShopAndItems();
      form.fill(BLANK_ITEM);
    },
  });
  return (
    <form className="stack tight" aria-label="New item" onSubmit={form.onSubmit} noValidate>
      <TextField label="Title" {...form.field('title')} />
      <TextField label="SKU" hint="Optional" {...form.field('sku')} />
      <TextArea label="Description" hint="Optional. Buyers search it too." {...form.field('description')} />
      <FigureFields field={form.field} />
      <ShopNet shop={useOpenShop()} item={form.values} />
      <LooksFields field={form.field} />
      <ItemTaxFields field={form.field} />
      <ErrorNotice error={form.error} />
      {addedTitle && form.values === BLANK_ITEM && <Notice tone="good">Added {addedTitle}.</Notice>}
      <Button type="submit" variant="primary" isBusy={form.isSending}>
        Add the item
      </Button>
    </form>
  );
}
