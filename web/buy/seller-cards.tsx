import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Offer } from '../../shared/market/schemas.ts';
import { formatRupees } from '../../shared/money.ts';
import type { Bidder, NegotiationView } from '../../shared/negotiation/schemas.ts';
import { plural } from '../../shared/words.ts';
import { Reputation } from '../reputation/reputation.tsx';
import { Facts } from '../ui/facts.tsx';
import { Badge } from '../ui/notice.tsx';
import { describeTactic, describeTerms, describeViolations } from './offer-words.ts';
import { isBuyersChoice, leadingOffer, offersIn } from './standing.ts';

export function SellerCards({ view }: { view: NegotiationView }): ReactNode {
  const leader = leadingOffer(view);
  // Cards keep their places during the bidding. After it the winner leads, so it is never lost among many.
  const isWinner = (seller: Bidder): number => Number(seller.seller_name === view.winner_seller_name);
  const sellers = view.sellers.toSorted((first, second) => isWinner(second) - isWinner(first));
  return (
    <section className="stack tight" aria-label="Sellers">
      <div className="row apart">
        <h2>{plural(sellers.length, view.seed === null ? 'shop' : 'simulated seller')}</h2>
        <p className="hint">Offers within your limits are scored by your weights. The highest wins.</p>
      </div>
      <div className="sellers">
        {sellers.map((seller) => (
          <SellerCard
            key={seller.seller_name}
            view={view}
            seller={seller}
            leading={seller.seller_name === leader?.seller_name ? leader : null}
          />
        ))}
      </div>
    </section>
  );
}

interface SellerCardProps {
  view: NegotiationView;
  seller: Bidder;
  /** The best offer of all, when it is this seller's. */
  leading: Offer | null;
}

function SellerCard({ view, seller, leading }: SellerCardProps): ReactNode {
  const { seller_name, item_title, list_price } = seller;
  const [current, ...earlier] = offersIn(view)
    .filter((offer) => offer.seller_name === seller_name)
    .toReversed();
  const walk = view.walked.find((walked) => walked.seller_name === seller_name);
  return (
    <article className={`card stack seller${leading ? ' chosen' : ''}`} aria-label={seller_name}>
      <div>
        <div className="row apart">
          <div className="row">
            <h3>{seller_name}</h3>
            {view.seed !== null && <span className="hint">Simulated</span>}
            {seller.is_demo && <span className="hint">Demo shop</span>}
          </div>
          {leading && (
            <Badge tone="good">
              {isBuyersChoice(view) ? 'Your choice' : view.winning_offer ? 'Winner' : 'Leading'}
            </Badge>
          )}
        </div>
        {seller.item_id && (
          <p>
            <Reputation of={seller.item_id} />
          </p>
        )}
        {item_title && (
          <Link className="small" to={`/products/${seller.item_id}`}>
            {item_title}
          </Link>
        )}
        {list_price && (
          <p className="hint">
            List price {formatRupees(list_price)}
            {view.quantity > 1 && ` for ${view.quantity}`}. Its bids include delivery.
          </p>
        )}
      </div>
      {current && <CurrentOffer view={view} offer={current} />}
      {leading && leading.utility_score !== current?.utility_score && (
        <p className="hint">
          Its round {leading.round_number} offer of {formatRupees(leading.price)} is its best, and still
          stands.
        </p>
      )}
      {!current && !walk && <p className="muted explanation">Preparing its first offer…</p>}
      {walk && (
        <p className={current ? 'hint' : 'notice caution'}>
          {current && <strong>Stopped in round {walk.round_number}.</strong>} {walk.reason}
        </p>
      )}
      {earlier.length > 0 && (
        <details>
          <summary>{plural(earlier.length, 'earlier offer')}</summary>
          <ol className="earlier-offers">
            {earlier.map((offer) => (
              <EarlierOffer key={offer.round_number} view={view} offer={offer} />
            ))}
          </ol>
        </details>
      )}
    </article>
  );
}

interface OfferProps {
  view: NegotiationView;
  offer: Offer;
}

function describeScore({ utility_score }: Offer): string | null {
  return utility_score === null ? null : `Score ${utility_score.toFixed(3)}`;
}

function CurrentOffer({ view, offer }: OfferProps): ReactNode {
  const score = describeScore(offer);
  return (
    <>
      <div className="row">
        <p key={offer.price} className="figure">
          {formatRupees(offer.price)}
        </p>
        {score && <Badge>{score}</Badge>}
        {describeViolations(offer, view).map((violation) => (
          <Badge key={violation} tone="caution">
            {violation}
          </Badge>
        ))}
      </div>
      <Facts layout="inline" facts={describeTerms(offer, view)} />
      <div className="tactic">
        <p className="row apart">
          <strong>{describeTactic(offer)}</strong>
          <span className="hint">
            Round {offer.round_number} · chosen by {offer.strategy_source === 'model' ? 'the model' : 'rules'}
          </span>
        </p>
        <p className="muted">{offer.strategy_rationale}</p>
      </div>
    </>
  );
}

function EarlierOffer({ view, offer }: OfferProps): ReactNode {
  const terms = [
    plural(offer.delivery_days, 'day'),
    `${offer.warranty_months}-month warranty`,
    ...offer.addons,
  ];
  return (
    <li>
      <div className="row apart">
        <span>
          Round {offer.round_number} · {describeTactic(offer)}
        </span>
        <strong>{formatRupees(offer.price)}</strong>
      </div>
      <p className="muted">
        {[...terms, describeScore(offer) ?? describeViolations(offer, view).join(', ')].join(' · ')}
      </p>
    </li>
  );
}
