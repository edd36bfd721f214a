import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Photo } from '../../shared/listing/schemas.ts';
import { post } from '../lib/api.ts';
import { refresh } from '../lib/query-client.ts';
import { ensureSession } from '../lib/session.ts';
import { useIsTestSite } from '../lib/site.ts';
import { useForm } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { TextArea } from '../ui/fields.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { PhotoPicker, usePickedPhotos } from '../ui/photo-picker.tsx';
import { DESK_PATH } from './use-desk.ts';

export function NewListingForm({ title }: { title: string }): ReactNode {
  const navigate = useNavigate();
  const [photos, setPhotos] = useState<Photo[]>([]);
  const picked = usePickedPhotos(photos, setPhotos);

  async function create(path: string, body?: object): Promise<void> {
    await ensureSession();
    const { listing_id } = await post<{ listing_id: string }>(path, body);
    await navigate(`/sell/${listing_id}`);
    await refresh(DESK_PATH);
  }

  const isTestSite = useIsTestSite();
  const sample = useMutation({ mutationFn: () => create('/api/listings/sample') });
  const form = useForm({
    initial: { notes: '' },
    draft: 'new-listing',
    check: () => ({}),
    send: async ({ notes }) => {
      if (picked.photos.length === 0) throw new Error('Add at least one photo.');
      await create('/api/listings', { photo_ids: picked.photos.map(({ photo_id }) => photo_id), notes });
    },
  });

  return (
    <form className="card stack" onSubmit={form.onSubmit} noValidate>
      <div className="row apart">
        <h2 className="display">{title}</h2>
        {isTestSite && (
          <Button variant="quiet" isBusy={sample.isPending} onClick={() => sample.mutate()}>
            Try a sample item
          </Button>
        )}
      </div>
      <PhotoPicker picked={picked} />
      <TextArea
        label="Notes for buyers (optional)"
        hint="Its age, what comes with it, whether you have the bill"
        {...form.field('notes')}
      />
      <ErrorNotice error={sample.error ?? form.error} />
      <Button type="submit" variant="primary" isBusy={form.isSending || picked.uploading.length > 0}>
        Draft my listing
      </Button>
      <p className="hint">Nothing is public until you publish it. No sign-up is needed.</p>
    </form>
  );
}
