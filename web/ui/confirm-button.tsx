import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from './button.tsx';

interface ConfirmButtonProps {
  label: string;
  variant?: 'primary' | 'secondary' | 'quiet';
  isBusy: boolean;
  onConfirm: () => void;
  /** What will follow. */
  children: ReactNode;
}

/** For a step that cannot be taken back. The question opens under the button, so a double tap cannot answer it. */
export function ConfirmButton({
  label,
  variant,
  isBusy,
  onConfirm,
  children,
}: ConfirmButtonProps): ReactNode {
  const [opener, setOpener] = useState<HTMLElement | null>(null);

  function close(): void {
    flushSync(() => setOpener(null));
    opener?.focus();
  }

  return (
    <>
      <Button
        variant={variant}
        isBusy={isBusy}
        aria-expanded={opener !== null}
        onClick={(event) => setOpener(opener ? null : event.currentTarget)}
      >
        {label}
      </Button>
      {opener && (
        <div className="confirm stack tight">
          <p>{children}</p>
          <div className="actions">
            <Button
              onClick={() => {
                close();
                onConfirm();
              }}
            >
              Yes, {label.toLowerCase()}
            </Button>
            <Button onClick={close}>Not now</Button>
          </div>
        </div>
      )}
    </>
  );
}
