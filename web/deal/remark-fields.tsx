import { useRef, type ReactNode } from 'react';
import { MAX_REMARK_LENGTH } from '../../shared/lengths.ts';
import { photoView } from '../../shared/listing/photos.ts';
import type { FieldBinding } from '../lib/use-form.ts';
import { TextArea } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { PhotoPicker, usePickedPhotos } from '../ui/photo-picker.tsx';

/** The photos' ids are kept as text, with the rest of the draft. */
export const NO_REMARK = { text: '', photo_ids: '' };

const idsIn = (text: string): string[] => text.split(' ').filter(Boolean);

export function remarkFrom({ text, photo_ids }: typeof NO_REMARK): { text: string; photo_ids: string[] } {
  return { text, photo_ids: idsIn(photo_ids) };
}

interface RemarkProps {
  label: string;
  field: (name: keyof typeof NO_REMARK) => FieldBinding;
}

export function RemarkFields({ label, field }: RemarkProps): ReactNode {
  const { value, error, onChange } = field('photo_ids');
  // Several uploads can end between two renders.
  const latest = useRef(idsIn(value).map(photoView));
  const picked = usePickedPhotos(idsIn(value).map(photoView), (change) => {
    latest.current = change(latest.current);
    onChange(latest.current.map(({ photo_id }) => photo_id).join(' '));
  });
  return (
    <>
      <TextArea
        label={label}
        rows={3}
        maxLength={MAX_REMARK_LENGTH}
        hint="The other party and the operator can read it"
        {...field('text')}
      />
      <PhotoPicker picked={picked} hasCover={false} />
      {error && <Notice tone="bad">The photos {error}.</Notice>}
    </>
  );
}
