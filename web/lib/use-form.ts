import { useState, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import { ApiError } from './api.ts';
import { readStored, writeStored } from './stored.ts';

/** By field name. Each completes a sentence that starts with the field: "must not be empty". */
export type FieldErrors<Values> = Partial<Record<keyof Values, string>>;

export interface FieldBinding {
  name: string;
  value: string;
  error: string | undefined;
  onChange: (value: string) => void;
}

export interface Form<Values> {
  values: Values;
  fill: (values: Values) => void;
  field: (name: keyof Values & string) => FieldBinding;
  onSubmit: (event: SubmitEvent<HTMLFormElement>) => void;
  isSending: boolean;
  /** A failure that belongs to none of the fields. */
  error: Error | null;
}

interface FormOptions<Values> {
  initial: Values;
  /** Names a draft that keeps what is typed through Back and reload, until it is sent. */
  draft?: string;
  /** The draft also outlasts sending, for a form that one comes back to. */
  keepsDraft?: boolean;
  /** Fields that the browser must not store. */
  notDrafted?: string[];
  check?: (values: Values) => FieldErrors<Values>;
  send: (values: Values) => Promise<unknown>;
}

/** Text fields named as the API names them, so that the server's refusals land beside the page's own. */
export function useForm<Values extends Record<keyof Values, string>>({
  initial,
  draft,
  keepsDraft = false,
  notDrafted = [],
  check,
  send,
}: FormOptions<Values>): Form<Values> {
  const readDraft = (): object | null => (draft ? readStored('sessionStorage', draft) : null);
  const [values, setValues] = useState<Values>(() => {
    const typed = readDraft();
    return typed ? { ...initial, ...typed } : initial;
  });
  const [errors, setErrors] = useState<FieldErrors<Values>>({});
  const [error, setError] = useState<Error | null>(null);
  const [isSending, setIsSending] = useState(false);

  async function attempt(): Promise<FieldErrors<Values>> {
    const found = check?.(values) ?? {};
    if (Object.values(found).some(Boolean)) return found;
    setIsSending(true);
    try {
      await send(values);
      if (draft && !keepsDraft) writeStored('sessionStorage', draft, null);
    } catch (failure) {
      if (failure instanceof ApiError && Object.keys(failure.fieldErrors).some((name) => name in values)) {
        return failure.fieldErrors as FieldErrors<Values>;
      }
      setError(failure instanceof Error ? failure : new Error(String(failure)));
    } finally {
      setIsSending(false);
    }
    return {};
  }

  async function submit(form: HTMLFormElement): Promise<void> {
    setError(null);
    const found = await attempt();
    flushSync(() => setErrors(found));
    form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }

  return {
    values,
    error,
    isSending,
    fill: (filled) => {
      if (draft && keepsDraft) writeStored('sessionStorage', draft, filled);
      setValues(filled);
      setErrors({});
    },
    field: (name) => ({
      name,
      value: values[name],
      error: errors[name],
      onChange: (value) => {
        if (draft && !notDrafted.includes(name))
          writeStored('sessionStorage', draft, { ...readDraft(), [name]: value });
        setValues((current) => ({ ...current, [name]: value }));
        setErrors((current) => ({ ...current, [name]: undefined }));
      },
    }),
    onSubmit: (event) => {
      event.preventDefault();
      if (!isSending) void submit(event.currentTarget);
    },
  };
}
