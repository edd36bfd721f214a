import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useHasAccount } from '../lib/session.ts';
import { useAccountPath } from './return-path.ts';

/** For a page that may be empty only because its visitor is not signed in. */
export function SignInHint(): ReactNode {
  const path = useAccountPath('sign-in');
  if (useHasAccount()) return null;
  return (
    <>
      If you have an account, <Link to={path}>sign in</Link> to see what is yours.
    </>
  );
}
