import { useEffect, type ReactNode } from 'react';
import { queryClient, refreshAll } from '../lib/query-client.ts';
import { sessionQuery, useSession } from '../lib/session.ts';
import { useIsInterrupted } from '../lib/socket.ts';
import { useChanges } from '../lib/use-live-view.ts';
import { Notice } from '../ui/notice.tsx';

const POLL_WHILE_INTERRUPTED_MS = 5_000;

/** Keeps every list of the visitor's own current, and says so when any socket has dropped. */
export function LiveUpdates(): ReactNode {
  const { data: session } = useSession();
  useChanges(session ? `/ws/desk/${session.user.id}` : null, () => refreshAll('isOwn'));

  // Some networks let no socket through, and a deal must still go on there.
  const isInterrupted = useIsInterrupted();
  useEffect(() => {
    if (!isInterrupted) return undefined;
    const timer = setInterval(() => {
      void refreshAll('isLive');
      // The sockets also close when this device is signed out from another.
      void queryClient.invalidateQueries(sessionQuery);
    }, POLL_WHILE_INTERRUPTED_MS);
    return () => clearInterval(timer);
  }, [isInterrupted]);

  return (
    isInterrupted && (
      <div className="reconnecting">
        <Notice tone="caution" title="Reconnecting.">
          Nothing is lost, and this page will catch up by itself.
        </Notice>
      </div>
    )
  );
}
