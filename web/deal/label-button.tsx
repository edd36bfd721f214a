import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { saveFile } from '../lib/api.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';

/** Not a link, since the courier may not have the label ready, and the page should say so. */
export function LabelButton({ path, awb }: { path: string; awb: string }): ReactNode {
  const save = useMutation({ mutationFn: () => saveFile(path, `label-${awb}.pdf`) });
  return (
    <div className="stack tight">
      <div className="actions">
        <Button isBusy={save.isPending} onClick={() => save.mutate()}>
          Download the label
        </Button>
      </div>
      <p className="hint">Print it and stick it on the parcel before the courier comes.</p>
      <ErrorNotice error={save.error} />
    </div>
  );
}
