import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { z } from 'zod';
import { UserError } from '../../shared/user-error.ts';
import { buildIfStale } from '../build-if-stale.ts';
import { demoPayoutAccount } from '../demo-payout-account.ts';
import { DEMO_PRODUCTS, drawProduct, type DemoProduct } from '../demo-goods.ts';
import { DEMO_SHOPS } from '../demo-shops.ts';
import { parseSettings, readEnvironment } from '../settings.ts';
import { localUrl } from '../stack/addresses.ts';
import { refuseIfLive } from '../stack/live.ts';
import { Stack } from '../stack/stack.ts';
import { setOperator } from './operator.ts';

const DEMO_STOCK = 25;
const replySchema = z.object({
  token: z.string().optional(),
  url: z.string().optional(),
  detail: z.string().optional(),
  payments: z.string().optional(),
  is_live: z.boolean().optional(),
  errors: z.array(z.object({ field: z.string() })).optional(),
});

async function send(
  url: string,
  method: string,
  body?: object,
  token?: string,
): Promise<z.infer<typeof replySchema>> {
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(url, {
    method,
    headers,
    body: body instanceof FormData ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(30_000),
  });
  const reply = replySchema.parse(await response.json().catch(() => ({})));
  const isAlreadyThere = reply.errors?.[0]?.field === 'email';
  if (!response.ok && !isAlreadyThere)
    throw new UserError(`${url} answered ${response.status}: ${reply.detail ?? 'is that Underbid?'}`);
  return reply;
}

async function addProduct(
  siteUrl: string,
  token: string,
  product: DemoProduct,
  place: number,
  markup: number,
): Promise<void> {
  const { titles, brand, category, rupees, description, sizes } = product;
  const form = new FormData();
  form.set(
    'photo',
    new Blob([
      await sharp(Buffer.from(drawProduct(product)))
        .png()
        .toBuffer(),
    ]),
  );
  const { url } = await send(`${siteUrl}/api/photos`, 'POST', form, token);
  const title = titles[place];
  const item = {
    title,
    description,
    brand,
    category,
    image_url: url,
    price: Math.round(rupees * markup),
    stock: DEMO_STOCK,
  };
  const variants = sizes?.map((value) => ({
    title: `${title} - ${value}`,
    product_title: title,
    options: [{ name: 'Size', value }],
  }));
  for (const variant of variants ?? [{}])
    await send(`${siteUrl}/api/shop/items`, 'POST', { ...item, ...variant }, token);
}

/** Through the HTTP API, as any merchant would. The password is new each time, so none is a default. */
export async function loadShops(siteUrl: string): Promise<void> {
  const { payments, is_live } = await send(`${siteUrl}/api/site`, 'GET');
  if (is_live) throw new UserError('a live site has no demo shops');
  for (const [place, { settings, markup }] of DEMO_SHOPS.entries()) {
    const email = `${settings.name.toLowerCase().replace(' ', '-')}@example.com`;
    const password = randomBytes(9).toString('base64url');
    const { token } = await send(`${siteUrl}/api/auth/sign-up/email`, 'POST', { email, password });
    if (token === undefined) {
      console.log(`${settings.name} is already there.`);
      continue;
    }
    await send(`${siteUrl}/api/shop`, 'PUT', { ...settings, is_demo: true }, token);
    if (payments === 'sandbox')
      await send(`${siteUrl}/api/payout-account`, 'PUT', demoPayoutAccount(settings.name), token);
    for (const product of DEMO_PRODUCTS) await addProduct(siteUrl, token, product, place, markup);
    console.log(`${settings.name.padEnd(13)} sign in as ${email} with ${password}`);
  }
}

/** Only an account made here and now, since anyone could have signed up with that address before. */
async function addDemoOperator(stack: Stack, siteUrl: string): Promise<void> {
  const account = { email: 'operator@example.com', password: randomBytes(9).toString('base64url') };
  const { token } = await send(`${siteUrl}/api/auth/sign-up/email`, 'POST', account);
  if (token === undefined) return console.log('The operator is already there.');
  console.log(`${'The operator'.padEnd(13)} sign in as ${account.email} with ${account.password}`);
  await setOperator(stack, account.email, true).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`${error.message}, and then run \`underbid operator add ${account.email}\``);
  });
}

/** Uses the running site, or with none running starts one for just long enough. */
export async function demo(): Promise<void> {
  const stack = new Stack(parseSettings(readEnvironment()));
  refuseIfLive(stack, 'demo shops');
  const siteUrl = localUrl(stack.settings.HOST, stack.settings.PORT);
  const isRunning = await fetch(`${siteUrl}/api/site`, { signal: AbortSignal.timeout(5_000) }).then(
    () => true,
    () => false,
  );
  try {
    if (!isRunning) {
      buildIfStale('server', 'workflows');
      await (await import('../stack/everything.ts')).startEverything(stack);
    }
    await loadShops(siteUrl);
    await addDemoOperator(stack, siteUrl);
    console.log(
      `\n${isRunning ? 'Open' : 'Start Underbid, open'} ${siteUrl} and type "wireless headphones under 8k" on the Buy page.`,
    );
  } catch (error) {
    if (isRunning || !(error instanceof UserError)) throw error;
    throw new UserError(
      `nothing answers at ${siteUrl}; if Underbid is running, set the same PORT. Starting it failed: ${error.message}`,
    );
  } finally {
    await stack.stop();
  }
}
