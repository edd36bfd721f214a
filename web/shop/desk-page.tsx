import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatRupees } from '../../shared/money.ts';
import { SHIPMENT_WORDS } from '../../shared/shipment/states.ts';
import type { AuctionResult, ShopDesk } from '../../shared/shop/schemas.ts';
import { formatCount, formatDateTime } from '../lib/format.ts';
import { useRefreshOnChange, useView } from '../lib/use-live-view.ts';
import { Facts } from '../ui/facts.tsx';
import { LoadedPart, Reconnecting } from '../ui/loaded.tsx';
import { Badge, Notice, type Tone } from '../ui/notice.tsx';
import { Panel } from '../ui/panel.tsx';
import { PageTitle } from '../ui/states.tsx';
import { useOpenShop } from './use-shop.ts';

const DESK_PATH = '/api/shop/desk';

const RESULTS: Record<AuctionResult['result'], [label: string, tone: Tone]> = {
  won: ['Won', 'good'],
  lost: ['Lost', 'neutral'],
  no_deal: ['No deal', 'neutral'],
  out_of_stock: ['Out of stock', 'caution'],
};

const WINS: Record<NonNullable<AuctionResult['payment']>, [label: string, tone: Tone]> = {
  awaited: ['Won, not paid yet', 'caution'],
  paid: ['Won', 'good'],
  unpaid: ['Won, never paid', 'neutral'],
  refunded: ['Won, then refunded', 'neutral'],
};

export function DeskPage(): ReactNode {
  const { shop, userId } = useOpenShop();
  const desk = useView<ShopDesk>(DESK_PATH);
  const isInterrupted = useRefreshOnChange(DESK_PATH, `/ws/desk/${userId}`);
  return (
    <>
      <PageTitle>Your shop’s desk</PageTitle>
      <Reconnecting isInterrupted={isInterrupted} />
      {shop.item_count === 0 && (
        <Notice tone="caution" title="Your shop has nothing to bid with.">
          <Link to="/shop/items">Import a file or type in an item</Link>.
        </Notice>
      )}
      <LoadedPart query={desk}>
        {({ orders, auctions }) => (
          <div className="columns even">
            <Orders orders={orders} />
            <Auctions auctions={auctions} />
          </div>
        )}
      </LoadedPart>
    </>
  );
}

function Orders({ orders }: Pick<ShopDesk, 'orders'>): ReactNode {
  const toBook = orders.filter(({ status }) => status === 'AWAITING_SLOT');
  const underWay = orders.filter(({ status }) => status !== 'AWAITING_SLOT');
  const needsYou = toBook.length > 0;
  return (
    <Panel
      name="Orders"
      headline={needsYou ? `${formatCount(toBook.length, 'order')} to ship` : 'Orders'}
      needsYou={needsYou}
    >
      {orders.length === 0 ? (
        <p className="muted small">
          When a buyer pays for an auction that you won, the order appears here for you to book its pickup.
        </p>
      ) : (
        <ul className="link-list flush">
          {[...toBook, ...underWay].map(({ shipment_id, title, amount, status, at }) => (
            <li key={shipment_id}>
              <Link to={`/shipments/${shipment_id}`}>
                <div>
                  <strong>{title}</strong>
                  <p className="hint">{formatDateTime(at)}</p>
                </div>
                <div className="trailing">
                  <strong>{formatRupees(amount)}</strong>
                  {status === 'AWAITING_SLOT' ? (
                    <Badge tone="caution">Book the pickup</Badge>
                  ) : (
                    <Badge tone={status === 'DELIVERED' ? 'good' : 'neutral'}>{SHIPMENT_WORDS[status]}</Badge>
                  )}
                </div>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Panel>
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
  const { item_title, result, summary, your_price, winning_price, at } = auction;
  const [label, tone] = auction.payment ? WINS[auction.payment] : RESULTS[result];
  return (
    <li className="stack tight">
      <div className="spread">
        <strong>{item_title}</strong>
        <Badge tone={tone}>{label}</Badge>
      </div>
      <p className="small">{summary}</p>
      <Facts
        layout="inline"
        facts={{
          'Your best bid': your_price && formatRupees(your_price),
          'Winning bid': winning_price && result !== 'won' ? formatRupees(winning_price) : null,
          When: formatDateTime(at),
        }}
      />
    </li>
  );
}
