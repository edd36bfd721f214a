import { get, post } from './api.ts';

export interface Session {
  user: { id: string; name: string; email: string; isAnonymous: boolean };
}

export function getSession(): Promise<Session | null> {
  return get('/api/auth/get-session');
}

/** Call before creating anything. Someone who only looks around gets no account and no cookie. */
export async function ensureSession(): Promise<void> {
  if (!(await getSession())) await post('/api/auth/sign-in/anonymous');
}
