import type { ReactNode } from 'react';
import { Link, useLocation, useParams } from 'react-router';
import { CONDITION_NAMES, FACT_LABELS, FACT_NAMES } from '../../shared/listing/kinds.ts';
import { formatRupees } from '../../shared/money.ts';
import { capitalize, formatDateTime } from '../lib/format.ts';
import { Report } from '../moderation/report.tsx';
import { ShowingNotice } from '../moderation/showing.tsx';
import { Reputation } from '../reputation/reputation.tsx';
import { Facts } from '../ui/facts.tsx';
import { LoadedPage } from '../ui/loaded.tsx';
import { Notice } from '../ui/notice.tsx';
import { PageTitle } from '../ui/states.tsx';
import { AvailabilityBadge, Gallery, SampleBadge, titleOf } from './item-parts.tsx';
import { useListing, type Listing } from './use-listing.ts';

export function ItemPage(): ReactNode {
  const { id = '' } = useParams();
  return <LoadedPage query={useListing(id)}>{(listing) => <Item key={id} listing={listing} />}</LoadedPage>;
}

function Item({ listing }: { listing: Listing }): ReactNode {
  const { asking_price, condition, category, defects, tags, published_at } = listing;
  // A seller can rewrite the description, but not hide a known defect that way.
  const isSilentOnDefects = defects.some((defect) => !listing.description.includes(defect));
  return (
    <div className="columns">
      <PageTitle>{titleOf(listing)}</PageTitle>
      <Gallery listing={listing} />
      <div className="card stack">
        <div className="row">
          <AvailabilityBadge listing={listing} />
          <SampleBadge listing={listing} />
        </div>
        <h1 className="display">{titleOf(listing)}</h1>
        {asking_price && (
          <div>
            <p className="figure">{formatRupees(asking_price)}</p>
            <p className="hint">
              {listing.allows_courier ? 'Delivery included' : 'Collection only'}
              {listing.allows_courier && listing.allows_handover && ', or collect it in person'}
            </p>
          </div>
        )}
        <NextStep listing={listing} />
        {listing.description && <p className="typed small divided">{listing.description}</p>}
        {isSilentOnDefects && (
          <div className="stack tight small">
            <h2>Known defects</h2>
            <ul className="bullets">
              {defects.map((defect, place) => (
                <li key={place}>{defect}</li>
              ))}
            </ul>
          </div>
        )}
        <Facts
          facts={{
            Condition: condition && capitalize(CONDITION_NAMES[condition]),
            Brand: listing.brand || null,
            Model: listing.model || null,
            ...Object.fromEntries(FACT_NAMES.map((name) => [FACT_LABELS[name], listing.facts[name] ?? null])),
            Category: category && capitalize(category),
            Seller: [listing.seller_name, listing.city].filter(Boolean).join(', ') || null,
            'Sells as': 'A private person',
            'Their record': <Reputation of={listing.listing_id} />,
            Listed: published_at && formatDateTime(published_at),
            Tags: tags.join(', ') || null,
          }}
        />
        {!listing.is_owner && <Report what="listing" id={listing.listing_id} />}
      </div>
    </div>
  );
}

function NextStep({ listing }: { listing: Listing }): ReactNode {
  const { search } = useLocation();
  const { listing_id, availability, shipment_id } = listing;
  if (listing.showing) return <ShowingNotice showing={listing.showing} />;
  if (listing.is_owner) {
    return (
      <Notice title="This is what buyers see.">
        <Link to={`/sell/${listing_id}`}>Manage your listing</Link>
      </Notice>
    );
  }
  if (shipment_id) {
    return (
      <Link to={`/shipments/${shipment_id}`} className="button primary">
        Track your parcel
      </Link>
    );
  }
  if (availability === 'sold' || availability === 'withdrawn') {
    return (
      <Link to="/?kind=used" className="button">
        See what else is on sale
      </Link>
    );
  }
  return (
    <div className="stack tight">
      <Link to={`/items/${listing_id}/chat${search}`} className="button primary">
        {availability === 'open' ? 'Ask or make an offer' : 'Open the chat'}
      </Link>
      <p className="hint">
        {availability === 'open'
          ? 'The seller’s agent answers at once. No sign-up is needed.'
          : 'If the item comes back on sale, the chat will say so.'}
      </p>
    </div>
  );
}
