import type { ReactNode } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router';
import { useHasAccount, useSession } from '../lib/session.ts';
import { useSite } from '../lib/site.ts';
import { LoadedPage } from '../ui/loaded.tsx';
import { Notice } from '../ui/notice.tsx';
import { Panel } from '../ui/panel.tsx';
import { PageTitle } from '../ui/states.tsx';
import { AccountForm } from './account-form.tsx';
import { AgentKeys } from './agent-keys.tsx';
import { pathOnThisSite } from './return-path.ts';
import { SignedIn } from './signed-in.tsx';
import { YourData } from './your-data.tsx';

/** By what the address says has just happened. */
const NEWS = new Map([
  ['verified', 'Your email is confirmed.'],
  ['changed', 'Your email is changed. Sign in with the new one from now on.'],
  ['reset', 'Your password is set.'],
  ['deleted', 'Your account is deleted.'],
  ['dead', 'That link has been used or has expired. If you still need one, sign in and ask again.'],
]);

/** Whoever reads this news has an account already. */
const OF_AN_ACCOUNT = ['verified', 'changed', 'dead'];

export function AccountPage(): ReactNode {
  const [query] = useSearchParams();
  const sessionQuery = useSession();
  const next = pathOnThisSite(query.get('next'));
  const done = query.get('done') ?? '';
  if (useHasAccount() && next) return <Navigate to={next} replace />;
  return (
    <LoadedPage query={sessionQuery}>
      {(session) => (
        <div className="slim stack loose">
          <PageTitle>Your account</PageTitle>
          <h1>Your account</h1>
          {NEWS.has(done) && <Notice tone={done === 'dead' ? 'caution' : 'good'}>{NEWS.get(done)}</Notice>}
          {session && !session.user.isAnonymous ? (
            <SignedIn user={session.user} />
          ) : (
            <NoAccount
              isGuest={session !== null}
              isSigningIn={query.get('form') === 'sign-in' || OF_AN_ACCOUNT.includes(done)}
            />
          )}
          {session?.user.isOperator && (
            <Link to="/operator" className="button primary">
              Open the operator's console
            </Link>
          )}
          {session && (
            <p className="card small">
              As a seller: <Link to="/earnings">your earnings</Link>, and the{' '}
              <Link to="/payout-account">bank account</Link> that they are paid into.
            </p>
          )}
          <AgentKeys />
          {session && <YourData user={session.user} />}
        </div>
      )}
    </LoadedPage>
  );
}

/** A guest is offered no way to sign out, since nothing would lead back to their deals. */
function NoAccount({ isGuest, isSigningIn }: { isGuest: boolean; isSigningIn: boolean }): ReactNode {
  const { data: site } = useSite();
  return (
    <Panel name="Sign-in" headline={isGuest ? 'You are a guest' : 'Sign up or sign in'}>
      <p className="muted small">
        {isGuest
          ? 'This browser remembers you for a year, unless its cookies are cleared. Add an email and a password to get back from any device. You keep everything, even in mid-deal.'
          : 'You can buy and sell without an account. With one, your items and deals follow you to any device.'}
        {site?.has_mail && ' What reaches your inbox is also sent to your email.'}
      </p>
      <AccountForm isSigningIn={isSigningIn} />
    </Panel>
  );
}
