import { z } from 'zod';
import { refusal, type Site } from '../../api/mcp/site.ts';
import { SECOND_MS } from '../../shared/time.ts';
import type { AgentSettings } from './settings.ts';

const CALL_TIMEOUT_MS = 10 * SECOND_MS;

const problemSchema = z.object({ detail: z.string() });

export function remoteSite({ UNDERBID_URL: url, UNDERBID_AGENT_KEY: key }: AgentSettings): Site {
  return async (schema, route, { id = '', body = {}, query } = {}) => {
    const [method, path = ''] = route.replace(':id', encodeURIComponent(id)).split(' ');
    const timeout = AbortSignal.timeout(CALL_TIMEOUT_MS);
    const giveUp = (): never => {
      const fault = timeout.aborted
        ? `did not answer within ${CALL_TIMEOUT_MS / SECOND_MS} s`
        : 'cannot be reached';
      throw new Error(`Underbid at ${url} ${fault}. Check that it is running, and UNDERBID_URL.`);
    };
    const response = await fetch(`${url}${path}?${new URLSearchParams(query).toString()}`, {
      ...(method === 'post' && { method: 'POST', body: JSON.stringify(body) }),
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      redirect: 'manual',
      signal: timeout,
    }).catch(giveUp);
    const reply: unknown = await response.json().catch(() => (timeout.aborted ? giveUp() : null));

    const parsed = schema.safeParse(reply);
    if (response.ok && parsed.success) return parsed.data;
    const detail = problemSchema.safeParse(reply).data?.detail;
    if (detail) throw refusal(response.status, detail);
    throw new Error(
      `${url} answered with status ${response.status}, but not as Underbid does. Check UNDERBID_URL.`,
    );
  };
}
