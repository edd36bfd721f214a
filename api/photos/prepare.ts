import { UserError } from '../../shared/user-error.ts';
import { offload } from '../offload/offload.ts';
import { isHeic } from './heif-boxes.ts';
import { checkPixels, resize, type StoredPhoto } from './resize.ts';

const KINDS = 'a JPEG, PNG, WebP, AVIF or HEIC photo';

/** Goes by the file's content, never its name. Throws a UserError that says what is wrong with it. */
export async function preparePhoto(bytes: Buffer): Promise<StoredPhoto> {
  if (bytes.length === 0) throw new UserError('the file is empty');
  if (isHeic(bytes)) return offload('heic', bytes);

  const { default: sharp } = await import('sharp');
  // Its cache would keep the last photos' pixels.
  sharp.cache(false);
  const image = sharp(bytes, { limitInputPixels: false, failOn: 'truncated' });
  const header = await image
    .metadata()
    .catch(() => Promise.reject(new UserError(`the file is not ${KINDS}`)));
  if (!['jpeg', 'png', 'webp', 'heif'].includes(header.format)) {
    throw new UserError(`the file is ${header.format.toUpperCase()}, and must be ${KINDS}`);
  }
  checkPixels(header);
  return resize(image).catch(() => Promise.reject(new UserError('the photo is damaged or cut short')));
}
