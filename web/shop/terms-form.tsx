import { useState, type ReactNode } from 'react';
import { PACKED_AS_ONE_PAISE } from '../../shared/deal/parcels.ts';
import { formatPaise, scalePaise } from '../../shared/money.ts';
import type { Shop } from '../../shared/shop/schemas.ts';
import { put } from '../lib/api.ts';
import { useForm, type Form } from '../lib/use-form.ts';
import { ShopNet } from '../payouts/net-estimate.tsx';
import { Button } from '../ui/button.tsx';
import { SelectField, TextField } from '../ui/fields.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import {
  BLANK_OPTION,
  BLANK_TERMS,
  checkTerms,
  dropPercentIn,
  optionFields,
  optionsIn,
  settingsFrom,
  valuesOf,
  withOptions,
  type Option,
  type OptionList,
  type TermsValues,
} from './terms-values.ts';
import { refreshShopAndItems, SHOP_PATH } from './use-shop.ts';

const MAX_OPTIONS = 6;
const EXAMPLE_PRICE_PAISE = 1_000_00;

const EAGERNESS: Record<Shop['eagerness'], string> = {
  firm: 'Firm: no courtesy discount',
  balanced: 'Balanced: a small courtesy discount',
  eager: 'Eager: a larger courtesy discount',
};

interface ListWords {
  legend: string;
  hint: string;
  /** One entry of the list. */
  noun: string;
  label: string;
  unit?: string;
}

const LIST_WORDS: Record<OptionList, ListWords> = {
  delivery_options: {
    legend: 'Delivery',
    hint: `The winning price includes delivery, at the cost that you set here. Your agent adds each option’s cost to its bid, so none comes out of your minimum. In an order of several it is charged for each unit, but cheap units share one charge, up to ${formatPaise(PACKED_AS_ONE_PAISE)} of them.`,
    noun: 'delivery option',
    label: 'Arrives within',
    unit: 'days',
  },
  warranty_options: {
    legend: 'Warranty',
    hint: 'Optional. A longer warranty can win over a buyer who cares about it.',
    noun: 'warranty',
    label: 'Covers',
    unit: 'months',
  },
  addons: {
    legend: 'Add-ons',
    hint: 'Optional. Extras that your agent may offer with any item, such as gift wrap.',
    noun: 'add-on',
    label: 'Name',
  },
};

function describeDrop(percent: number | null): string {
  if (percent === null || percent >= 100)
    return 'For the whole shop; any item can have its own minimum. 0 means no discount.';
  if (percent === 0) return 'No discount, except on items that you give a minimum of their own.';
  const floorPaise = scalePaise(EXAMPLE_PRICE_PAISE, (100 - percent) / 100);
  return `An item priced ${formatPaise(EXAMPLE_PRICE_PAISE)} has a minimum of ${formatPaise(floorPaise)}.`;
}

export function TermsForm({ shop, onSaved }: { shop: Shop | null; onSaved?: () => unknown }): ReactNode {
  const [saved, setSaved] = useState<TermsValues | null>(null);
  const form = useForm({
    initial: shop ? valuesOf(shop) : BLANK_TERMS,
    check: checkTerms,
    send: async (values) => {
      await put(SHOP_PATH, settingsFrom(values));
      await onSaved?.();
      await refreshShopAndItems();
      setSaved(values);
    },
  });
  return (
    <form className="card stack" onSubmit={form.onSubmit} noValidate>
      <h2 className="display">Your terms</h2>
      <TextField label="Shop name" hint="Buyers see this" {...form.field('name')} />
      <TextField
        label="How far prices may drop"
        unit="%"
        inputMode="decimal"
        hint={describeDrop(dropPercentIn(form.values))}
        {...form.field('max_drop_percent')}
      />
      <ShopNet
        shop={shop}
        item={{ price: formatPaise(EXAMPLE_PRICE_PAISE) }}
        dropPercent={dropPercentIn(form.values)}
      />
      <Notice tone="caution" title="Against a close rival, bids can come close to that minimum.">
        Choose one that you would be glad to sell at. Buyers are never shown it, and it is never below a cost
        given in your file.
      </Notice>
      <SelectField label="How eagerly your agent concedes" {...form.field('eagerness')}>
        {Object.entries(EAGERNESS).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </SelectField>
      <Options form={form} list="delivery_options" atLeast={1} />
      <Options form={form} list="warranty_options" />
      <Options form={form} list="addons" />
      <ErrorNotice error={form.error} />
      {saved === form.values && <Notice tone="good">Saved. These terms apply from the next auction.</Notice>}
      <Button type="submit" variant="primary" isBusy={form.isSending}>
        {shop ? 'Save the terms' : 'Open the shop'}
      </Button>
    </form>
  );
}

interface OptionsProps {
  form: Form<TermsValues>;
  list: OptionList;
  atLeast?: number;
}

function Options({ form, list, atLeast = 0 }: OptionsProps): ReactNode {
  const { legend, hint, noun, label, unit } = LIST_WORDS[list];
  const options = optionsIn(form.values, list);
  const change = (next: Option[]): void => form.fill(withOptions(form.values, list, next));
  return (
    <div className="divided">
      <fieldset className="stack tight">
        <legend>{legend}</legend>
        <p className="hint">{hint}</p>
        {options.map((_, place) => {
          const fields = optionFields(list, place);
          return (
            <div key={place} className="option">
              <TextField
                label={label}
                unit={unit}
                inputMode={unit ? 'numeric' : 'text'}
                {...form.field(fields.offered)}
              />
              <TextField label="Costs you" unit="₹" inputMode="decimal" {...form.field(fields.cost)} />
              {options.length > atLeast && (
                <Button
                  aria-label={`Remove ${noun} ${place + 1}`}
                  onClick={() => change(options.toSpliced(place, 1))}
                >
                  ×
                </Button>
              )}
            </div>
          );
        })}
        {options.length < MAX_OPTIONS && (
          <div>
            <Button variant="quiet" onClick={() => change([...options, BLANK_OPTION])}>
              New {noun}
            </Button>
          </div>
        )}
      </fieldset>
    </div>
  );
}
