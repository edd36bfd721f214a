import '../shop/figures.css';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { referenceOf } from '../../shared/deal/words.ts';
import type { EarningsView, ShareStage } from '../../shared/earnings/schemas.ts';
import { formatRupees, toPaise, type Rupees } from '../../shared/money.ts';
import { SignInHint } from '../account/sign-in-hint.tsx';
import { useOwnPages } from '../lib/use-pages.ts';
import { LoadedPage, OlderPages } from '../ui/loaded.tsx';
import { Badge, Notice, type Tone } from '../ui/notice.tsx';
import { PageMessage, PageTitle } from '../ui/states.tsx';
import { Moment } from '../ui/timeline.tsx';
import { AccountStanding } from './account-standing.tsx';

const STAGES: Record<ShareStage, [label: string, tone: Tone]> = {
  held: ['Held', 'neutral'],
  frozen: ['Frozen', 'bad'],
  waiting_for_account: ['Needs an account', 'caution'],
  on_its_way: ['On its way', 'good'],
  paid: ['Paid', 'good'],
  none: ['Nothing to pay out', 'neutral'],
};

const MONTH = new Intl.DateTimeFormat('en-IN', { month: 'long', year: 'numeric', timeZone: 'UTC' });

export function EarningsPage(): ReactNode {
  const list = useOwnPages<EarningsView>('/api/earnings');
  return (
    <LoadedPage query={list}>
      {([first, ...older]) =>
        first ? (
          <div className="narrow stack loose">
            <PageTitle>Your earnings</PageTitle>
            <h1>Your earnings</h1>
            <Totals totals={first.totals} />
            <AccountStanding />
            <section className="stack tight" aria-label="Sales">
              <h2>Sales</h2>
              <Sales deals={[first, ...older].flatMap((page) => page.deals)} />
              <OlderPages list={list} />
              <p className="hint">
                The courier’s charge comes off once it has the parcel. A buyer who collects an item pays you
                directly, so that sale is not counted here.
              </p>
            </section>
            {first.months.length > 0 && <Months months={first.months} />}
          </div>
        ) : (
          <PageMessage title="No earnings yet" action={<Link to="/sell">Sell something</Link>}>
            What your sales earn is shown here. <SignInHint />
          </PageMessage>
        )
      }
    </LoadedPage>
  );
}

function Totals({ totals }: Pick<EarningsView, 'totals'>): ReactNode {
  const figures = [
    ['Held', totals.held, 'until each deal is over and Razorpay releases it'],
    ['On its way', totals.on_its_way, 'usually by the next working day'],
    ['Paid', totals.paid, 'into your bank account, less any taken back'],
  ] as const;
  const caution = (amount: Rupees, words: string): ReactNode =>
    toPaise(amount) > 0 && (
      <Notice tone="caution" title={formatRupees(amount)}>
        {words}
      </Notice>
    );
  return (
    <section className="card stack" aria-label="Totals">
      <dl className="figures">
        {figures.map(([name, amount, words]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <strong>{formatRupees(amount)}</strong> {words}
            </dd>
          </div>
        ))}
      </dl>
      {caution(totals.waiting_for_account, 'of what is held waits for a payout account that can be paid.')}
      {caution(totals.frozen, 'of what is held is frozen. Each deal says why.')}
      {caution(totals.owed_back, 'was released before a refund or a chargeback, and is owed back.')}
    </section>
  );
}

function Sales({ deals }: Pick<EarningsView, 'deals'>): ReactNode {
  if (deals.length === 0)
    return <p className="card small muted">None yet. A sale appears here once the buyer has paid online.</p>;
  return (
    <ul className="card link-list">
      {deals.map(({ deal_id, title, paid_at, amount, net, stage }) => (
        <li key={deal_id}>
          <Link to={`/deals/${deal_id}`}>
            <div>
              <strong>{title}</strong>
              <p className="hint">
                Sold for {formatRupees(amount)} · <Moment at={paid_at} /> · Order {referenceOf(deal_id)}
              </p>
            </div>
            <div className="trailing">
              <strong>{formatRupees(net)}</strong>
              <Badge tone={STAGES[stage][1]}>{STAGES[stage][0]}</Badge>
            </div>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function Months({ months }: Pick<EarningsView, 'months'>): ReactNode {
  return (
    <section className="stack tight" aria-label="By month">
      <h2>By month</h2>
      <ul className="card link-list">
        {months.map(({ month, net, csv_url }) => (
          <li key={month}>
            <a href={csv_url} download>
              <div>
                <strong>{MONTH.format(new Date(month))}</strong>
                <p className="hint">Download as CSV</p>
              </div>
              <strong>{formatRupees(net)}</strong>
            </a>
          </li>
        ))}
      </ul>
      <p className="hint">A charge or a refund counts in the month in which it was made.</p>
    </section>
  );
}
