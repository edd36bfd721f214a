import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { DealCard } from '../../shared/deal/schemas.ts';
import { formatRupees } from '../../shared/money.ts';
import type { AuctionResult, ShopDesk } from '../../shared/shop/schemas.ts';
import { countedTitle } from '../../shared/words.ts';
import { DealBadge, DealList } from '../deal/deal-list.tsx';
import { DealPanel } from '../deal/deal-panel.tsx';
import { needsReader, useDeals } from '../deal/use-deal.ts';
import { formatDateTime } from '../lib/format.ts';
import { OWN } from '../lib/query-client.ts';
import { useView } from '../lib/use-live-view.ts';
import { Facts } from '../ui/facts.tsx';
import { LoadedPart, OlderPages } from '../ui/loaded.tsx';
import { Badge, Notice, type Tone } from '../ui/notice.tsx';
import { Panel } from '../ui/panel.tsx';
import { PageTitle } from '../ui/states.tsx';
import { Figures } from './figures.tsx';
import { useOpenShop } from './use-shop.ts';

const RESULTS: Record<AuctionResult['result'], [label: string, tone: Tone]> = {
  won: ['Won', 'good'],
  lost: ['Lost', 'neutral'],
  no_deal: ['No deal', 'neutral'],
  out_of_stock: ['Not available', 'caution'],
};

export function DeskPage(): ReactNode {
  const shop = useOpenShop();
  const desk = useView<ShopDesk>('/api/shop/desk', OWN);
  const open = useDeals({ role: 'seller', open: 'true' });
  return (
    <>
      <PageTitle>Your shop’s desk</PageTitle>
      {shop.item_count === 0 && (
        <Notice tone="caution" title="Your shop has nothing to bid with.">
          <Link to="/shop/items">Import a file or type in an item</Link>.
        </Notice>
      )}
      {desk.data && <Figures figures={desk.data.figures} />}
      <div className="columns even">
        <div className="stack">
          <LoadedPart query={open}>
            {(pages) => (
              <Orders deals={pages.flatMap((page) => page.deals).filter((deal) => !deal.listing_id)} />
            )}
          </LoadedPart>
          <OlderPages list={open} />
        </div>
        <LoadedPart query={desk}>{({ auctions }) => <Auctions auctions={auctions} />}</LoadedPart>
      </div>
    </>
  );
}

function Orders({ deals }: { deals: DealCard[] }): ReactNode {
  // The order that has waited longest is opened, and stays open after its step so that its outcome is seen.
  const [openedId, setOpenedId] = useState<string>();
  const oldest = deals.findLast(needsReader);
  if (!openedId && oldest) setOpenedId(oldest.deal_id);
  const others = deals.filter(({ deal_id }) => deal_id !== openedId);
  return (
    <section className="stack" aria-label="Orders">
      <div className="row apart">
        <h2>Orders under way</h2>
        <Link to="/orders?role=seller" className="small">
          All that you have sold
        </Link>
      </div>
      {openedId && <DealPanel id={openedId} />}
      {others.length > 0 && (
        <DealList deals={[...others.filter(needsReader), ...others.filter((deal) => !needsReader(deal))]} />
      )}
      {!openedId && others.length === 0 && (
        <p className="card muted small">When you win an auction, its order appears here.</p>
      )}
    </section>
  );
}

function Auctions({ auctions }: Pick<ShopDesk, 'auctions'>): ReactNode {
  return (
    <Panel name="Auctions" headline="Auctions">
      {auctions.length === 0 ? (
        <p className="muted small">
          When a buyer ticks one of your items, your agent bids by itself. Each result appears here.
        </p>
      ) : (
        <ul className="ruled">
          {auctions.map((auction) => (
            <Auction key={auction.auction_id} auction={auction} />
          ))}
        </ul>
      )}
    </Panel>
  );
}

function Auction({ auction }: { auction: AuctionResult }): ReactNode {
  const { result, summary, list_price, your_price, winning_price, at, deal } = auction;
  const title = countedTitle(auction.item_title, auction.quantity);
  const [label, tone] = RESULTS[result];
  return (
    <li className="stack tight">
      <div className="row apart">
        <strong>{deal ? <Link to={`/deals/${deal.deal_id}`}>{title}</Link> : title}</strong>
        {deal ? <DealBadge deal={deal} /> : <Badge tone={tone}>{label}</Badge>}
      </div>
      <p className="small">{summary}</p>
      <Facts
        layout="inline"
        facts={{
          'List price': list_price && formatRupees(list_price),
          'Your best bid': your_price && formatRupees(your_price),
          'Winning bid': winning_price && result !== 'won' ? formatRupees(winning_price) : null,
          When: formatDateTime(at),
        }}
      />
    </li>
  );
}
