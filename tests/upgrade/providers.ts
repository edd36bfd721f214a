// Razorpay, the courier and the model. Like the real ones, they stay up while Underbid is replaced.
import { createServer } from 'node:http';
import { listen } from '../../cli/stack/ports.ts';
import { createSandbox } from '../../sandbox/index.ts';
import { Person } from '../support/client.ts';
import { openTestDatabase } from '../support/database.ts';
import { groqReply, startModelServer } from '../support/model-server.ts';
import { Visitor } from './visitor.ts';

const courier = { email: 'upgrade@example.com', password: 'courier password', webhookToken: 'courier-token' };

/** Takes the open tactic at `place`, and answers no round after `lastRound`. Photos and messages go by the rules. */
export function tactician(place, lastRound = Infinity) {
  return ({ body }) => {
    if (body.response_format.json_schema.name !== 'tactic') return { status: 400, body: {} };
    const { round, openTactics } = JSON.parse(body.messages.at(-1).content);
    if (round > lastRound) return 'hang';
    return groqReply({ tactic: openTactics.at(place).tactic, rationale: 'This keeps us in the running.' });
  };
}

export async function startProviders(siteUrl, keyId = 'rzp_test_upgrade') {
  const keys = { keyId, keySecret: 'key secret', webhookSecret: 'webhook secret' };
  const database = await openTestDatabase();
  const server = createServer();
  const url = `http://127.0.0.1:${await listen(server, '127.0.0.1', 0, 'PORT')}`;
  const sandbox = createSandbox({ db: database.db, keys, courier, pagesUrl: url });
  server.on('request', sandbox.app);
  const stopWebhooks = sandbox.sendWebhooksTo(siteUrl);
  // The release asks for more tokens than the free tier gives, and a refusal would end its rounds at once.
  const model = await startModelServer(tactician(-1), { isFreeTier: false });

  const asMerchant = { authorization: `Basic ${btoa(`${keys.keyId}:${keys.keySecret}`)}` };
  const { token } = await new Visitor(url).does('/v1/external/auth/login', courier);
  return {
    model,
    /** Plays the customer, the bank and the courier's staff. */
    sandbox: new Visitor(url, token),
    settings: {
      RAZORPAY_BASE_URL: url,
      RAZORPAY_KEY_ID: keys.keyId,
      RAZORPAY_KEY_SECRET: keys.keySecret,
      RAZORPAY_WEBHOOK_SECRET: keys.webhookSecret,
      SHIPROCKET_BASE_URL: url,
      SHIPROCKET_EMAIL: courier.email,
      SHIPROCKET_PASSWORD: courier.password,
      SHIPROCKET_WEBHOOK_TOKEN: courier.webhookToken,
      GROQ_BASE_URL: model.url,
      GROQ_API_KEY: 'model key',
    },
    readRazorpay: async (path) => (await new Person(url).get(`/v1/${path}`, asMerchant)).body,
    async setFaults(faults) {
      // The release knows a cancelled airway bill only by its scan.
      const switches = { ...faults, parcels_stand_still: true, cancelled_awb: 'scan' };
      const { status } = await new Person(url).send('PUT', '/sandbox/faults', switches, asMerchant);
      if (status !== 200) throw new Error(`The sandbox answered its switches with ${status}`);
    },
    async stop() {
      await stopWebhooks();
      model.stop();
      server.close().closeAllConnections();
      await database.close();
    },
  };
}
