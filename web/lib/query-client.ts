import { QueryClient, type Query } from '@tanstack/react-query';
import { isTemporary } from './api.ts';

const MAX_RETRIES = 3;

/** A query's `meta`, when a socket keeps it current: one of its own, or the shell's for all that is the visitor's. */
export const LIVE = { isLive: true };
export const OWN = { isLive: true, isOwn: true };

/** Reads retry this way by default. A write opts in. */
export function retryIfTemporary(failures: number, error: Error): boolean {
  return failures < MAX_RETRIES && isTemporary(error);
}

/** Fetches again whatever the page shows from this API path. */
export function refresh(path: string): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [path] });
}

export async function refreshAll(mark: keyof typeof OWN): Promise<void> {
  const predicate = ({ meta }: Query): boolean => meta?.[mark] === true;
  // A first fetch that is still on its way would otherwise stand in for the new one.
  await queryClient.cancelQueries({ predicate });
  await queryClient.invalidateQueries({ predicate });
}

// The browser's offline flag says nothing about a server on the same computer, so requests are always tried.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: retryIfTemporary, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});
