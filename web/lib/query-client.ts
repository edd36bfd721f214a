import { QueryClient } from '@tanstack/react-query';
import { isTemporary } from './api.ts';

const MAX_RETRIES = 3;

/** Reads retry this way by default. A write opts in, and only when repeating it is safe. */
export function retryIfTemporary(failures: number, error: Error): boolean {
  return failures < MAX_RETRIES && isTemporary(error);
}

/** Fetches again whatever the page shows from this API path. */
export function refresh(path: string): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [path] });
}

// The browser's offline flag says nothing about a server on the same computer, so requests are always tried.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: retryIfTemporary, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});
