import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { accountPathOf } from '../../shared/moderation/paths.ts';
import { formatRupees, toPaise } from '../../shared/money.ts';
import type { Case } from '../../shared/operator/schemas.ts';
import { formatAddress } from '../deal/address-fields.tsx';
import { promisesOf } from '../deal/deal-facts.tsx';
import { DealBadge } from '../deal/deal-list.tsx';
import { Goods } from '../deal/goods.tsx';
import { Problem } from '../deal/problem.tsx';
import { capitalize } from '../lib/format.ts';
import { Bubble } from '../ui/bubble.tsx';
import { Facts } from '../ui/facts.tsx';
import { LoadedPage } from '../ui/loaded.tsx';
import { PageTitle } from '../ui/states.tsx';
import { Timeline } from '../ui/timeline.tsx';
import { Needs } from './case-list.tsx';
import { RulingForm } from './ruling-form.tsx';
import { useConsole } from './use-console.ts';

const inWords = (name: string): string =>
  /^t[cd]s$/.test(name) ? name.toUpperCase() : capitalize(name.toLowerCase().replaceAll('_', ' '));

export function CasePage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <LoadedPage query={useConsole<Case>(`/api/operator/deals/${id}`)}>
      {(deal) => (
        <div className="stack" key={id}>
          <PageTitle>{`Deal for ${deal.title}`}</PageTitle>
          <h1>{deal.title}</h1>
          <div className="columns deal-columns">
            <div className="stack">
              <Standing deal={deal} />
              <RulingForm deal={deal} />
              <Ledger lines={deal.ledger} />
            </div>
            <div className="stack">
              <Messages messages={deal.messages} />
              <section className="card stack" aria-label="Timeline">
                <h2>Timeline</h2>
                <Timeline entries={deal.timeline} />
              </section>
              <Goods deal={deal} />
            </div>
          </div>
        </div>
      )}
    </LoadedPage>
  );
}

function Person({ user_id, name, email }: Case['buyer']): ReactNode {
  return user_id ? <Link to={accountPathOf(user_id)}>{email ?? `${name} (no account)`}</Link> : name;
}

function Standing({ deal }: { deal: Case }): ReactNode {
  const { deal_id, buyer, seller, payment_id, awb, workflows_url } = deal;
  return (
    <section className="card stack" aria-label="Deal">
      <h2>
        <DealBadge deal={deal} />
      </h2>
      <Needs needs={deal.needs} />
      <Problem problem={deal.problem} reader={null} />
      <Facts
        facts={{
          Price: formatRupees(deal.amount),
          SKU: deal.sku && <code>{deal.sku}</code>,
          Quantity: deal.quantity > 1 ? deal.quantity : null,
          ...promisesOf(deal),
          Buyer: <Person {...buyer} />,
          'Deliver to': deal.delivery_address && formatAddress(deal.delivery_address),
          Seller: <Person {...seller} />,
          Payout: inWords(deal.payout_status),
          Deal: <code>{deal_id}</code>,
          Payment: payment_id && <code>{payment_id}</code>,
          'Tracking number': awb && <code>{awb}</code>,
        }}
      />
      {workflows_url && (
        <a href={workflows_url} target="_blank" rel="noreferrer" className="small">
          Its workflows in Temporal
        </a>
      )}
    </section>
  );
}

function Messages({ messages }: Pick<Case, 'messages'>): ReactNode {
  if (messages.length === 0) return null;
  return (
    <section className="card stack" aria-label="Messages">
      <h2>Messages</h2>
      <ol className="stack tight messages">
        {messages.map(({ message_id, at, author, text, warnings }) => (
          <Bubble key={message_id} author={`The ${author}`} at={at} text={text} isOurs={false}>
            {warnings.length > 0 && <p className="notice caution">{warnings.join(' ')}</p>}
          </Bubble>
        ))}
      </ol>
    </section>
  );
}

/** Each kind in an entry has one debit and one credit, which share a row. */
function Ledger({ lines }: { lines: Case['ledger'] }): ReactNode {
  if (lines.length === 0) return null;
  const debits = lines.filter(({ amount }) => toPaise(amount) > 0);
  return (
    <section className="card stack" aria-label="Ledger">
      <h2>Ledger</h2>
      <table className="ledger">
        <thead>
          <tr>
            <th>What</th>
            <th>Debit</th>
            <th>Credit</th>
            <th>Amount</th>
          </tr>
        </thead>
        <tbody>
          {debits.map(({ seq, kind, account, amount }) => (
            <tr key={`${seq}/${kind}`}>
              <td>{inWords(kind)}</td>
              <td>{inWords(account)}</td>
              <td>
                {inWords(
                  lines.find((line) => line.seq === seq && line.kind === kind && line.account !== account)
                    ?.account ?? '',
                )}
              </td>
              <td>{formatRupees(amount)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
