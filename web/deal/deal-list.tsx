import './deal.css';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { DealCard } from '../../shared/deal/schemas.ts';
import { referenceOf } from '../../shared/deal/words.ts';
import { formatRupees } from '../../shared/money.ts';
import { countedTitle } from '../../shared/words.ts';
import { Picture } from '../items/picture.tsx';
import { Badge, type Tone } from '../ui/notice.tsx';
import { Moment } from '../ui/timeline.tsx';
import { Due } from './next-step.tsx';
import { needsReader } from './use-deal.ts';

type CardProps = { deal: DealCard };

const TONES: Record<DealCard['tone'], Tone> = {
  open: 'caution',
  good: 'good',
  ended: 'neutral',
  trouble: 'bad',
};

export function DealBadge({ deal }: { deal: Pick<DealCard, 'tone' | 'label'> }): ReactNode {
  return <Badge tone={TONES[deal.tone]}>{deal.label}</Badge>;
}

export function DealThumbnail({ deal: { thumbnail_url } }: CardProps): ReactNode {
  return <Picture url={thumbnail_url} isSmall />;
}

/** Who the deal is with. "Bought" and "Sold" would be untrue of one that fell through. */
export function describeParty({ role, other_party, listing_id, handling, is_demo }: DealCard): string {
  const kind = handling === 'simulated' ? ' (simulated)' : is_demo ? ' (demo)' : '';
  if (role === 'buyer') return `Seller: ${other_party}${kind}`;
  return listing_id ? `To ${other_party}` : 'From your shop';
}

export function DealList({ deals }: { deals: DealCard[] }): ReactNode {
  return (
    <ul className="card link-list">
      {deals.map((deal) => (
        <li key={deal.deal_id}>
          <Link to={`/deals/${deal.deal_id}`}>
            <DealThumbnail deal={deal} />
            <DealRow deal={deal} />
          </Link>
        </li>
      ))}
    </ul>
  );
}

function DealRow({ deal }: CardProps): ReactNode {
  const { next_step, ending } = deal;
  return (
    <div className="deal-row">
      <div className="spread">
        <strong>{countedTitle(deal.title, deal.quantity)}</strong>
        <strong>{formatRupees(deal.amount)}</strong>
      </div>
      <p className="row hint">
        <DealBadge deal={deal} />
        <span>
          {describeParty(deal)} · <Moment at={deal.created_at} /> · Order {referenceOf(deal.deal_id)}
        </span>
      </p>
      {(ending ?? next_step) && (
        <p className="small">
          {needsReader(deal) && <strong>Your step. </strong>}
          {ending?.text} {next_step?.text}
        </p>
      )}
      <Due deal={deal} />
    </div>
  );
}
