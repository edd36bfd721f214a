import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { LOOKS } from '../../shared/shop/looks.ts';
import type { EditedItem, ShopItem } from '../../shared/shop/schemas.ts';
import { ApiError, patch, remove } from '../lib/api.ts';
import { typedRupees } from '../lib/format.ts';
import { useForm } from '../lib/use-form.ts';
import { ShopNet } from '../payouts/net-estimate.tsx';
import { Button } from '../ui/button.tsx';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { checkFilled, TextArea, TextField } from '../ui/fields.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { checkFigures, FigureFields, readFigures } from './figure-fields.tsx';
import { LooksFields, looksValues, readLooks } from './looks-fields.tsx';
import { goodsTaxValues, ItemTaxFields, readGoodsTax } from './tax-fields.tsx';
import { ITEMS_PATH, refreshShopAndItems, useOpenShop } from './use-shop.ts';

const FIELDS = [
  'title',
  'description',
  'price',
  'floor',
  'stock',
  'hsn',
  'gst_rate_percent',
  'is_listed',
  ...LOOKS,
] as const;
type Values = Record<(typeof FIELDS)[number], string>;

function valuesOf(item: ShopItem): Values {
  return {
    title: item.title,
    description: item.description,
    price: typedRupees(item.price),
    floor: item.hand_floor === null ? '' : typedRupees(item.hand_floor),
    stock: String(item.on_hand ?? ''),
    ...looksValues(item),
    ...goodsTaxValues(item),
    is_listed: String(item.is_listed),
  };
}

function toEdit(values: Values, names: (keyof Values)[]): object {
  const all = {
    ...values,
    ...readFigures(values),
    ...readLooks(values),
    ...readGoodsTax(values),
    is_listed: values.is_listed === 'true',
  };
  return Object.fromEntries(names.map((name) => [name, all[name]]));
}

interface EditItemFormProps {
  item: ShopItem;
  onSaved: (edited: EditedItem) => void;
}

export function EditItemForm({ item, onSaved }: EditItemFormProps): ReactNode {
  const path = `${ITEMS_PATH}/${item.item_id}`;
  const [opened] = useState(() => valuesOf(item));
  // Once the seller has been told of a newer change, saving again is meant to replace it.
  const [isWarned, setIsWarned] = useState(false);
  const form = useForm({
    initial: opened,
    check: (values) => ({ title: checkFilled(values.title), ...checkFigures(values) }),
    send: async (values) => {
      // An untouched field is left out, so that it cannot undo an import or a collection.
      const changed = FIELDS.filter((name) => values[name] !== opened[name]);
      const expected = toEdit(isWarned ? valuesOf(item) : opened, changed);
      const edited = await patch<EditedItem>(path, { ...toEdit(values, changed), expected })
        .catch((error: unknown) => {
          if (error instanceof ApiError && error.fieldErrors.expected) setIsWarned(true);
          throw error;
        })
        .finally(refreshShopAndItems);
      onSaved(edited);
    },
  });
  const deletion = useMutation({ mutationFn: () => remove(path), onSuccess: refreshShopAndItems });
  const setFloor = item.floor_source === 'file' || item.floor_source === 'cost' ? item.floor : '';
  const listed = form.field('is_listed');
  return (
    <form className="stack tight" aria-label={opened.title} onSubmit={form.onSubmit} noValidate>
      <TextField label="Title" {...form.field('title')} />
      <TextArea label="Description" {...form.field('description')} />
      <FigureFields priceHint="A new price ends any sale" field={form.field} />
      <ShopNet shop={useOpenShop()} item={{ ...form.values, floor: form.values.floor || setFloor }} />
      <LooksFields field={form.field} />
      <ItemTaxFields field={form.field} />
      <label className="choice">
        <input
          type="checkbox"
          checked={listed.value === 'true'}
          onChange={({ target }) => listed.onChange(String(target.checked))}
        />
        Buyers can find it
      </label>
      <ErrorNotice error={form.error ?? deletion.error} />
      <div className="actions">
        <Button type="submit" variant="primary" isBusy={form.isSending}>
          {isWarned ? 'Save mine anyway' : 'Save'}
        </Button>
        <ConfirmButton label="Delete" isBusy={deletion.isPending} onConfirm={() => deletion.mutate()}>
          Its prices and its count are lost. Past orders stay. A file that lists it will add it again.
        </ConfirmButton>
      </div>
    </form>
  );
}
