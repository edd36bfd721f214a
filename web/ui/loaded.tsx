import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { hasStatus } from '../lib/api.ts';
import { GonePage, NotFoundPage } from '../shell/error-pages.tsx';
import { Button } from './button.tsx';
import { ErrorNotice, Notice } from './notice.tsx';
import { LoadFailed, Loading } from './states.tsx';

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

/** A page's absent, failed and loading states. */
export function LoadedPage<Data>({
  query: { data, error, refetch },
  children,
}: LoadedProps<Data>): ReactNode {
  if (hasStatus(error, 401, 404)) return <NotFoundPage />;
  if (error && hasStatus(error, 410)) return <GonePage reason={error.message} />;
  if (data !== undefined) return children(data);
  return error ? <LoadFailed error={error} onRetry={refetch} /> : <Loading />;
}

/** The same for one part of a page. */
export function LoadedPart<Data>({
  query: { data, error, refetch },
  children,
}: LoadedProps<Data>): ReactNode {
  if (data !== undefined) return children(data);
  if (!error) return <Notice>Loading…</Notice>;
  return (
    <Notice tone="bad">
      {error.message}{' '}
      <Button variant="quiet" onClick={() => refetch()}>
        Try again
      </Button>
    </Notice>
  );
}

export function OlderPages({ list }: { list: UseInfiniteQueryResult }): ReactNode {
  return (
    <>
      <ErrorNotice error={list.error} />
      {list.hasNextPage && (
        <Button isBusy={list.isFetchingNextPage} onClick={() => void list.fetchNextPage()}>
          Show older ones
        </Button>
      )}
    </>
  );
}
