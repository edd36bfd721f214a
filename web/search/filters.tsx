import type { ReactNode } from 'react';
import { formatPaise, parseTypedAmount } from '../../shared/money.ts';
import type { Search } from '../../shared/search/schemas.ts';
import { capitalize } from '../lib/format.ts';
import { checkAmount } from '../ui/fields.tsx';
import { Chips, type Chip } from './chips.tsx';
import type { Asked, LiveSearch } from './use-search.ts';

type Option = [value: string, label: string];

const KINDS: Option[] = [
  ['', 'New and used'],
  ['new', 'New'],
  ['used', 'Used'],
];
const SORTS: Option[] = [
  ['', 'Best match'],
  ['price_asc', 'Lowest price'],
  ['price_desc', 'Highest price'],
  ['fastest', 'Fastest delivery'],
];

function priceChip({ min_price = '', max_price = '' }: Asked): Chip {
  const [least, most] = [min_price, max_price].map((text) => {
    const paise = parseTypedAmount(text);
    return paise === null ? null : formatPaise(paise);
  });
  const check = (text: string): string | undefined =>
    parseTypedAmount(text) === 0 ? undefined : checkAmount(text);
  return {
    name: 'Price',
    reads: least && most ? `${least} to ${most}` : least ? `From ${least}` : most ? `Up to ${most}` : null,
    emptied: '',
    fields: [
      { name: 'min_price', label: 'From', value: min_price, unit: '₹', check },
      { name: 'max_price', label: 'Up to', value: max_price, unit: '₹', check },
    ],
  };
}

interface FiltersProps {
  search: LiveSearch;
  facets: Search['facets'];
  hasUsed: boolean;
}

export function Filters({ search: { asked, change }, facets, hasUsed }: FiltersProps): ReactNode {
  function select(name: keyof Asked, label: string, options: Option[]): ReactNode {
    const value = asked[name] ?? '';
    // What is chosen stays in its list, even when nothing has it any more.
    const all: Option[] = options.some(([each]) => each === value) ? options : [...options, [value, value]];
    return (
      all.length > 1 && (
        <select
          className={value ? 'chip set' : 'chip'}
          aria-label={label}
          value={value}
          onChange={(event) => change({ [name]: event.target.value })}
        >
          {all.map(([each, text]) => (
            <option key={each} value={each}>
              {text}
            </option>
          ))}
        </select>
      )
    );
  }
  const optionsOf = (any: string, facet: Search['facets']['brands']): Option[] => [
    ['', any],
    ...facet.map(({ value, count }): Option => [value, `${capitalize(value)} (${count})`]),
  ];
  return (
    <Chips label="Filters" chips={[priceChip(asked)]} change={change}>
      {select('sort', 'Sort by', SORTS)}
      {hasUsed && select('kind', 'New or used', KINDS)}
      {select('category', 'Category', optionsOf('Category', facets.categories))}
      {select('brand', 'Brand', optionsOf('Brand', facets.brands))}
    </Chips>
  );
}
