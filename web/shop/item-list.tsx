import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { DealCard } from '../../shared/deal/schemas.ts';
import { HELD_ITEMS_PATH } from '../../shared/moderation/paths.ts';
import { formatRupees } from '../../shared/money.ts';
import type { EditedItem, ShopItem, ShopItemPage } from '../../shared/shop/schemas.ts';
import { DealList } from '../deal/deal-list.tsx';
import { get } from '../lib/api.ts';
import { formatCount } from '../lib/format.ts';
import { OWN } from '../lib/query-client.ts';
import { ShowingNotice } from '../moderation/showing.tsx';
import { Button } from '../ui/button.tsx';
import { Facts } from '../ui/facts.tsx';
import { LoadedPart } from '../ui/loaded.tsx';
import { Badge, ErrorNotice, Notice } from '../ui/notice.tsx';
import { Panel } from '../ui/panel.tsx';
import { SearchField } from '../ui/search-field.tsx';
import { EditItemForm } from './edit-item-form.tsx';
import { describeStock } from './stock-words.ts';
import { ITEMS_PATH, SHOP_PATH, useOpenShop } from './use-shop.ts';

const FLOOR_SOURCES: Record<ShopItem['floor_source'], string> = {
  hand: 'set by you',
  file: 'from your file',
  shop: 'by your terms',
  cost: 'its cost',
};

export function ItemList(): ReactNode {
  const shop = useOpenShop();
  const [words, setWords] = useState('');
  const isHeld = useSearchParams()[0].has('held');
  const list = useInfiniteQuery({
    queryKey: [ITEMS_PATH, words, isHeld],
    queryFn: ({ pageParam }) =>
      get<ShopItemPage>(
        `${ITEMS_PATH}?${new URLSearchParams({ q: words, page: String(pageParam), ...(isHeld && { held: 'true' }) })}`,
      ),
    initialPageParam: 1,
    getNextPageParam: (last, pages) => (last.has_more ? pages.length + 1 : null),
    select: ({ pages }) => pages.flatMap((page) => page.items),
    placeholderData: keepPreviousData,
    meta: OWN,
  });

  return (
    <Panel
      name="Items"
      headline={shop.item_count === 0 ? 'No items yet' : formatCount(shop.item_count, 'item')}
    >
      <LoadedPart query={list}>
        {(items) =>
          items.length === 0 && !words && !isHeld ? (
            <p className="muted small">Buyers can find an item as soon as you import it or type it in.</p>
          ) : (
            <>
              <SearchField label="Find an item" onSearch={setWords} />
              <Link className="small" to={isHeld ? '/shop/items' : HELD_ITEMS_PATH}>
                {isHeld ? 'Show all items' : 'Show only those held or taken down'}
              </Link>
              {items.length === 0 && (
                <Notice>None of your items {words ? `matches “${words}”` : 'is held or taken down'}.</Notice>
              )}
              <ul className="ruled">
                {items.map((item) => (
                  <ItemRow key={item.item_id} item={item} />
                ))}
              </ul>
              <ErrorNotice error={list.error} />
              {list.hasNextPage && (
                <Button isBusy={list.isFetchingNextPage} onClick={() => void list.fetchNextPage()}>
                  Show more
                </Button>
              )}
              <a className="small divided" href={`${SHOP_PATH}/export`} download>
                Export all as a CSV file
              </a>
            </>
          )
        }
      </LoadedPart>
    </Panel>
  );
}

function ItemRow({ item }: { item: ShopItem }): ReactNode {
  const [isEditing, setIsEditing] = useState(false);
  const [standing, setStanding] = useState<DealCard[]>([]);
  const toggle = useRef<HTMLButtonElement>(null);
  const action = isEditing ? 'Close' : 'Edit';

  function close({ is_listed, open_deals }: EditedItem): void {
    setStanding(is_listed ? [] : open_deals);
    setIsEditing(false);
    toggle.current?.focus();
  }

  return (
    <li className="stack tight">
      <div className="spread">
        <p>
          <strong>{item.title}</strong> {item.sku && <span className="hint">{item.sku}</span>}{' '}
          {!item.is_listed && <Badge>Hidden</Badge>}
        </p>
        <Button
          ref={toggle}
          variant="quiet"
          aria-label={`${action} ${item.title}`}
          onClick={() => setIsEditing(!isEditing)}
        >
          {action}
        </Button>
      </div>
      <ShowingNotice showing={item.showing} />
      {isEditing ? (
        <EditItemForm item={item} onSaved={close} />
      ) : (
        <>
          <Facts
            layout="inline"
            facts={{
              Price: formatRupees(item.price),
              [`Minimum, ${FLOOR_SOURCES[item.floor_source]}`]: formatRupees(item.floor),
            }}
          />
          <Facts
            layout="inline"
            facts={{
              'On hand': item.on_hand === null ? 'Not counted' : formatCount(item.on_hand, 'unit'),
              Unpaid: item.reserved,
              'To send': item.committed,
              Available: describeStock(item.stock),
            }}
          />
        </>
      )}
      {standing.length > 0 && (
        <>
          <Notice tone="caution">
            It is hidden, but {formatCount(standing.length, 'open deal')} still{' '}
            {standing.length === 1 ? 'stands' : 'stand'}.
          </Notice>
          <DealList deals={standing} />
        </>
      )}
    </li>
  );
}
