import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useSession } from '../lib/session.ts';
import { useSite } from '../lib/site.ts';
import { useAccountPath } from './return-path.ts';

export function GuestReminder(): ReactNode {
  const { data: session } = useSession();
  const { data: site } = useSite();
  const accountPath = useAccountPath('sign-up');
  if (!session?.user.isAnonymous) return null;
  return (
    <p className="hint">
      You are a guest, so only this browser can open this.{' '}
      <Link to={accountPath}>Add an email and a password</Link> to keep it on any device
      {site?.has_mail && ', and to hear by email when you are needed'}.
    </p>
  );
}
