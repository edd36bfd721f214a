import { crc32, deflateSync } from 'node:zlib';
import sharp, { type Sharp } from 'sharp';
import { LONGEST_SIDE } from './resize.ts';

/** A PNG's signature and header chunk, which its profile follows. */
const PNG_HEAD = 33;

async function displayP3(): Promise<Buffer | undefined> {
  const dot = sharp({ create: { width: 1, height: 1, channels: 3, background: 'black' } });
  return (await sharp(await dot.withIccProfile('p3').png().toBuffer()).metadata()).icc;
}

/** Says which space bare pixels are in. sharp converts only from a profile that it finds in a file, so this makes one. */
export async function inColourSpace(pixels: Sharp, space: Buffer | 'p3' | null): Promise<Sharp> {
  const profile = space === 'p3' ? await displayP3() : space;
  if (!profile) return pixels;
  const png = await pixels
    .resize(LONGEST_SIDE.full, LONGEST_SIDE.full, { fit: 'inside', withoutEnlargement: true })
    .png({ compressionLevel: 0 })
    .toBuffer();
  const content = Buffer.concat([Buffer.from('iCCPicc\0\0', 'latin1'), deflateSync(profile)]);
  const chunk = Buffer.concat([Buffer.alloc(4), content, Buffer.alloc(4)]);
  chunk.writeUInt32BE(content.length - 4);
  chunk.writeUInt32BE(crc32(content), chunk.length - 4);
  // A damaged profile is only a warning, and the photo is then taken as sRGB.
  return sharp(Buffer.concat([png.subarray(0, PNG_HEAD), chunk, png.subarray(PNG_HEAD)]), { failOn: 'none' });
}
