import type { ReactNode } from 'react';
import type { FieldErrors, Form } from '../lib/use-form.ts';
import { AmountField, checkAmount, TextField } from '../ui/fields.tsx';

type Figures = Record<'price' | 'floor' | 'stock', string>;

export function checkFigures({ price, floor, stock }: Figures): FieldErrors<Figures> {
  return {
    price: checkAmount(price),
    floor: floor.trim() ? checkAmount(floor) : undefined,
    stock: /^\d{0,10}$/.test(stock.trim()) ? undefined : 'must be a whole number, or blank for unlimited',
  };
}

export function readFigures({ price, floor, stock }: Figures): Record<keyof Figures, string | number | null> {
  return { price, floor: floor.trim() || null, stock: stock.trim() ? Number(stock) : null };
}

export function FigureFields({
  field,
  priceHint,
}: Pick<Form<Figures>, 'field'> & { priceHint?: string }): ReactNode {
  return (
    <>
      <div className="field-pair">
        <AmountField label="Price" hint={priceHint} {...field('price')} />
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
