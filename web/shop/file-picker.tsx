import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import type { Choices, Importer } from './use-import.ts';

interface FilePickerProps {
  label: string;
  onPick: (file: File) => void;
  children: ReactNode;
}

export function FilePicker({ label, onPick, children }: FilePickerProps): ReactNode {
  return (
    <label className="drop-zone">
      <strong>{label}</strong>
      <span className="hint">{children}</span>
      <input
        type="file"
        accept=".csv,.tsv,.txt,.xlsx"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onPick(file);
          target.value = '';
        }}
      />
    </label>
  );
}

interface ReadAgainProps {
  label: string;
  importer: Importer;
  choices: Choices;
  variant?: 'primary';
}

/** Makes a new preview of the same file, and asks for the file if the page no longer has it. */
export function ReadAgain({ label, importer, choices, variant }: ReadAgainProps): ReactNode {
  const { file, preview } = importer;
  return file ? (
    <Button variant={variant} onClick={() => preview(file, choices)}>
      {label}
    </Button>
  ) : (
    <FilePicker label={label} onPick={(again) => preview(again, choices)}>
      Choose the same file again.
    </FilePicker>
  );
}
