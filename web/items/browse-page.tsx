import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ListingCard, ListingPage } from '../../shared/listing/schemas.ts';
import { formatRupees } from '../../shared/money.ts';
import { usePages } from '../lib/use-pages.ts';
import { LoadedPage, OlderPages } from '../ui/loaded.tsx';
import { PageMessage, PageTitle } from '../ui/states.tsx';
import { conditionAndCity, SampleBadge } from './item-parts.tsx';

export function BrowsePage(): ReactNode {
  const list = usePages<ListingPage>('/api/listings');
  return (
    <LoadedPage query={list}>
      {(pages) => {
        const listings = pages.flatMap((page) => page.listings);
        if (listings.length === 0) return <NothingOnSale />;
        return (
          <div className="stack loose">
            <PageTitle>On sale now</PageTitle>
            <div className="stack tight">
              <h1>On sale now</h1>
              <p className="muted">Each item has an agent that answers at once. Prices include delivery.</p>
            </div>
            <ul className="item-grid">
              {listings.map((listing) => (
                <ItemCard key={listing.listing_id} listing={listing} />
              ))}
            </ul>
            <OlderPages list={list} />
          </div>
        );
      }}
    </LoadedPage>
  );
}

function NothingOnSale(): ReactNode {
  return (
    <PageMessage
      title="Nothing is on sale yet"
      action={
        <Link to="/sell" className="button primary">
          Sell something
        </Link>
      }
    >
      Items appear here as soon as their sellers publish them.
    </PageMessage>
  );
}

function ItemCard({ listing }: { listing: ListingCard }): ReactNode {
  return (
    <li>
      <Link to={`/items/${listing.listing_id}`} className="card">
        <img src={listing.photos[0]?.thumbnail_url} alt="" loading="lazy" />
        <div>
          <p className="row apart">
            <strong>{listing.asking_price && formatRupees(listing.asking_price)}</strong>
            <SampleBadge listing={listing} />
          </p>
          <p className="small">{listing.title}</p>
          <p className="hint">{conditionAndCity(listing)}</p>
        </div>
      </Link>
    </li>
  );
}
