import { useState, type ReactNode } from 'react';
import type { ShopItem } from '../../shared/shop/schemas.ts';
import { patch, post } from '../lib/api.ts';
import { typedRupees } from '../lib/format.ts';
import { useForm, type FieldErrors, type Form } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { AmountField, checkAmount, checkFilled, TextArea, TextField } from '../ui/fields.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { ITEMS_PATH, refreshShopAndItems } from './use-shop.ts';

const FIGURES = ['price', 'floor', 'stock'] as const;
type Figures = Record<(typeof FIGURES)[number], string>;

function checkFigures({ price, floor, stock }: Figures): FieldErrors<Figures> {
  return {
    price: checkAmount(price),
    floor: floor.trim() ? checkAmount(floor) : undefined,
    stock: /^\d{0,10}$/.test(stock.trim()) ? undefined : 'must be a whole number, or blank for unlimited',
  };
}

function readFigures({ price, floor, stock }: Figures): Record<keyof Figures, string | number | null> {
  return { price, floor: floor.trim() || null, stock: stock.trim() ? Number(stock) : null };
}

function FigureFields({ field }: Pick<Form<Figures>, 'field'>): ReactNode {
  return (
    <>
      <div className="field-pair">
        <AmountField label="Price" {...field('price')} />
        <AmountField label="Minimum" hint="Blank follows your file or terms" {...field('floor')} />
        <TextField
          label="Stock on hand"
          hint="With any not yet collected. Blank is unlimited"
          inputMode="numeric"
          {...field('stock')}
        />
      </div>
      <p className="hint">
        Bids can come close to the minimum. For no discount, make it the same as the price.
      </p>
    </>
  );
}

const BLANK_ITEM = { title: '', sku: '', description: '', price: '', floor: '', stock: '' };

export function NewItemForm(): ReactNode {
  const [addedTitle, setAddedTitle] = useState<string | null>(null);
  const form = useForm({
    initial: BLANK_ITEM,
    check: (values) => ({ title: checkFilled(values.title), ...checkFigures(values) }),
    send: async (values) => {
      const item = { ...values, ...readFigures(values), sku: values.sku.trim() || null };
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
      <ErrorNotice error={form.error} />
      {addedTitle && form.values === BLANK_ITEM && <Notice tone="good">Added {addedTitle}.</Notice>}
      <Button type="submit" variant="primary" isBusy={form.isSending}>
        Add the item
      </Button>
    </form>
  );
}

export function EditItemForm({ item, onSaved }: { item: ShopItem; onSaved: () => void }): ReactNode {
  const [isListed, setIsListed] = useState(item.is_listed);
  const [initial] = useState<Figures>({
    price: typedRupees(item.price),
    floor: item.floor_source === 'hand' ? typedRupees(item.floor) : '',
    stock: String(item.on_hand ?? ''),
  });
  const form = useForm({
    initial,
    check: checkFigures,
    send: async (values) => {
      // An untouched count is left out, since sending it would bring back a unit collected while the form was open.
      const figures = readFigures(values);
      const changed = FIGURES.filter((name) => values[name] !== initial[name]);
      const edit = Object.fromEntries(changed.map((name) => [name, figures[name]]));
      await patch(`${ITEMS_PATH}/${item.item_id}`, { ...edit, is_listed: isListed });
      await refreshShopAndItems();
      onSaved();
    },
  });
  return (
    <form className="stack tight" aria-label={item.title} onSubmit={form.onSubmit} noValidate>
      <FigureFields field={form.field} />
      <ErrorNotice error={form.error} />
      <div className="row apart">
        <label className="choice">
          <input type="checkbox" checked={isListed} onChange={({ target }) => setIsListed(target.checked)} />
          Buyers can find it
        </label>
        <Button type="submit" variant="primary" isBusy={form.isSending}>
          Save
        </Button>
      </div>
    </form>
  );
}
