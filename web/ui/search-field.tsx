import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { TextField } from './fields.tsx';

const PAUSE_MS = 250;
const MAX_SEARCH_LENGTH = 200;

/** Searches whenever the typing pauses. */
export function SearchField({
  label,
  onSearch,
}: {
  label: string;
  onSearch: (words: string) => void;
}): ReactNode {
  const [text, setText] = useState<string | null>(null);
  const search = useEffectEvent(onSearch);
  useEffect(() => {
    if (text === null) return undefined;
    const timer = setTimeout(() => search(text.trim()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <TextField
      label={label}
      type="search"
      name="q"
      maxLength={MAX_SEARCH_LENGTH}
      value={text ?? ''}
      error={undefined}
      onChange={setText}
    />
  );
}
