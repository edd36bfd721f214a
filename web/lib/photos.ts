import { MAX_PHOTO_MB } from '../../shared/listing/kinds.ts';
import type { Photo } from '../../shared/listing/schemas.ts';
import { upload } from './api.ts';
import { ensureSession } from './session.ts';

export const PHOTO_TYPES = 'image/jpeg,image/png,image/webp,image/avif,image/heic,.heic,.heif';

export async function uploadPhoto(file: File, signal?: AbortSignal): Promise<Photo> {
  if (file.size > MAX_PHOTO_MB * 2 ** 20)
    throw new Error(`The photo is over the limit of ${MAX_PHOTO_MB} MB.`);
  await ensureSession();
  return upload('/api/photos', 'photo', file, signal);
}

export function reasonFor(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}
