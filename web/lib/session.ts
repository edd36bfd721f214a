import { queryOptions, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { access, get, post } from './api.ts';
import { queryClient } from './query-client.ts';

export interface Session {
  user: {
    id: string;
    name: string;
    email: string;
    emailVerified: boolean;
    isAnonymous: boolean;
    isOperator: boolean;
    suspendedFor: string | null;
  };
}

export function getSession(): Promise<Session | null> {
  return get('/api/auth/get-session');
}

export const sessionQuery = queryOptions({ queryKey: ['session'], queryFn: getSession });

export function rereadSession(): Promise<void> {
  return queryClient.invalidateQueries(sessionQuery);
}

access.addEventListener('refused', () => void rereadSession());

export function useSession(): UseQueryResult<Session | null> {
  return useQuery(sessionQuery);
}

export function useHasAccount(): boolean {
  return useSession().data?.user.isAnonymous === false;
}

/** Call before creating anything. Someone who only looks around gets no account and no cookie. */
export async function ensureSession(): Promise<void> {
  if (await getSession()) return;
  await post('/api/auth/sign-in/anonymous');
  await rereadSession();
}
