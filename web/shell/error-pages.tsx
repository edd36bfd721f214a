import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { SignInHint } from '../account/sign-in-hint.tsx';
import { PageMessage } from '../ui/states.tsx';

export function NotFoundPage(): ReactNode {
  return (
    <PageMessage
      title="Nothing at this address"
      action={
        <Link to="/" className="button primary">
          Go to the start
        </Link>
      }
    >
      The link may be mistyped, or it may belong to someone else. <SignInHint />
    </PageMessage>
  );
}

export function GonePage({ reason }: { reason: string }): ReactNode {
  return (
    <PageMessage
      title="No longer here"
      action={
        <Link to="/?kind=used" className="button primary">
          See what is on sale
        </Link>
      }
    >
      {reason}
    </PageMessage>
  );
}

export function CrashPage(): ReactNode {
  return (
    <PageMessage
      title="This page did not load"
      action={
        <button type="button" className="button primary" onClick={() => location.reload()}>
          Reload
        </button>
      }
    >
      Your deals are kept on the server, so reloading loses nothing.
    </PageMessage>
  );
}
