import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Product } from '../../shared/search/schemas.ts';
import type { Carried } from './order-form.tsx';

type Variant = Product['choices'][number];

/** A variant with no options of its own goes by its title. */
const optionsOf = ({ options, title }: Product['item']): Map<string, string> =>
  new Map(options.length > 0 ? options.map(({ name, value }) => [name, value]) : [['Choice', title]]);

/** A row for each option, such as size. Each value leads to the variant that has it and is most like the present one. */
export function Choices({
  product: { item, choices },
  limits,
  carried,
}: {
  product: Product;
  limits: string;
  carried: Carried;
}): ReactNode {
  const present = optionsOf(item);
  const likeness = (variant: Variant): number =>
    2 * [...optionsOf(variant)].filter(([name, value]) => present.get(name) === value).length +
    Number(variant.is_available);
  const rows = new Map<string, Map<string, Variant>>();
  for (const variant of choices) {
    for (const [name, value] of optionsOf(variant)) {
      const row = rows.get(name) ?? new Map<string, Variant>();
      const best = row.get(value);
      rows.set(name, best && likeness(best) >= likeness(variant) ? row : row.set(value, variant));
    }
  }
  return [...rows].map(([name, row]) => (
    <fieldset key={name} className="choices">
      <legend>{name}</legend>
      <div className="chips">
        {[...row].map(([value, { item_id, is_available }]) => (
          <Link
            key={value}
            to={`/products/${item_id}${limits && `?${limits}`}`}
            state={carried}
            replace
            preventScrollReset
            className={present.get(name) === value ? 'chip set' : 'chip'}
            aria-current={present.get(name) === value}
          >
            {value}
            {!is_available && ' (sold out here)'}
          </Link>
        ))}
      </div>
    </fieldset>
  ));
}
