import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatRupees } from '../../shared/money.ts';
import type { Found, FoundItem, FoundListing } from '../../shared/search/schemas.ts';
import { conditionAndCity } from '../items/item-parts.tsx';
import { Picture } from '../items/picture.tsx';
import { formatArrival } from '../lib/format.ts';
import { Reputation } from '../reputation/reputation.tsx';
import { Badge } from '../ui/notice.tsx';

const MISSES: Record<Found['misses'][number], string> = {
  budget: 'Listed over budget',
  quantity: 'Too few in stock',
  deadline: 'Arrives too late',
};

interface CardProps extends Pick<Found, 'misses'> {
  /** The shop or the listing. */
  sellerOf: string;
  to: string;
  picture: string | null;
  tag: string | null;
  title: string;
  price: string | null;
  notes: (string | false)[];
}

function Card({ sellerOf, to, picture, tag, title, price, notes, misses }: CardProps): ReactNode {
  return (
    <li>
      <Link to={to} className="found">
        <Picture url={picture} />
        <span className="found-title small">{title}</span>
        <strong>{price && formatRupees(price)}</strong>
        {tag && <span className="badge tag">{tag}</span>}
        {notes.map(
          (note) =>
            note && (
              <span key={note} className="hint">
                {note}
              </span>
            ),
        )}
        <Reputation of={sellerOf} />
        {misses.map((miss) => (
          <Badge key={miss} tone="caution">
            {MISSES[miss]}
          </Badge>
        ))}
      </Link>
    </li>
  );
}

/** `limits` is the query string that the product's page starts from. */
export function FoundCard({ found, limits }: { found: FoundItem | FoundListing; limits: string }): ReactNode {
  if ('listing_id' in found)
    return (
      <Card
        sellerOf={found.listing_id}
        to={`/items/${found.listing_id}`}
        picture={found.photos[0]?.thumbnail_url ?? null}
        tag={found.is_sample ? 'Sample item' : 'Used'}
        title={found.title}
        price={found.asking_price}
        notes={[conditionAndCity(found), 'Open to offers']}
        misses={found.misses}
      />
    );
  return (
    <Card
      sellerOf={found.shop_id}
      to={`/products/${found.item_id}${limits && `?${limits}`}`}
      picture={found.image_url}
      tag={found.is_demo ? 'Demo shop' : null}
      title={found.product_title}
      price={found.price}
      notes={[
        found.shop_name,
        `As soon as ${formatArrival(found.fastest_delivery_days)}`,
        found.choice_count > 1 && `${found.choice_count} choices`,
      ]}
      misses={found.misses}
    />
  );
}
