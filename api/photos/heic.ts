import decodeHeic from 'heic-decode';
import sharp from 'sharp';
import { UserError } from '../../shared/user-error.ts';
import { inColourSpace } from './colour.ts';
import { colourSpaceOf } from './heif-boxes.ts';
import { checkPixels, resize, type StoredPhoto } from './resize.ts';

function unreadable(): never {
  throw new UserError('the photo is a HEIC file that is damaged or cut short');
}

/** sharp's builds have no HEVC decoder. This one applies the photo's rotation itself. */
export async function prepareHeic(buffer: Buffer): Promise<StoredPhoto> {
  const [image = unreadable()] = await decodeHeic.all({ buffer }).catch(unreadable);
  // The size is known before decoding, though the library's types leave it out.
  checkPixels(image as typeof image & { width: number; height: number });
  const { width, height, data } = await image.decode().catch(unreadable);
  const space = await Promise.resolve(buffer).then(colourSpaceOf).catch(unreadable);
  return resize(await inColourSpace(sharp(data, { raw: { width, height, channels: 4 } }), space));
}
