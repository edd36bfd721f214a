import { useState, type ReactNode } from 'react';
import { Button } from './button.tsx';

interface UnfoldProps {
  label: string;
  children: (close: () => void) => ReactNode;
}

/** A form that is seldom needed, behind a button. The focus returns to the button when it closes. */
export function Unfold({ label, children }: UnfoldProps): ReactNode {
  const [opener, setOpener] = useState<HTMLElement | null>(null);
  function close(): void {
    setOpener(null);
    opener?.focus({ preventScroll: true });
  }
  return (
    <div className="stack tight">
      <div>
        <Button
          variant="quiet"
          aria-expanded={opener !== null}
          onClick={(event) => setOpener(opener ? null : event.currentTarget)}
        >
          {label}
        </Button>
      </div>
      {opener && children(close)}
    </div>
  );
}
