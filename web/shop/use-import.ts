import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router';
import type { ColumnMapping } from '../../shared/catalog/columns.ts';
import { CATALOG_TOO_LARGE, MAX_CATALOG_BYTES } from '../../shared/catalog/types.ts';
import { asSentence } from '../../shared/faults.ts';
import type { CatalogImport, FileColumn } from '../../shared/shop/import/schemas.ts';
import { ApiError, get, post, upload } from '../lib/api.ts';
import { queryClient, refresh } from '../lib/query-client.ts';
import { IMPORTS_PATH, refreshShopAndItems } from './use-shop.ts';

const POLL_MS = 500;

const pathOf = (id: string): string => `${IMPORTS_PATH}/${encodeURIComponent(id)}`;

export interface Choices {
  columns?: ColumnMapping;
  recount?: boolean;
}

class FileRefused extends Error {
  /** Given when saying which column is which could answer the refusal. */
  readonly columns: FileColumn[] | undefined;

  constructor(file: File, cause: string, columns?: FileColumn[]) {
    super(`${file.name} was not read. ${asSentence(cause)}`);
    this.columns = columns;
  }
}

async function sendFile({
  file,
  columns = {},
  recount = false,
}: Choices & { file: File }): Promise<CatalogImport> {
  if (file.size > MAX_CATALOG_BYTES) throw new FileRefused(file, CATALOG_TOO_LARGE);
  const query = new URLSearchParams({ columns: JSON.stringify(columns), recount: String(recount) });
  return upload<CatalogImport>(`${IMPORTS_PATH}?${query}`, 'file', file).catch((error: unknown) => {
    if (!(error instanceof ApiError && error.fieldErrors.file)) throw error;
    throw new FileRefused(file, error.message, (error.problem as { columns?: FileColumn[] }).columns);
  });
}

export interface Importer {
  current: CatalogImport | undefined;
  unclearColumns: FileColumn[] | undefined;
  /** Undefined after a reload, since the server keeps only the preview. */
  file: File | undefined;
  /** A file that is read again keeps the choices made for it so far. */
  preview: (file: File, choices?: Choices) => void;
  apply: (id: string) => void;
  discard: () => void;
  isReading: boolean;
  isApplying: boolean;
  error: Error | null;
}

/** The import in hand. Its id is kept in the address, so that a reload finds it again. */
export function useImport(): Importer {
  const [query, setQuery] = useSearchParams();
  const id = query.get('import') ?? '';
  const follow = (params: Record<string, string>): void =>
    setQuery(params, { replace: true, preventScrollReset: true });

  function show(reply: CatalogImport): void {
    queryClient.setQueryData([IMPORTS_PATH, reply.import_id], reply);
    follow({ import: reply.import_id });
  }

  const apply = useMutation({
    mutationFn: (importId: string) => post<CatalogImport>(`${pathOf(importId)}/apply`),
    onSuccess: show,
    onError: () => refresh(IMPORTS_PATH),
  });
  const preview = useMutation({ mutationFn: sendFile, onSuccess: show, onError: () => follow({}) });
  // With the worker busy, an accepted import is still a preview for a while.
  const isAccepted = apply.isSuccess && apply.variables === id;
  const { data: current, error } = useQuery({
    queryKey: [IMPORTS_PATH, id],
    queryFn: () => get<CatalogImport>(pathOf(id)),
    enabled: id !== '',
    staleTime: Infinity,
    refetchInterval: ({ state: { data } }) =>
      (data?.status === 'IMPORTING' || (data?.status === 'PREVIEW' && isAccepted && !data.is_stale)) &&
      POLL_MS,
  });

  const isDone = current?.status === 'DONE';
  useEffect(() => {
    if (isDone) void refreshShopAndItems();
  }, [isDone]);

  const unclearColumns = preview.error instanceof FileRefused ? preview.error.columns : undefined;
  const chosenSoFar = Object.fromEntries(
    (unclearColumns ?? current?.columns ?? []).flatMap(({ heading, field, is_chosen }) =>
      is_chosen ? [[heading, field]] : [],
    ),
  ) as ColumnMapping;
  return {
    current,
    unclearColumns,
    file: preview.variables?.file,
    preview: (file, choices) => {
      apply.reset();
      const recount = choices?.recount ?? preview.variables?.recount;
      preview.mutate(choices ? { file, recount, columns: { ...chosenSoFar, ...choices.columns } } : { file });
    },
    apply: apply.mutate,
    discard: () => {
      apply.reset();
      preview.reset();
      follow({});
    },
    isReading: preview.isPending,
    isApplying: apply.isPending || isAccepted,
    error: preview.error ?? apply.error ?? error,
  };
}
