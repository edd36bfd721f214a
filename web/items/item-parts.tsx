import './items.css';
import { useState, type ReactNode } from 'react';
import { CONDITION_NAMES } from '../../shared/listing/kinds.ts';
import type { ListingCard } from '../../shared/listing/schemas.ts';
import type { Availability } from '../../shared/listing/states.ts';
import { capitalize } from '../lib/format.ts';
import { Badge, type Tone } from '../ui/notice.tsx';

type ItemProps = { listing: ListingCard };

const AVAILABILITY_BADGES: Record<Availability, [label: string, tone: Tone]> = {
  open: ['On sale', 'good'],
  held: ['Held for a buyer', 'caution'],
  sold: ['Sold', 'neutral'],
  paused: ['Paused', 'neutral'],
  withdrawn: ['Off sale', 'neutral'],
};

export function AvailabilityBadge({ listing }: ItemProps): ReactNode {
  const [label, tone] = AVAILABILITY_BADGES[listing.availability];
  return <Badge tone={tone}>{label}</Badge>;
}

export function SampleBadge({ listing }: ItemProps): ReactNode {
  return listing.is_sample && <Badge>Sample item</Badge>;
}

export function titleOf(listing: ListingCard): string {
  return listing.title || 'New item';
}

export function conditionAndCity({ condition, city }: ListingCard): string {
  return [condition && capitalize(CONDITION_NAMES[condition]), city].filter(Boolean).join(' · ');
}

export function Thumbnail({ listing }: ItemProps): ReactNode {
  const [cover] = listing.photos;
  return cover ? (
    <img className="thumbnail" src={cover.thumbnail_url} alt="" loading="lazy" />
  ) : (
    <span className="thumbnail" />
  );
}

/** The top of a page that is about one item. */
export function ItemHeading({ listing, children }: ItemProps & { children: ReactNode }): ReactNode {
  return (
    <div className="item-heading row snug">
      <Thumbnail listing={listing} />
      <div>
        <h1>{titleOf(listing)}</h1>
        <div className="row small muted">
          {children}
          <SampleBadge listing={listing} />
        </div>
      </div>
    </div>
  );
}

export function Gallery({ listing }: ItemProps): ReactNode {
  const [shown, setShown] = useState(0);
  const { photos } = listing;
  return (
    <div className="gallery stack tight">
      <img src={photos[shown]?.url} alt={`${titleOf(listing)}, view ${shown + 1} of ${photos.length}`} />
      {photos.length > 1 && (
        <div className="row">
          {photos.map(({ photo_id, thumbnail_url }, place) => (
            <button
              key={photo_id}
              type="button"
              aria-pressed={place === shown}
              onClick={() => setShown(place)}
            >
              <img className="thumbnail" src={thumbnail_url} alt={`View ${place + 1}`} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
