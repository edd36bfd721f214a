import { Agent, request } from 'node:http';
import { json, text } from 'node:stream/consumers';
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
// It drops an idle connection before the server does, or a request could be sent on one that is closing.
const agent = new Agent({ keepAlive: true, timeout: 2_000 });

/** Uses the public API and nothing else. Any reply but a success stops the benchmark. */
export class Buyer {
  constructor(
    private readonly url: string,
    private readonly headers: Record<string, string> = {},
  ) {}

  async asGuest(): Promise<Buyer> {
    const { token } = await this.send<{ token: string }>('POST', '/api/auth/sign-in/anonymous');
    return new Buyer(this.url, { ...this.headers, authorization: `Bearer ${token}` });
  }

  async openShop(number: number): Promise<{ owner: Buyer; shopId: string }> {
    const account = { email: `shop-${number}@example.com`, password: 'for the benchmark' };
    const { token } = await this.send<{ token: string }>('POST', '/api/auth/sign-up/email', account);
    const terms = { name: `Shop ${number}`, max_drop_percent: 10, delivery_options: [{ days: 3, cost: 0 }] };
    const owner = new Buyer(this.url, { authorization: `Bearer ${token}` });
    return { owner, shopId: (await owner.send<{ shop_id: string }>('PUT', '/api/shop', terms)).shop_id };
  }

  send<Reply = unknown>(method: string, path: string, body?: object): Promise<Reply> {
    return new Promise((resolve, reject) => {
      request(this.url + path, { method, agent, headers: this.headers }, (response) => {
        if ((response.statusCode ?? 500) < 300) resolve(json(response) as Promise<Reply>);
        else
          void text(response).then(
            (problem) => reject(new Error(`${method} ${path} answered ${problem}`)),
            reject,
          );
      })
        .on('error', reject)
        .end(body && JSON.stringify(body));
    });
  }

  async upload<Reply = unknown>(path: string, field: string, file: Blob): Promise<Reply> {
    const body = new FormData();
    body.set(field, file, 'file');
    const response = await fetch(this.url + path, { method: 'POST', headers: this.headers, body });
    if (!response.ok) throw new Error(`POST ${path} answered ${await response.text()}`);
    return (await response.json()) as Reply;
  }

  async create(wanted: object = { randomize_sellers: true }): Promise<string> {
    const request = { ...LAPTOP, ...wanted };
    return (await this.send<{ negotiation_id: string }>('POST', '/api/negotiations', request)).negotiation_id;
  }

  listen(id: string, afterSeq = 0, kind = 'negotiations'): WebSocket {
    return new WebSocket(`${this.url.replace('http', 'ws')}/ws/${kind}/${id}?after=${afterSeq}`, {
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

  /** Authorizes, and returns the order's id. A busy site answers 202 first, and is asked again. */
  async order(id: string, body?: object): Promise<string> {
    const reply = await this.send<{ order_id?: string }>(
      'POST',
      `/api/negotiations/${id}/payment/order`,
      body,
    );
    return reply.order_id ?? this.order(id, body);
  }

  /** At the sandbox. It returns what Checkout would. */
  pay(orderId: string): Promise<object> {
    return this.send('POST', `/sandbox/razorpay/orders/${orderId}/pay`);
  }
}

export function hear(socket: WebSocket, eventType: string): Promise<{ at: string }> {
  return new Promise((resolve, reject) => {
    socket.on('error', reject).on('message', (frame: Buffer) => {
      if (frame.includes(`"${eventType}"`)) resolve(JSON.parse(frame.toString()) as { at: string });
    });
  });
}
