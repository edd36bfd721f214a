import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router';
import { post } from '../lib/api.ts';
import { useHasAccount, useSession } from '../lib/session.ts';
import { useSite } from '../lib/site.ts';
import { forgetAllUnsaved } from '../sell/unsaved-edits.ts';
import { Button } from '../ui/button.tsx';
import { LoadedPage } from '../ui/loaded.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Panel } from '../ui/panel.tsx';
import { PageTitle } from '../ui/states.tsx';
import { AccountForm } from './account-form.tsx';
import { AgentKeys } from './agent-keys.tsx';
import { pathOnThisSite } from './return-path.ts';

export function AccountPage(): ReactNode {
  const [query] = useSearchParams();
  const sessionQuery = useSession();
  const next = pathOnThisSite(query.get('next'));
  if (useHasAccount() && next) return <Navigate to={next} replace />;
  return (
    <LoadedPage query={sessionQuery}>
      {(session) => (
        <div className="slim stack loose">
          <PageTitle>Your account</PageTitle>
          <h1>Your account</h1>
          {session && !session.user.isAnonymous ? (
            <SignedIn email={session.user.email} />
          ) : (
            <NoAccount isGuest={session !== null} isSigningIn={query.get('form') === 'sign-in'} />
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

function SignedIn({ email }: { email: string }): ReactNode {
  const { data: site } = useSite();
  const signOut = useMutation({
    mutationFn: () => post('/api/auth/sign-out'),
    // A full load, so that nothing of this account stays in memory or in a draft.
    onSuccess: () => {
      sessionStorage.clear();
      forgetAllUnsaved();
      location.reload();
    },
  });
  return (
    <Panel name="Sign-in" headline="You are signed in">
      <p>
        <strong>{email}</strong>
      </p>
      <p className="muted small">
        Your items, chats and deals are kept with this account.{' '}
        {site?.has_mail
          ? 'What reaches your inbox is also sent to this address.'
          : 'This site sends no email, so look in your inbox for anything that needs you.'}
      </p>
      <ErrorNotice error={signOut.error} />
      <div className="actions">
        <Button isBusy={signOut.isPending} onClick={() => signOut.mutate()}>
          Sign out
        </Button>
      </div>
    </Panel>
  );
}
