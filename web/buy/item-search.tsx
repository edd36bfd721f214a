import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { MAX_SELLERS } from '../../shared/market/types.ts';
import { formatRupees } from '../../shared/money.ts';
import type { Item, ItemSearch } from '../../shared/shop/schemas.ts';
import { plural } from '../../shared/words.ts';
import { get } from '../lib/api.ts';
import { LoadedPart } from '../ui/loaded.tsx';
import { Badge, Notice } from '../ui/notice.tsx';
import { SearchField } from '../ui/search-field.tsx';

interface TickProps {
  ticked: Item[];
  onChange: (ticked: Item[]) => void;
}

export function ItemSearchCard(ticks: TickProps): ReactNode {
  const [words, setWords] = useState('');
  const search = useQuery({
    queryKey: ['/api/items', words],
    queryFn: async () => ({
      q: words,
      ...(await get<ItemSearch>(`/api/items?${new URLSearchParams({ q: words })}`)),
    }),
    placeholderData: keepPreviousData,
  });
  return (
    <section className="card stack tight" aria-label="Items">
      <SearchField label="Search the shops" onSearch={setWords} />
      <LoadedPart query={search}>
        {({ q, items }) =>
          items.length === 0 ? (
            <NothingFound words={q} />
          ) : (
            <>
              <output className="hint">
                {q ? `${plural(items.length, 'item')} for “${q}”.` : 'Some of what is in stock.'} Tick one
                from each shop, for up to {MAX_SELLERS} shops.
              </output>
              <ul className="ruled">
                {items.map((item) => (
                  <FoundItem key={item.item_id} item={item} {...ticks} />
                ))}
              </ul>
            </>
          )
        }
      </LoadedPart>
    </section>
  );
}

function NothingFound({ words }: { words: string }): ReactNode {
  if (words) return <Notice>Nothing in stock matches “{words}”. Try fewer or other words.</Notice>;
  return (
    <Notice title="No shop has anything for you yet.">
      If you run this site, <code>npm run -s underbid -- demo</code> loads a few demo shops. You can also{' '}
      <Link to="/shop">open a shop</Link>, though it never bids for its own owner.
    </Notice>
  );
}

/** A shop bids with one item, so a tick takes the place of any other from the same shop. */
function FoundItem({ item, ticked, onChange }: TickProps & { item: Item }): ReactNode {
  const shopsPick = ticked.find(({ shop_id }) => shop_id === item.shop_id);
  const others = ticked.filter((other) => other !== shopsPick);
  const isTicked = shopsPick?.item_id === item.item_id;
  return (
    <li>
      <label className="choice found-item">
        <input
          type="checkbox"
          checked={isTicked}
          disabled={others.length >= MAX_SELLERS}
          onChange={() => onChange(isTicked ? others : [...others, item])}
        />
        <span className="spread">
          <strong>{item.title}</strong> <strong>{formatRupees(item.price)}</strong>
        </span>
        <span className="hint">
          {item.shop_name} · delivery from {plural(item.fastest_delivery_days, 'day')}{' '}
          {item.is_demo && <Badge>Demo shop</Badge>}
          {shopsPick && !isTicked && ' · would replace your tick from this shop'}
        </span>
        {item.description && <span className={isTicked ? 'hint' : 'hint excerpt'}>{item.description}</span>}
      </label>
    </li>
  );
}
