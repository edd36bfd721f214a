import { useEffect, type ReactNode } from 'react';
import { queryClient, refreshAll } from '../lib/query-client.ts';
import { rereadSession, useSession } from '../lib/session.ts';
import { useIsInterrupted } from '../lib/socket.ts';
import { forgetStored, readStored, writeStored } from '../lib/stored.ts';
import { useChanges } from '../lib/use-live-view.ts';
import { Notice } from '../ui/notice.tsx';

const POLL_WHILE_INTERRUPTED_MS = 5_000;

/** Keeps every list of the visitor's own current, and says so when any socket has dropped. */
export function LiveUpdates(): ReactNode {
  const { data: session } = useSession();
  useChanges(session ? `/ws/desk/${session.user.id}` : null, async () => {
    // The news may be that the account is restored.
    if (session?.user.suspendedFor) void rereadSession();
    await refreshAll('isOwn');
  });

  // Once signed out from elsewhere, the tab forgets what it read and what was typed, and asks again as whoever is there.
  useEffect(() => {
    if (session === undefined) return;
    const last = readStored('sessionStorage', 'visitor');
    const hasSignedUp = last?.kind === 'guest' && session?.user.isAnonymous === false;
    if (last && last.id !== session?.user.id && !hasSignedUp) {
      forgetStored('sessionStorage', '');
      void queryClient.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'session' });
    }
    const kind = session?.user.isAnonymous ? 'guest' : 'member';
    writeStored('sessionStorage', 'visitor', session && { id: session.user.id, kind });
  }, [session]);

  // Some networks let no socket through, and a deal must still go on there.
  const isInterrupted = useIsInterrupted();
  useEffect(() => {
    if (!isInterrupted) return undefined;
    const timer = setInterval(() => {
      void refreshAll('isLive');
      // The sockets also close when this device is signed out from another.
      void rereadSession();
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
