import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { postToChat, type ChatProps } from './use-chat.ts';

export function BackOut({ chat }: ChatProps): ReactNode {
  const decline = useMutation({ mutationFn: () => postToChat(chat.conversation_id, 'decline') });
  return (
    <>
      <div className="actions">
        <ConfirmButton label="Back out" variant="quiet" isBusy={decline.isPending} onConfirm={decline.mutate}>
          The deal ends, the item goes back on sale, and the other buyers are told.
        </ConfirmButton>
      </div>
      <ErrorNotice error={decline.error} />
    </>
  );
}
