import type { ReactNode } from 'react';
import { useSession } from '../lib/session.ts';
import { useRefreshOnChange } from '../lib/use-live-view.ts';
import { DESK_PATH, useDesk } from './use-desk.ts';

export function InboxCount(): ReactNode {
  const { data: session } = useSession();
  const desk = useDesk().data?.[0];
  const isSeller = session && desk && desk.listings.length > 0;
  useRefreshOnChange(DESK_PATH, isSeller ? `/ws/desk/${session.user.id}` : null);
  const count = desk?.inbox.length ?? 0;
  return (
    count > 0 && (
      <span className="count">
        {count}
        <span className="unseen"> in your inbox</span>
      </span>
    )
  );
}
