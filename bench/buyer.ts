import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { WebSocket } from 'ws';

const LAPTOP = {
  product: 'Laptop',
  reference_price: 50_000,
  budget: 60_000,
  max_delivery_days: 5,
  price_weight: 6,
  delivery_weight: 2,
  warranty_weight: 2,
};

// The load shares its cores with what it measures, so it uses Node's lightest client.
const agent = new Agent({ keepAlive: true });

/** Uses the public API and nothing else. Any reply but a success stops the benchmark. */
export class Buyer {
  constructor(
    private readonly url: string,
    private readonly headers: Record<string, string> = {},
  ) {}

  async asGuest(): Promise<Buyer> {
    const { token } = await this.send<{ token: string }>('POST', '/api/auth/sign-in/anonymous');
    return new Buyer(this.url, { authorization: `Bearer ${token}` });
  }

  send<Reply = unknown>(method: string, path: string, body?: object): Promise<Reply> {
    return new Promise((resolve, reject) => {
      request(this.url + path, { method, agent, headers: this.headers }, (response) => {
        if ((response.statusCode ?? 500) < 300) resolve(json(response) as Promise<Reply>);
        else reject(new Error(`${method} ${path} answered ${response.statusCode}`));
      })
        .on('error', reject)
        .end(body && JSON.stringify(body));
    });
  }

  async create(): Promise<string> {
    const request = { ...LAPTOP, randomize_sellers: true };
    return (await this.send<{ negotiation_id: string }>('POST', '/api/negotiations', request)).negotiation_id;
  }

  listen(id: string, afterSeq = 0): WebSocket {
    return new WebSocket(`${this.url.replace('http', 'ws')}/ws/negotiations/${id}?after=${afterSeq}`, {
      headers: this.headers,
    });
  }

  /** Starts a negotiation and returns once its socket has brought the deal. */
  async decide(id: string): Promise<string> {
    const socket = this.listen(id);
    await Promise.all([hear(socket, 'DEAL_FOUND'), this.send('POST', `/api/negotiations/${id}/start`)]);
    socket.terminate();
    return id;
  }

  async auction(): Promise<string> {
    return this.decide(await this.create());
  }
}

export function hear(socket: WebSocket, eventType: string): Promise<{ at: string }> {
  return new Promise((resolve, reject) => {
    socket.on('error', reject).on('message', (frame: Buffer) => {
      if (frame.includes(`"${eventType}"`)) resolve(JSON.parse(frame.toString()) as { at: string });
    });
  });
}
