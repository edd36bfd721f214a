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

let lastChange: Promise<unknown> | undefined;

/** For a call that ends this browser's session and answers with another. */
export function replaceSession(
  route: 'sign-up/email' | 'sign-in/email' | 'change-password',
  values: object,
): Promise<unknown> {
  lastChange = post(`/api/auth/${route}`, values);
  return lastChange;
}

export async function getSession(): Promise<Session | null> {
  const read = (): Promise<Session | null> => get('/api/auth/get-session');
  const session = await read();
  // The old cookie stops working before the new one arrives, and that is no sign-out.
  return session || !lastChange ? session : lastChange.then(read, read);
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
