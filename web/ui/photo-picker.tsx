import './photo-picker.css';
import { useState, type ReactNode } from 'react';
import { MAX_PHOTO_MB, MAX_PHOTOS } from '../../shared/listing/kinds.ts';
import type { Photo } from '../../shared/listing/schemas.ts';
import { Notice } from './notice.tsx';
import { PHOTO_TYPES, reasonFor, uploadPhoto } from '../lib/photos.ts';

interface Upload {
  file: File;
  control: AbortController;
}

export interface PickedPhotos {
  photos: Photo[];
  uploading: Upload[];
  refusals: string[];
  add: (files: File[]) => Promise<void>;
  cancel: (upload: Upload) => void;
  remove: (photo: Photo) => void;
  moveForward: (place: number) => void;
}

export function usePickedPhotos(
  photos: Photo[],
  setPhotos: (change: (now: Photo[]) => Photo[]) => void,
): PickedPhotos {
  const [uploading, setUploading] = useState<Upload[]>([]);
  const [refusals, setRefusals] = useState<string[]>([]);

  function end(upload: Upload): void {
    upload.control.abort();
    setUploading((all) => all.filter((other) => other !== upload));
  }

  async function add(files: File[]): Promise<void> {
    const taken = files.slice(0, MAX_PHOTOS - photos.length - uploading.length);
    setRefusals(taken.length < files.length ? [`You can add at most ${MAX_PHOTOS} photos.`] : []);
    const added = taken.map((file) => ({ file, control: new AbortController() }));
    setUploading((earlier) => [...earlier, ...added]);
    // In turn, so that they keep the order they were chosen in.
    for (const upload of added) {
      const { file, control } = upload;
      try {
        const photo = await uploadPhoto(file, control.signal);
        setPhotos((earlier) => [...earlier, photo]);
      } catch (failure) {
        if (!control.signal.aborted)
          setRefusals((earlier) => [...earlier, `${file.name} was not added. ${reasonFor(failure)}`]);
      }
      end(upload);
    }
  }

  const remove = (photo: Photo): void =>
    setPhotos((all) => all.filter((other) => other.photo_id !== photo.photo_id));
  const moveForward = (place: number): void =>
    setPhotos((all) => all.toSpliced(place - 1, 2, ...all.slice(place - 1, place + 1).toReversed()));
  return { photos, uploading, refusals, add, cancel: end, remove, moveForward };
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
  const { photos, uploading, refusals, add, cancel, remove, moveForward } = picked;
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
      {photos.length + uploading.length > 0 && (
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
          {uploading.map((upload, place) => (
            <li key={place}>
              <span className="spinner" />
              <span className="unseen">Uploading</span>
              <button type="button" aria-label={`Cancel ${upload.file.name}`} onClick={() => cancel(upload)}>
                ×
              </button>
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
