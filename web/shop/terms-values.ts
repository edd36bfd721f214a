import { parseTypedAmount } from '../../shared/money.ts';
import type { Shop, ShopSettingsInput } from '../../shared/shop/schemas.ts';
import { typedRupees } from '../lib/format.ts';
import type { FieldErrors } from '../lib/use-form.ts';
import { checkFilled } from '../ui/fields.tsx';

/** Flat, and named as the API names fields in a refusal: `delivery_options.0.days`. */
export type TermsValues = Record<string, string>;

/** Each list's option is one of these and a cost. */
const OFFERED = { delivery_options: 'days', warranty_options: 'months', addons: 'name' } as const;
export type OptionList = keyof typeof OFFERED;
const LISTS = Object.keys(OFFERED) as OptionList[];

export interface Option {
  offered: string;
  cost: string;
}

export function optionFields(list: OptionList, place: number): Option {
  return { offered: `${list}.${place}.${OFFERED[list]}`, cost: `${list}.${place}.cost` };
}

export function optionsIn(values: TermsValues, list: OptionList): Option[] {
  const count = Object.keys(values).filter(
    (name) => name.startsWith(`${list}.`) && name.endsWith('.cost'),
  ).length;
  return Array.from({ length: count }, (_, place) => {
    const fields = optionFields(list, place);
    return { offered: values[fields.offered] ?? '', cost: values[fields.cost] ?? '' };
  });
}

function flatten(list: OptionList, options: Option[]): TermsValues {
  return Object.fromEntries(
    options.flatMap(({ offered, cost }, place) => {
      const fields = optionFields(list, place);
      return [
        [fields.offered, offered],
        [fields.cost, cost],
      ];
    }),
  );
}

export function withOptions(values: TermsValues, list: OptionList, options: Option[]): TermsValues {
  const others = Object.entries(values).filter(([name]) => !name.startsWith(`${list}.`));
  return { ...Object.fromEntries(others), ...flatten(list, options) };
}

export const BLANK_OPTION: Option = { offered: '', cost: '' };

/** No figure is suggested: each one is a promise that only the seller can make. */
export const BLANK_TERMS: TermsValues = {
  name: '',
  max_drop_percent: '',
  eagerness: 'balanced',
  ...flatten('delivery_options', [BLANK_OPTION]),
};

export function valuesOf(shop: Shop): TermsValues {
  const option = (offered: string | number, cost: string): Option => ({
    offered: String(offered),
    cost: typedRupees(cost),
  });
  return {
    name: shop.name,
    max_drop_percent: String(shop.max_drop_percent),
    eagerness: shop.eagerness,
    ...flatten(
      'delivery_options',
      shop.delivery_options.map(({ days, cost }) => option(days, cost)),
    ),
    ...flatten(
      'warranty_options',
      shop.warranty_options.map(({ months, cost }) => option(months, cost)),
    ),
    ...flatten(
      'addons',
      shop.addons.map(({ name, cost }) => option(name, cost)),
    ),
  };
}

export function dropPercentIn({ max_drop_percent = '' }: TermsValues): number | null {
  const [, digits] = /^(\d+(?:\.\d+)?) ?%?$/.exec(max_drop_percent.trim()) ?? [];
  return digits === undefined ? null : Number(digits);
}

function checkOptions(list: OptionList, options: Option[]): FieldErrors<TermsValues> {
  const errors: FieldErrors<TermsValues> = {};
  options.forEach(({ offered, cost }, place) => {
    const fields = optionFields(list, place);
    const isRepeat = options.slice(0, place).some((earlier) => earlier.offered.trim() === offered.trim());
    errors[fields.offered] = checkFilled(offered) ?? (isRepeat ? 'is already listed' : undefined);
    errors[fields.cost] = parseTypedAmount(cost) === null ? 'must be an amount, or 0' : undefined;
  });
  return errors;
}

export function checkTerms(values: TermsValues): FieldErrors<TermsValues> {
  return {
    name: checkFilled(values.name ?? ''),
    max_drop_percent:
      dropPercentIn(values) === null ? 'must be a percentage; 0 means no discount' : undefined,
    ...Object.fromEntries(
      LISTS.flatMap((list) => Object.entries(checkOptions(list, optionsIn(values, list)))),
    ),
  };
}

export function settingsFrom(values: TermsValues): ShopSettingsInput {
  return {
    name: values.name ?? '',
    max_drop_percent: dropPercentIn(values) ?? NaN,
    eagerness: values.eagerness as Shop['eagerness'],
    delivery_options: optionsIn(values, 'delivery_options').map(({ offered, cost }) => ({
      days: Number(offered),
      cost,
    })),
    warranty_options: optionsIn(values, 'warranty_options').map(({ offered, cost }) => ({
      months: Number(offered),
      cost,
    })),
    addons: optionsIn(values, 'addons').map(({ offered, cost }) => ({ name: offered, cost })),
  };
}
