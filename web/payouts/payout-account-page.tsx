import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { PayoutAccount } from '../../shared/payout-account/schemas.ts';
import { LOCKED } from '../../shared/payout-account/standing.ts';
import { HEADLINES, stepFor } from '../../shared/payout-account/words.ts';
import { AccountForm } from '../account/account-form.tsx';
import { useHasAccount, useSession } from '../lib/session.ts';
import { useSite } from '../lib/site.ts';
import { Facts } from '../ui/facts.tsx';
import { LoadedPage, LoadedPart } from '../ui/loaded.tsx';
import { Notice } from '../ui/notice.tsx';
import { Panel } from '../ui/panel.tsx';
import { PageTitle } from '../ui/states.tsx';
import { Unfold } from '../ui/unfold.tsx';
import { BUSINESS_NAMES, PayoutAccountForm } from './payout-account-form.tsx';
import { usePayoutAccount } from './use-payout-account.ts';

export function PayoutAccountPage(): ReactNode {
  const hasAccount = useHasAccount();
  return (
    <LoadedPage query={useSession()}>
      {() => (
        <div className="slim stack loose">
          <PageTitle>Your payout account</PageTitle>
          <h1>Your payout account</h1>
          {hasAccount ? (
            <OwnAccount />
          ) : (
            <Panel name="Sign-in" headline="Sign up first">
              <p className="muted small">
                Being paid needs an email and a password, which guard your bank details. You keep your items
                and deals, and what you have earned waits for you.
              </p>
              <AccountForm />
            </Panel>
          )}
        </div>
      )}
    </LoadedPage>
  );
}

function OwnAccount(): ReactNode {
  const isSandbox = useSite().data?.payments === 'sandbox';
  return (
    <>
      {isSandbox && (
        <Notice tone="caution" title="Test mode.">
          No money moves here, so make the details up: PAN ABCPE1234F and IFSC HDFC0000317 will do.
        </Notice>
      )}
      <LoadedPart query={usePayoutAccount()}>{(account) => <Standing account={account} />}</LoadedPart>
      <p className="small">
        <Link to="/earnings">See your earnings</Link>
      </p>
    </>
  );
}

function Standing({ account: { status, text, details } }: { account: PayoutAccount }): ReactNode {
  const needsYou = status === 'NONE' || stepFor(status) !== null;
  return (
    <Panel name="Payout account" headline={HEADLINES[status]} needsYou={needsYou}>
      <p className="small">{text}</p>
      {details && (
        <Facts
          facts={{
            Name: details.legal_name,
            'Paid as': BUSINESS_NAMES[details.business_type],
            PAN: `Ending ${details.pan_last_four}`,
            Account: `Ending ${details.account_last_four}`,
            IFSC: details.ifsc,
          }}
        />
      )}
      {needsYou ? (
        <PayoutAccountForm earlier={details} />
      ) : (
        !LOCKED.includes(status) && (
          <Unfold label="Change the account">
            {(close) => <PayoutAccountForm earlier={details} onSent={close} />}
          </Unfold>
        )
      )}
    </Panel>
  );
}
