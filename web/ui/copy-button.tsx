import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { Button } from './button.tsx';

const COPIED_SHOWN_MS = 2_000;

/** Show `text` beside it too: browsers give no clipboard to a page on plain HTTP. */
export function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const { mutate, reset, isSuccess, isError } = useMutation({
    mutationFn: () => navigator.clipboard.writeText(text),
  });
  useEffect(() => {
    if (!isSuccess) return undefined;
    const timer = setTimeout(reset, COPIED_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [isSuccess, reset]);
  return (
    <Button aria-live="polite" onClick={() => mutate()}>
      {isError ? 'Select it and copy by hand' : isSuccess ? 'Copied' : label}
    </Button>
  );
}
