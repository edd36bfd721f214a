import type { Sharp } from 'sharp';
import { MAX_PHOTO_MEGAPIXELS } from '../../shared/listing/kinds.ts';
import { UserError } from '../../shared/user-error.ts';

export interface StoredPhoto {
  full: Buffer;
  thumbnail: Buffer;
}

export const LONGEST_SIDE = { full: 1_600, thumbnail: 480 };

export function checkPixels({ width, height }: { width: number; height: number }): void {
  if (width * height > MAX_PHOTO_MEGAPIXELS * 1e6) {
    throw new UserError(
      `the photo is ${width} by ${height} pixels, which is over the limit of ${MAX_PHOTO_MEGAPIXELS} megapixels`,
    );
  }
}

/** Upright JPEGs in two sizes. sharp copies no metadata unless asked to, so GPS tags stay behind. */
export async function resize(image: Sharp): Promise<StoredPhoto> {
  const { default: sharp } = await import('sharp');
  const toJpeg = (source: Sharp, side: number): Promise<Buffer> =>
    source
      .autoOrient()
      .resize(side, side, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .jpeg({ quality: 82 })
      .toBuffer();
  const full = await toJpeg(image, LONGEST_SIDE.full);
  return { full, thumbnail: await toJpeg(sharp(full), LONGEST_SIDE.thumbnail) };
}
