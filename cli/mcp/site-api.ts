import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import {
  negotiationViewSchema,
  type CreateNegotiation,
  type NegotiationView,
} from '../../shared/negotiation/schemas.ts';
import { itemSearchSchema, type ItemSearch } from '../../shared/shop/schemas.ts';
import { SECOND_MS } from '../../shared/time.ts';
import type { AgentSettings } from './settings.ts';

// Three calls and the wait together stay under the 60 s that MCP clients give a tool by default.
const CALL_TIMEOUT_MS = 10 * SECOND_MS;
const RESULT_WAIT_MS = 20 * SECOND_MS;
const POLL_MS = 250;

const acceptedSchema = z.object({ negotiation_id: z.string() });
const problemSchema = z.object({ detail: z.string() });

/** The four routes that an agent key may call. A failure's message is written for the agent to read. */
export class SiteApi {
  constructor(private readonly settings: AgentSettings) {}

  searchItems(words: string): Promise<ItemSearch> {
    return this.call(itemSearchSchema, `/api/items?q=${encodeURIComponent(words)}`);
  }

  async createNegotiation(request: CreateNegotiation): Promise<string> {
    return (await this.call(acceptedSchema, '/api/negotiations', request)).negotiation_id;
  }

  readNegotiation(id: string): Promise<NegotiationView> {
    return this.call(negotiationViewSchema, `/api/negotiations/${id}`);
  }

  /** Starts the bidding, which is safe to repeat, and waits briefly for it to end. */
  async runNegotiation(id: string, cancelled: AbortSignal): Promise<NegotiationView> {
    await this.call(acceptedSchema, `/api/negotiations/${id}/start`, {});
    const patience = AbortSignal.timeout(RESULT_WAIT_MS);
    for (;;) {
      const view = await this.readNegotiation(id);
      const isBidding = view.status === 'CREATED' || view.status === 'RUNNING';
      if (!isBidding || patience.aborted) return view;
      await sleep(POLL_MS, undefined, { signal: cancelled });
    }
  }

  private async call<Reply>(schema: z.ZodType<Reply>, path: string, body?: object): Promise<Reply> {
    const { UNDERBID_URL: url, UNDERBID_AGENT_KEY: key } = this.settings;
    const timeout = AbortSignal.timeout(CALL_TIMEOUT_MS);
    const giveUp = (): never => {
      const fault = timeout.aborted
        ? `did not answer within ${CALL_TIMEOUT_MS / SECOND_MS} s`
        : 'cannot be reached';
      throw new Error(`Underbid at ${url} ${fault}. Check that it is running, and UNDERBID_URL.`);
    };
    const response = await fetch(url + path, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      redirect: 'manual',
      signal: timeout,
    }).catch(giveUp);
    const reply: unknown = await response.json().catch(() => (timeout.aborted ? giveUp() : null));

    const parsed = schema.safeParse(reply);
    if (response.ok && parsed.success) return parsed.data;
    const detail = problemSchema.safeParse(reply).data?.detail;
    throw new Error(
      detail
        ? `Underbid refused with status ${response.status}: ${detail}`
        : `${url} answered with status ${response.status}, but not as Underbid does. Check UNDERBID_URL.`,
    );
  }
}
