import { randomUUID } from 'node:crypto';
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
  expires_at: z.string().nullish(),
  status: z.string().optional(),
});

export const tokenSchema = z.object({ token: z.string() });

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

export interface Clients {
  site: Client;
  /** The sandbox, with Razorpay's keys. */
  sandbox: Client;
  /** The same sandbox, with Shiprocket's token. */
  courier: Client;
  /** The site, as its operator. */
  operator: Client;
}

export function refusalOf(method: string, path: string, { status, body }: Reply): Error {
  return new Error(`${method} ${path} answered ${status}: ${JSON.stringify(body)}`);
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

  /** Every try of a POST carries the same key, which makes any request to the site safe to repeat. */
  async send(method: string, path: string, body?: object): Promise<Reply> {
    const key = randomUUID();
    for (; ; await sleep(RETRY_AFTER_MS)) {
      const reply = await this.#sendOnce(method, path, body, key);
      if (reply) return reply;
    }
  }

  /** Null when it is unknown whether the request took effect. */
  async #sendOnce(
    method: string,
    path: string,
    body: object | undefined,
    key: string,
  ): Promise<Reply | null> {
    const isForm = body instanceof FormData;
    const reply = await fetch(this.#nextUrl() + path, {
      method,
      signal: AbortSignal.timeout(REPLY_WITHIN_MS),
      headers: {
        ...this.headers,
        ...(method === 'POST' && { 'idempotency-key': key }),
        ...(!isForm && { 'content-type': 'application/json' }),
      },
      body: isForm ? body : JSON.stringify(body),
    })
      .then(async (response) => ({ status: response.status, text: await response.text() }))
      .catch(() => null);
    if (!reply || this.target.passingStatuses.includes(reply.status)) return null;
    if (reply.status >= 500) throw new Error(`${method} ${path} answered ${reply.status}`);
    return { status: reply.status, body: JSON.parse(reply.text) };
  }

  /** For the sandbox, which ignores keys. Any try may have taken effect, so it looks before the next. */
  async postUnless(isDone: () => Promise<boolean>, path: string, body?: object): Promise<void> {
    for (const key = randomUUID(); ; await sleep(RETRY_AFTER_MS)) {
      const reply = await this.#sendOnce('POST', path, body, key);
      if ((reply && reply.status < 300) || (await isDone())) return;
      if (reply) throw refusalOf('POST', path, reply);
    }
  }

  /** For a step that may come too late or lose a race. Says whether it was taken. */
  async attempt(path: string, body?: object): Promise<boolean> {
    const reply = await this.send('POST', path, body);
    if (reply.status >= 300 && reply.status !== 409) throw refusalOf('POST', path, reply);
    return reply.status < 300;
  }

  async asGuest(): Promise<Client> {
    const { token } = await this.ask(tokenSchema, 'POST', '/api/auth/sign-in/anonymous');
    return this.as(`Bearer ${token}`);
  }

  /** A sign-up that a crash cut short has taken its address, so the next try has another. */
  async signedUp(password: string = randomUUID()): Promise<{ client: Client; email: string }> {
    const [path, email] = ['/api/auth/sign-up/email', `${randomUUID()}@example.com`];
    const reply = await this.send('POST', path, { email, password });
    if (JSON.stringify(reply.body).includes('has an account already')) return this.signedUp(password);
    if (reply.status >= 300) throw refusalOf('POST', path, reply);
    return { client: this.as(`Bearer ${tokenSchema.parse(reply.body).token}`), email };
  }

  /** For a request that has to succeed. */
  async ask<Body>(schema: z.ZodType<Body>, method: string, path: string, body?: object): Promise<Body> {
    const reply = await this.send(method, path, body);
    if (reply.status < 300) return schema.parse(reply.body);
    throw refusalOf(method, path, reply);
  }

  /** Adds a stream's next events to `heard`, across dropped sockets, until it holds an awaited one. */
  async listenUntil(
    path: string,
    heard: StreamEvent[],
    isAwaited: (event: StreamEvent) => boolean,
  ): Promise<void> {
    const hasHeard = (): boolean => heard.some(isAwaited);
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
