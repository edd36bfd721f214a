import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { z } from 'zod';

const RETRY_AFTER_MS = 300;
const REPLY_WITHIN_MS = 20_000;

const eventSchema = z.looseObject({
  seq: z.int(),
  event_type: z.string(),
  at: z.string(),
  expires_at: z.string().optional(),
});

export type StreamEvent = z.infer<typeof eventSchema>;

export interface Reply {
  status: number;
  body: unknown;
}

export interface Target {
  /** Each attempt goes to the next one, as behind a load balancer. */
  urls: string[];
  /** The statuses with which it says "try again". */
  passingStatuses: number[];
}

/** Speaks to the site or the sandbox, and keeps trying through outages. */
export class Client {
  #attempts = 0;

  constructor(
    private readonly target: Target,
    private readonly headers: Record<string, string> = {},
  ) {}

  as(authorization: string): Client {
    return new Client(this.target, { authorization });
  }

  async send(method: string, path: string, body?: object): Promise<Reply> {
    for (; ; await sleep(RETRY_AFTER_MS)) {
      const signal = AbortSignal.timeout(REPLY_WITHIN_MS);
      const reply = await fetch(this.#nextUrl() + path, {
        method,
        signal,
        headers: { ...this.headers, 'content-type': 'application/json' },
        body: JSON.stringify(body),
      })
        .then(async (response) => ({ status: response.status, text: await response.text() }))
        .catch(() => null);
      if (!reply || this.target.passingStatuses.includes(reply.status)) continue;
      if (reply.status >= 500) throw new Error(`${method} ${path} answered ${reply.status}`);
      return { status: reply.status, body: JSON.parse(reply.text) };
    }
  }

  /** For a request that has to succeed. */
  async ask<Body>(schema: z.ZodType<Body>, method: string, path: string, body?: object): Promise<Body> {
    const reply = await this.send(method, path, body);
    if (reply.status < 300) return schema.parse(reply.body);
    throw new Error(`${method} ${path} answered ${reply.status}: ${JSON.stringify(reply.body)}`);
  }

  /** Adds a stream's next events to `heard`, across dropped sockets, until it holds one of `types`. */
  async listenUntil(path: string, heard: StreamEvent[], types: string[]): Promise<void> {
    const hasHeard = (): boolean => heard.some((event) => types.includes(event.event_type));
    while (!hasHeard()) {
      await this.#listen(`${path}?after=${heard.at(-1)?.seq ?? 0}`, (event, socket) => {
        heard.push(event);
        if (hasHeard()) socket.close();
      });
      if (!hasHeard()) await sleep(RETRY_AFTER_MS);
    }
  }

  /** All of a stream's stored events. They are sent in one burst, so the answer to a ping marks its end. */
  async replay(path: string): Promise<StreamEvent[]> {
    const events: StreamEvent[] = [];
    await this.#listen(path, (event, socket) => {
      if (events.push(event) === 1) socket.once('pong', () => socket.close()).ping();
    });
    return events;
  }

  /** Returns when the socket has closed, for whatever reason, or has been open for long enough. */
  async #listen(path: string, onEvent: (event: StreamEvent, socket: WebSocket) => void): Promise<void> {
    const socket = new WebSocket(this.#nextUrl().replace('http', 'ws') + path, { headers: this.headers });
    socket.on('message', (frame: Buffer) => onEvent(eventSchema.parse(JSON.parse(frame.toString())), socket));
    const timer = setTimeout(() => socket.terminate(), REPLY_WITHIN_MS);
    await once(socket, 'close').catch(() => {});
    clearTimeout(timer);
  }

  #nextUrl(): string {
    return this.target.urls[this.#attempts++ % this.target.urls.length] ?? '';
  }
}
