import type { IncomingMessage } from 'node:http';
import { fromNodeHeaders } from 'better-auth/node';
import { ipKeyGenerator } from 'express-rate-limit';
import { ownerOfAgentKey } from '../../db/agent-keys.ts';
import { SIGN_IN_FIRST } from '../../shared/account/sign-in.ts';
import { SUSPENSION } from '../../shared/moderation/bars.ts';
import type { ApiContext } from '../context.ts';
import { Problem, unavailable } from '../http/problem.ts';

export interface Caller {
  /** Null with no sign-in at all. */
  userId: string | null;
  isGuest: boolean;
  /** It holds an agent key, and so acts for its owner as a buyer only. */
  isAgent: boolean;
  /** Never through an agent key. */
  isOperator: boolean;
  isSuspended: boolean;
  address: string;
}

/** What limits count by. An IPv6 client holds a whole block of addresses, so the block counts as one. */
export function clientAddress({ trustedProxies }: ApiContext, { headers, socket }: IncomingMessage): string {
  const hops = [...String(headers['x-forwarded-for'] ?? '').split(','), socket.remoteAddress];
  const address = hops.at(-1 - trustedProxies)?.trim() || socket.remoteAddress;
  return ipKeyGenerator((address ?? '').slice(0, 60));
}

export const AGENT_KEY_PREFIX = 'ubk_';

function agentKeyIn({ headers }: IncomingMessage): string | undefined {
  const token = headers.authorization?.replace(/^bearer\s+/i, '');
  return token?.startsWith(AGENT_KEY_PREFIX) ? token : undefined;
}

export function refuseAgents(request: IncomingMessage): void {
  if (agentKeyIn(request) === undefined) return;
  throw new Problem(
    403,
    'An agent key can only search, bargain, and list or decline its purchases. The rest needs a person.',
  );
}

export async function identify(context: ApiContext, request: IncomingMessage): Promise<Caller> {
  const { authorization, cookie } = request.headers;
  const nobody = {
    userId: null,
    isGuest: true,
    isAgent: false,
    isOperator: false,
    isSuspended: false,
    address: clientAddress(context, request),
  };
  const hasToken = /^bearer /i.test(authorization ?? '');
  if (!hasToken && !cookie) return nobody;

  const agentKey = agentKeyIn(request);
  if (agentKey !== undefined) {
    const owner = await ownerOfAgentKey(context.db, agentKey);
    if (owner === undefined) throw new Problem(401, 'That agent key is unknown or has been revoked.');
    if (owner.suspendedFor !== null) throw new Problem(403, "That agent key's account is suspended.");
    return { ...nobody, userId: owner.id, isAgent: true };
  }

  // A token speaks for itself: a bad one must not fall back on a cookie.
  const headers = fromNodeHeaders(hasToken ? { authorization } : { cookie });
  const session = await context.auth.api
    .getSession({ headers, query: { disableRefresh: true } })
    .catch(() => Promise.reject(unavailable('The database')));
  if (session)
    return {
      ...nobody,
      userId: session.user.id,
      isGuest: 'isAnonymous' in session.user && session.user.isAnonymous === true,
      isOperator: 'isOperator' in session.user && session.user.isOperator === true,
      isSuspended: 'suspendedFor' in session.user && typeof session.user.suspendedFor === 'string',
    };
  if (hasToken) throw new Problem(401, 'That token is unknown or has expired.');
  return nobody;
}

const callers = new WeakMap<IncomingMessage, Promise<Caller>>();

/** The guards and the route share one look-up. */
export function callerOf(context: ApiContext, request: IncomingMessage): Promise<Caller> {
  const caller = callers.get(request) ?? identify(context, request);
  callers.set(request, caller);
  return caller;
}

/** Null for a token that is no good, which the route itself will say. */
export function callerIfAny(context: ApiContext, request: IncomingMessage): Promise<Caller | null> {
  return callerOf(context, request).catch((error: unknown) =>
    error instanceof Problem && error.status < 500 ? null : Promise.reject(error),
  );
}

export function refuseSuspended({ isSuspended }: Caller): void {
  if (isSuspended) throw new Problem(403, `Your account is suspended. ${SUSPENSION}`);
}

export function requireUser({ userId }: Caller): string {
  if (userId === null) throw new Problem(401, SIGN_IN_FIRST);
  return userId;
}
