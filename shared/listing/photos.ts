import type { Photo } from './schemas.ts';

export function photoView(id: string): Photo {
  return { photo_id: id, url: `/api/photos/${id}`, thumbnail_url: `/api/photos/${id}?size=thumbnail` };
}
