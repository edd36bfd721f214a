import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { HEADLINES, PAYOUT_ACCOUNT_PATH, stepFor } from '../../shared/payout-account/words.ts';
import { LoadedPart } from '../ui/loaded.tsx';
import { Panel } from '../ui/panel.tsx';
import { usePayoutAccount } from './use-payout-account.ts';

/** How the seller's payout account stands, or the request for one. */
export function AccountStanding(): ReactNode {
  return (
    <LoadedPart query={usePayoutAccount()}>
      {({ status, text }) => {
        const step = status === 'NONE' ? 'Add a payout account' : stepFor(status) && 'Correct the details';
        return (
          <Panel name="Payout account" headline={HEADLINES[status]} needsYou={step !== null}>
            <p className="small">{text}</p>
            <p>
              <Link className={step ? 'button primary' : 'small'} to={PAYOUT_ACCOUNT_PATH}>
                {step ?? 'See your payout account'}
              </Link>
            </p>
          </Panel>
        );
      }}
    </LoadedPart>
  );
}
