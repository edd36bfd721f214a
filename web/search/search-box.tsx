import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import type { LiveSearch } from './use-search.ts';

const MAX_SENTENCE_LENGTH = 200;

interface SearchBoxProps {
  search: LiveSearch;
  label: string;
  placeholder: string;
}

/** A new sentence drops the corrections and filters of the last, but stays with new or used goods. */
export function SearchBox({ search: { asked, start }, label, placeholder }: SearchBoxProps): ReactNode {
  const { q = '', kind } = asked;
  const [typed, setTyped] = useState({ over: q, text: q });
  // Back or a link has brought another sentence.
  if (typed.over !== q) setTyped({ over: q, text: q });
  return (
    <search>
      <form
        className="search-box control"
        onSubmit={(event) => {
          event.preventDefault();
          start({ q: typed.text.trim(), kind });
        }}
      >
        <input
          type="search"
          name="q"
          aria-label={label}
          placeholder={placeholder}
          autoComplete="off"
          enterKeyHint="search"
          maxLength={MAX_SENTENCE_LENGTH}
          value={typed.text}
          onChange={(event) => setTyped({ over: q, text: event.target.value })}
        />
        <Button type="submit" variant="primary">
          Search
        </Button>
      </form>
    </search>
  );
}
