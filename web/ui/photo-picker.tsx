import './photo-picker.css';
import { useState, type ReactNode } from 'react';
import { MAX_PHOTO_MB, MAX_PHOTOS } from '../../shared/listing/kinds.ts';
import type { Photo } from '../../shared/listing/schemas.ts';
import { Notice } from './notice.tsx';
import { PHOTO_TYPES, reasonFor, uploadPhoto } from '../lib/photos.ts';

export interface PickedPhotos {
  photos: Photo[];
  uploading: number;
  refusals: string[];
  add: (files: File[]) => Promise<void>;
  remove: (photo: Photo) => void;
  moveForward: (place: number) => void;
}

export function usePickedPhotos(
  photos: Photo[],
  setPhotos: (change: (now: Photo[]) => Photo[]) => void,
): PickedPhotos {
  const [uploading, setUploading] = useState(0);
  const [refusals, setRefusals] = useState<string[]>([]);

  async function add(files: File[]): Promise<void> {
    const taken = files.slice(0, MAX_PHOTOS - photos.length - uploading);
    setRefusals(taken.length < files.length ? [`You can add at most ${MAX_PHOTOS} photos.`] : []);
    setUploading((count) => count + taken.length);
    // In turn, so that they keep the order they were chosen in.
    for (const file of taken) {
      try {
        const photo = await uploadPhoto(file);
        setPhotos((earlier) => [...earlier, photo]);
      } catch (failure) {
        setRefusals((earlier) => [...earlier, `${file.name} was not added. ${reasonFor(failure)}`]);
      }
      setUploading((count) => count - 1);
    }
  }

  const remove = (photo: Photo): void =>
    setPhotos((all) => all.filter((other) => other.photo_id !== photo.photo_id));
  const moveForward = (place: number): void =>
    setPhotos((all) => all.toSpliced(place - 1, 2, ...all.slice(place - 1, place + 1).toReversed()));
  return { photos, uploading, refusals, add, remove, moveForward };
}

export function PhotoPicker({
  picked,
  fewest = 0,
  hasCover = true,
}: {
  picked: PickedPhotos;
  fewest?: number;
  hasCover?: boolean;
}): ReactNode {
  const { photos, uploading, refusals, add, remove, moveForward } = picked;
  return (
    <div className="stack tight">
      <label className="drop-zone">
        <svg
          width="32"
          height="32"
          viewBox="0 0 24 24"
          fill="none"
          stroke="currentColor"
          strokeWidth="1.5"
          aria-hidden="true"
        >
          <path d="M3 8h4l2-3h6l2 3h4v11H3z" strokeLinejoin="round" />
          <circle cx="12" cy="13" r="3.5" />
        </svg>
        <strong>Add photos</strong>
        <span className="hint">
          Up to {MAX_PHOTOS}: JPEG, PNG, WebP, AVIF or HEIC, {MAX_PHOTO_MB} MB each. Their location data is
          removed.
        </span>
        <input
          type="file"
          multiple
          accept={PHOTO_TYPES}
          onChange={({ target }) => {
            void add([...(target.files ?? [])]);
            target.value = '';
          }}
        />
      </label>
      {photos.length + uploading > 0 && (
        <ul className="picked-photos" aria-label="Chosen photos">
          {photos.map((photo, place) => (
            <li key={photo.photo_id}>
              <img src={photo.thumbnail_url} alt={`View ${place + 1}`} />
              {hasCover && place === 0 && <span className="cover small">Cover</span>}
              {hasCover && place > 0 && (
                <button
                  type="button"
                  className="forward"
                  aria-label={place === 1 ? 'Make photo 2 the cover' : `Move photo ${place + 1} forward`}
                  onClick={() => moveForward(place)}
                >
                  ←
                </button>
              )}
              {photos.length > fewest && (
                <button type="button" aria-label={`Remove photo ${place + 1}`} onClick={() => remove(photo)}>
                  ×
                </button>
              )}
            </li>
          ))}
          {Array.from({ length: uploading }, (_, place) => (
            <li key={place}>
              <span className="spinner" />
              <span className="unseen">Uploading</span>
            </li>
          ))}
        </ul>
      )}
      {refusals.map((refusal, place) => (
        <Notice key={place} tone="bad">
          {refusal}
        </Notice>
      ))}
    </div>
  );
}
