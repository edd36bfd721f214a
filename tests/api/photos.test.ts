import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Person } from '../support/client.ts';
import { heicOf, namedColours, profileColours } from '../support/heic.ts';
import { startModelServer } from '../support/model-server.ts';
import { draftItem, fileForm, picture } from '../support/selling.ts';
import { startSite } from '../support/site.ts';

const SEEN = {
  brand: 'Acme',
  model: 'One',
  category: 'mobiles',
  condition: 'good',
  defects: ['cracked back'],
  original_price: 70_000,
  resale_price: 42_000,
  confidence: 0.9,
};
const geminiReply = (seen) => ({
  body: { candidates: [{ content: { parts: [{ text: JSON.stringify(seen) }] }, finishReason: 'STOP' }] },
});

let site, seller, gemini;
beforeAll(async () => {
  gemini = await startModelServer(() => geminiReply(SEEN));
  site = await startSite({ GEMINI_API_KEY: 'key', GEMINI_BASE_URL: gemini.url });
  seller = await Person.guest(site.url);
});
afterAll(async () => {
  await site.stop();
  gemini.stop();
});

const upload = (bytes, field = 'photo') => seller.post('/api/photos', fileForm(field, bytes, 'photo.jpg'));

test.each(['jpeg', 'png', 'webp'])('a %s is stored upright, smaller and with no metadata', async (format) => {
  const tagged = picture(4_000, 2_000)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '18/1 31/1 0/1' } });
  const { body } = await upload(await tagged.toFormat(format).toBuffer());
  const stored = await sharp(await (await fetch(site.url + body.url)).arrayBuffer()).metadata();

  expect(stored).toMatchObject({ format: 'jpeg', width: 800, height: 1_600 });
  expect([stored.exif, stored.xmp, stored.orientation]).toEqual([undefined, undefined, undefined]);
});

async function storedColour(bytes) {
  const { status, body } = await upload(bytes);
  expect(status).toBe(201);
  const pixels = await sharp(await (await fetch(site.url + body.url)).arrayBuffer())
    .raw()
    .toBuffer();
  return [...pixels.subarray(0, 3)];
}
const near = (colour) => colour.map((level) => expect.toSatisfy((got) => Math.abs(got - level) <= 4));

test.each(['avif', 'mif1'])('an AVIF that leads with the brand %s is taken', async (brand) => {
  const avif = await picture().avif().toBuffer();
  avif.write(brand, 8);
  expect(await storedColour(avif)).toEqual(near([0, 128, 128]));
});

test('a Display P3 HEIC keeps its colour, by its profile or by name, and an sRGB one is left alone', async () => {
  const { icc } = await sharp(await picture().withIccProfile('p3').png().toBuffer()).metadata();
  const [red, inSrgb] = [
    [200, 80, 60],
    [216, 70, 51],
  ];
  const [p3, srgb] = [namedColours(12), namedColours(1)];
  expect(await storedColour(heicOf(red, profileColours(icc), namedColours(2)))).toEqual(near(inSrgb));
  expect(await storedColour(heicOf(red, p3))).toEqual(near(inSrgb));
  expect(await storedColour(heicOf(red, srgb))).toEqual(near(red));
  expect(await storedColour(heicOf(red, profileColours(Buffer.alloc(200, 7)), srgb))).toEqual(near(red));
});

test.each([
  ['text', async () => Buffer.from('hello'), 'is not a JPEG'],
  ['an empty file', async () => Buffer.alloc(0), 'empty'],
  ['a GIF', () => picture().gif().toBuffer(), 'is GIF'],
  [
    'an SVG',
    async () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
    'is SVG',
  ],
  [
    'half a PNG',
    async () => (await picture(900, 900).png({ compressionLevel: 0 }).toBuffer()).subarray(0, 99_000),
    'cut short',
  ],
  [
    'a damaged HEIC',
    async () => Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'),
    'HEIC file that is damaged',
  ],
  [
    '121 megapixels',
    () => picture(11_000, 11_000).jpeg({ quality: 1, optimiseCoding: false }).toBuffer(),
    '120 megapixels',
  ],
  ['21 MB', async () => Buffer.alloc(21 * 1024 * 1024), '20 MB'],
])('%s is refused with the reason', async (_name, bytes, reason) => {
  expect((await upload(await bytes())).body).toMatchObject({
    status: 422,
    detail: expect.stringMatching(/^The (photo|file) is [^.]+\.$/),
    errors: [{ field: 'photo', detail: expect.stringContaining(reason) }],
  });
});

test('a listing takes at most eight photos, all of them your own', async () => {
  const { photo_id } = (await upload(await picture().png().toBuffer())).body;
  expect((await seller.post('/api/listings', { photo_ids: Array(9).fill(photo_id) })).status).toBe(422);
  expect((await (await Person.guest(site.url)).post('/api/listings', { photo_ids: [photo_id] })).status).toBe(
    422,
  );
  expect((await upload(Buffer.from('x'), 'picture')).body.detail).toContain('multipart field "photo"');
});

test("the vision model's resale price sets asking and floor, and its defects go into the description", async () => {
  const { view } = await draftItem(seller, 'Call 98765 43210');
  expect(view).toMatchObject({
    asking_price: '46200.00',
    floor_price: expect.toSatisfy((floor) => floor >= 0.6 * 42_000 && floor <= 0.8 * 42_000),
    description: expect.stringContaining('cracked back'),
  });
  const { url, headers, body } = gemini.requests.at(-1);
  expect([url, headers['x-goog-api-key']]).toEqual([
    '/v1beta/models/gemini-3.5-flash-lite:generateContent',
    'key',
  ]);
  expect(body.contents[0].parts).toMatchObject([
    { inlineData: { mimeType: 'image/jpeg' } },
    { text: expect.not.stringContaining('43210') },
  ]);
});

test('with no resale price, the original price and the condition give the estimate', async () => {
  gemini.answer = () => geminiReply({ ...SEEN, resale_price: null, condition: 'fair' });
  expect((await draftItem(seller)).view.estimated_price).toBe('31500.00');
});

test.each([
  ['low confidence', geminiReply({ ...SEEN, confidence: 0.3 }), 'not sure enough'],
  ['an absurd price', geminiReply({ ...SEEN, original_price: -1, resale_price: 1e15 }), 'not sure enough'],
  ['a blocked prompt', { body: { promptFeedback: { blockReason: 'SAFETY' } } }, 'did not answer'],
  ['an outage', { status: 503, body: { error: { code: 503 } } }, 'did not answer'],
])('on %s no price is invented, and the seller is asked', async (_name, reply, request) => {
  gemini.answer = () => reply;
  expect((await draftItem(seller)).view).toMatchObject({
    asking_price: null,
    floor_price: null,
    facts_request: expect.stringContaining(request),
  });
});
