import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { npmStart, ownPorts } from '../../drill/cluster/npm-start.ts';
import { scratchFolder } from '../../drill/cluster/scratch.ts';
import { Person } from '../support/client.ts';
import { isFree } from '../support/processes.ts';
import { HOME, linkFor, newBuyer, payLink, publishItem } from '../support/selling.ts';

// One installation goes through these in order, because each start takes seconds.
describe('npm start', { timeout: 180_000 }, () => {
  let folder, ports, settings, site, buyer;

  beforeAll(async () => {
    folder = scratchFolder('start');
    ports = await ownPorts();
    settings = { ...ports, UNDERBID_DATA_DIR: join(folder.path, 'data') };
    site = npmStart(settings);
    await site.start();
    buyer = await Person.guest(`http://127.0.0.1:${ports.PORT}`);
  });

  afterAll(async () => {
    await site.kill();
    folder.remove();
  });

  const freePorts = () => Promise.all(Object.values(ports).map(isFree));

  it("prints the page's and the Temporal UI's addresses, and both answer", async () => {
    const [page, ui] = site.printed.stdout.match(/http:\S+/g);
    expect([page, ui]).toEqual([buyer.url, `http://127.0.0.1:${ports.TEMPORAL_UI_PORT}`]);
    expect(await (await fetch(page)).text()).toContain('Underbid');
    expect(await (await fetch(`${ui}/api/v1/namespaces`)).text()).toContain('default');
  });

  it('names a busy port, a data directory in use and a live key, each in one line', async () => {
    const elsewhere = { ...(await ownPorts()), UNDERBID_DATA_DIR: join(folder.path, 'other') };
    const refusal = async (clash) => {
      const second = npmStart({ ...elsewhere, ...clash });
      expect(await second.run()).toBe(1);
      return second.printed.stderr.replace('Starting Underbid…\n', '').trimEnd().split('\n');
    };
    const [port, directory, key] = await Promise.all([
      refusal({ PORT: ports.PORT }),
      refusal({ UNDERBID_DATA_DIR: settings.UNDERBID_DATA_DIR }),
      refusal({ RAZORPAY_KEY_ID: 'rzp_live_example', RAZORPAY_KEY_SECRET: 'example' }),
    ]);
    expect(port).toEqual([expect.stringContaining(`port ${ports.PORT} is in use`)]);
    expect(directory).toEqual([expect.stringContaining(`${settings.UNDERBID_DATA_DIR} is in use`)]);
    expect(key[0]).toContain('RAZORPAY_KEY_ID is a live key');
  });

  it('carries on with deals and a sale after SIGKILL of its process group, and then of npm alone', async () => {
    async function survive(kill) {
      const { path, orderId } = await buyer.authorizeDeal();
      await kill();
      await expect.poll(freePorts).toEqual([true, true, true]);
      await site.start();

      expect((await buyer.post(`${path}/payment/order`)).body.order_id).toBe(orderId);
      await buyer.post(`${path}/payment/verify`, await buyer.pay(orderId));
      await buyer.until(path, { status: 'PAID' });
    }

    const seller = await Person.guest(buyer.url);
    const item = await publishItem(seller);
    const [haggler, rival] = [await newBuyer(buyer, item), await newBuyer(buyer, item)];
    const photo = async () => (await fetch(buyer.url + item.view.photos[0].url)).arrayBuffer();
    const uploaded = Buffer.from(await photo());
    expect(await haggler.offer(38_000)).toMatchObject({ action: 'COUNTER', price: '44000.00' });
    const { lines } = await haggler.view();

    await survive(() => site.signalGroup('SIGKILL'));
    expect(await haggler.view()).toMatchObject({ lines, standing_price: '44000.00' });
    // Only an agent that remembers having countered agrees to this.
    expect(await haggler.offer(40_000)).toMatchObject({ action: 'AGREE', price: '40000.00' });
    const linkId = await linkFor(haggler, 40_000);

    await survive(() => site.signal('SIGKILL'));
    expect(await sharp(uploaded).metadata()).toMatchObject({ format: 'jpeg' });
    expect(Buffer.from(await photo())).toEqual(uploaded);
    expect((await seller.get(item.path)).body).toMatchObject({
      status: 'AWAITING_PAYMENT',
      held_by: haggler.id,
    });
    expect((await rival.accept(46_200)).status).toBe(409);
    expect((await haggler.post(`${haggler.path}/payment/link`, { address: HOME })).body.link_id).toBe(linkId);
    await haggler.post(`${haggler.path}/payment/verify`, await payLink(haggler, linkId));
    await seller.until(item.path, { status: 'SCHEDULING', final_price: '40000.00' });
  }, 360_000);

  it('stops everything on Ctrl-C, Temporal included', async () => {
    expect(await site.signalGroup('SIGINT')).toBe(0);
    expect(await freePorts()).toEqual([true, true, true]);
  });
});
