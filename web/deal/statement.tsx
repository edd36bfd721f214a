import './deal.css';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Statement } from '../../shared/ledger/schemas.ts';
import { formatRupees } from '../../shared/money.ts';
import { PAYOUT_ACCOUNT_PATH } from '../../shared/payout-account/words.ts';
import { Facts } from '../ui/facts.tsx';
import { Notice } from '../ui/notice.tsx';
import type { DealProps } from './use-deal.ts';

export function StatementLines({ statement: { lines, net, note } }: { statement: Statement }): ReactNode {
  const facts = Object.fromEntries(lines.map(({ label, amount }) => [label, formatRupees(amount)]));
  return (
    <div className="statement stack tight">
      <Facts facts={{ ...facts, 'You net': formatRupees(net) }} />
      {note && <p className="hint">{note}</p>}
    </div>
  );
}

/** What the seller earns by this deal, and where that money is. */
export function SellersShare({ deal: { statement, payout_status, payout_text } }: DealProps): ReactNode {
  if (!statement?.lines.length) return null;
  const needsAccount = payout_status === 'WAITING_FOR_ACCOUNT';
  const tone =
    needsAccount || payout_status === 'FROZEN'
      ? 'caution'
      : payout_status === 'RELEASED'
        ? 'good'
        : 'neutral';
  return (
    <section className="divided stack tight" aria-label="Your share">
      <h3>Your share</h3>
      <StatementLines statement={statement} />
      {payout_text && (
        <Notice tone={tone}>
          {payout_text} {needsAccount && <Link to={PAYOUT_ACCOUNT_PATH}>Add a payout account</Link>}
        </Notice>
      )}
    </section>
  );
}
