import { useEffect, useRef, type ReactNode } from 'react';
import { photoView } from '../../shared/listing/photos.ts';
import { Notice } from '../ui/notice.tsx';
import type { FieldsProps } from './listing-fields.tsx';
import { PhotoPicker, usePickedPhotos } from '../ui/photo-picker.tsx';

export function PhotoFields({ field }: Pick<FieldsProps, 'field'>): ReactNode {
  const { value, error, onChange } = field('photo_ids');
  const photos = (JSON.parse(value) as string[]).map(photoView);
  // An upload ends some renders after it began.
  const latest = useRef({ photos, onChange });
  useEffect(() => {
    latest.current = { photos, onChange };
  });
  const picked = usePickedPhotos(photos, (change) => {
    latest.current.photos = change(latest.current.photos);
    latest.current.onChange(JSON.stringify(latest.current.photos.map(({ photo_id }) => photo_id)));
  });
  return (
    <section className="card stack">
      <h2>Photos</h2>
      <PhotoPicker picked={picked} fewest={1} />
      {error && <Notice tone="bad">The listing {error}.</Notice>}
    </section>
  );
}
