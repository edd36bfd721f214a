// Installs the package outside the checkout, from `npm pack` or with --git from this repository's HEAD,
// and has `underbid start` serve the page and complete a deal.
import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Buyer } from '../bench/buyer.ts';
import { PACKAGE_ROOT } from '../cli/paths.ts';
import { Server } from '../drill/cluster/cluster.ts';
import { scratchFolder, steadyPort } from '../drill/cluster/scratch.ts';

const folder = scratchFolder('package');

function npm(cwd: string, ...args: string[]): void {
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
}

function source(): string {
  if (process.argv.includes('--git')) return `git+${pathToFileURL(PACKAGE_ROOT).href}`;
  npm(PACKAGE_ROOT, 'pack', `--pack-destination=${folder.path}`);
  return `./${readdirSync(folder.path).find((name) => name.endsWith('.tgz'))}`;
}

async function tryAsBuyerAndMerchant(url: string): Promise<string> {
  const script = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text())?.[1];
  if (!script || !(await fetch(url + script)).ok) throw new Error('the page was not served');

  const buyer = new Buyer(url);
  const path = `/api/negotiations/${await buyer.auction()}`;
  const { order_id } = await buyer.send<{ order_id: string }>('POST', `${path}/payment/order`);
  const proof = await buyer.send<object>('POST', `/sandbox/razorpay/orders/${order_id}/pay`);
  const { status } = await buyer.send<{ status: string }>('POST', `${path}/payment/verify`, proof);
  if (status !== 'PAID') throw new Error(`the deal ended ${status}`);

  // Its font has to be found among the installed packages.
  const receipt = await fetch(`${url}${path.replace('negotiations', 'deals')}/invoice`);
  if (!receipt.ok) throw new Error(`a receipt could not be printed: ${await receipt.text()}`);

  // A file is read by a child process, which has to be found among the compiled files.
  const { token } = await buyer.send<{ token: string }>('POST', '/api/auth/sign-up/email', {
    email: 'shop@example.com',
    password: 'for this check',
  });
  const headers = { authorization: `Bearer ${token}` };
  await new Buyer(url, headers).send('PUT', '/api/shop', {
    name: 'Shop',
    max_drop_percent: 5,
    delivery_options: [{ days: 3, cost: 0 }],
  });
  const body = new FormData();
  body.set('file', new Blob(['title,price\nLamp,500']), 'products.csv');
  const preview = await fetch(`${url}/api/shop/imports`, { method: 'POST', headers, body });
  if (!preview.ok) throw new Error(`a file could not be read: ${await preview.text()}`);
  return status;
}

const port = await steadyPort();
const site = new Server('underbid start', port, {
  command: [join(folder.path, 'node_modules', '.bin', 'underbid'), 'start'],
  cwd: folder.path,
  env: {
    ...process.env,
    PORT: `${port}`,
    TEMPORAL_PORT: `${await steadyPort()}`,
    TEMPORAL_UI_PORT: `${await steadyPort()}`,
  },
  readyWhen: /is running/,
});
try {
  writeFileSync(join(folder.path, 'package.json'), '{"private":true}');
  npm(folder.path, 'install', '--prefer-offline', source());
  await site.start();
  console.log(
    `The installed package served the page and took a deal to ${await tryAsBuyerAndMerchant(site.url)}.`,
  );
} finally {
  await site.signal('SIGTERM');
  await site.kill();
  folder.remove();
}
process.exit(0);
