import { useState, type ReactNode } from 'react';
import { formatRupees, toPaise } from '../../shared/money.ts';
import type { Item } from '../../shared/shop/schemas.ts';
import { plural } from '../../shared/words.ts';
import { typedRupees } from '../lib/format.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { PageTitle } from '../ui/states.tsx';
import { ItemSearchCard } from './item-search.tsx';
import { RequestFields, useRequestForm, type RequestValues } from './request-form.tsx';

const MAX_PRODUCT_LENGTH = 200;
const SUGGESTED = ['product', 'reference_price'] as const;

function suggestionFor(ticked: Item[]): Pick<RequestValues, (typeof SUGGESTED)[number]> {
  const [cheapest] = ticked.toSorted((first, second) => toPaise(first.price) - toPaise(second.price));
  return {
    product: ticked[0]?.title.slice(0, MAX_PRODUCT_LENGTH) ?? '',
    reference_price: cheapest ? typedRupees(cheapest.price) : '',
  };
}

export function ShopMarket(): ReactNode {
  const [ticked, setTicked] = useState<Item[]>([]);
  const form = useRequestForm({ item_ids: ticked.map(({ item_id }) => item_id) });

  function tick(next: Item[]): void {
    const [before, after] = [suggestionFor(ticked), suggestionFor(next)];
    // What the buyer typed is theirs, and only a suggestion is replaced.
    for (const name of SUGGESTED) {
      if (['', before[name]].includes(form.values[name])) form.field(name).onChange(after[name]);
    }
    setTicked(next);
  }

  return (
    <>
      <PageTitle>Buy from shops</PageTitle>
      <h1>Tick what you would accept, and let the shops bid</h1>
      <div className="columns">
        <div className="stack">
          <ItemSearchCard ticked={ticked} onChange={tick} />
          {ticked.length > 0 && (
            <a href="#request" className="button primary to-request">
              Continue with {plural(ticked.length, 'item')}
            </a>
          )}
        </div>
        <form id="request" className="card stack" onSubmit={form.onSubmit} noValidate>
          <h2 className="display">Your request</h2>
          {ticked.length === 0 ? (
            <p className="muted small">
              Tick an item to begin. Tick one from each of several shops, and they have to compete for you.
            </p>
          ) : (
            <>
              <TickedItems ticked={ticked} onChange={tick} />
              <div className="stack divided">
                <RequestFields form={form} />
              </div>
              <ErrorNotice error={form.error} />
              <Button type="submit" variant="primary" isBusy={form.isSending}>
                Start the bidding
              </Button>
              <p className="hint">Bids include delivery. Nothing is paid until you authorize it.</p>
            </>
          )}
        </form>
      </div>
    </>
  );
}

function TickedItems({
  ticked,
  onChange,
}: {
  ticked: Item[];
  onChange: (ticked: Item[]) => void;
}): ReactNode {
  return (
    <div className="stack tight">
      <ul className="ruled small" aria-label="Ticked items">
        {ticked.map((item) => (
          <li key={item.item_id} className="spread">
            <div>
              {item.title}
              <p className="hint">
                {item.shop_name} · {formatRupees(item.price)}
                {item.is_demo && ' · Demo shop'}
              </p>
            </div>
            <Button
              variant="quiet"
              aria-label={`Remove ${item.title} from ${item.shop_name}`}
              onClick={() => onChange(ticked.filter((other) => other !== item))}
            >
              Remove
            </Button>
          </li>
        ))}
      </ul>
      {ticked.length === 1 && <p className="hint">Add another shop’s item, so that this one has a rival.</p>}
    </div>
  );
}
