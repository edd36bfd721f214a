import { afterAll, beforeAll, expect, test } from 'vitest';
import { secrets } from '../../db/schema/system.ts';
import { drawSellers } from '../../shared/market/simulated-sellers.ts';
import { Person } from '../support/client.ts';
import { historyText } from '../support/history.ts';
import { anyOpenTactic, startModelServer } from '../support/model-server.ts';
import { startSite } from '../support/site.ts';

const GROQ_API_KEY = 'gsk_not_for_anyone';
let site, groq;
beforeAll(async () => {
  groq = await startModelServer(anyOpenTactic);
  site = await startSite({ GROQ_API_KEY, GROQ_BASE_URL: groq.url });
});
afterAll(async () => {
  await site.stop();
  groq.stop();
});

/** Every number in the texts, read both as rupees and as paise. */
function amountsIn(texts) {
  const numbers = (texts.join(' ').match(/(?<![\w-])\d[\d,]*(\.\d+)?(?![\w-])/g) ?? []).map((each) =>
    Number(each.replaceAll(',', '')),
  );
  return new Set(numbers.flatMap((number) => [number, Math.round(number * 100)]));
}

test('no reply, frame or prompt holds a floor, a cost or a secret, and no prompt holds the budget', async () => {
  const buyer = await Person.guest(site.url);
  const request = {
    seed: 'secrecy',
    reference_price: 51_234,
    budget: '58765.43',
    product: 'Laptop, my limit is 58765.43',
  };
  const { id, path, orderId, view } = await buyer.authorizeDeal(request);
  const socket = await buyer.listen(path.replace('/api', '/ws'));
  await buyer.post(`${path}/payment/verify`, await buyer.pay(orderId));
  await Promise.all(
    [path, '/api/negotiations', '/api/site', '/api/auth/get-session'].map((each) => buyer.get(each)),
  );
  await expect.poll(socket.types).toContain('PAYMENT_VERIFIED');
  socket.close();

  const prompts = groq.requests.map(({ body }) => body.messages.map((message) => message.content).join(' '));
  const shown = amountsIn([...buyer.seen, ...prompts]);
  expect(prompts.length).toBeGreaterThan(5);
  expect(shown).toContain(Math.round(Number(view.final_price) * 100));

  const sellers = drawSellers(request.seed, request.reference_price * 100);
  const options = sellers.flatMap((seller) => [...seller.deliveryOptions, ...seller.addons]);
  const privateAmounts = [
    ...sellers.map((seller) => seller.floorPaise),
    ...[...sellers, ...options].map((each) => each.costPaise),
  ];
  expect(privateAmounts.filter((amount) => amount > 0 && shown.has(amount))).toEqual([]);
  expect(amountsIn(prompts)).not.toContain(58_765_43);
  expect([...buyer.seen, ...prompts].join(' ')).not.toMatch(/floor|costPaise|"cost/i);

  const history = await historyText(site, id);
  expect(history).toContain(orderId);
  const everything = [...buyer.seen, ...prompts, history].join(' ');
  const providerSecrets = [
    GROQ_API_KEY,
    ...(await site.db.select().from(secrets)).map((secret) => secret.value),
  ];
  expect(providerSecrets.filter((secret) => everything.includes(secret))).toEqual([]);
});
