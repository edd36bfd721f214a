import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router';
import { CATALOG_TOO_LARGE, MAX_CATALOG_BYTES } from '../../shared/catalog/types.ts';
import type { CatalogImport } from '../../shared/shop/schemas.ts';
import { ApiError, get, post, upload } from '../lib/api.ts';
import { capitalize } from '../lib/format.ts';
import { queryClient } from '../lib/query-client.ts';
import { refreshShopAndItems } from './use-shop.ts';

const IMPORTS_PATH = '/api/shop/imports';
const POLL_MS = 500;

const pathOf = (id: string): string => `${IMPORTS_PATH}/${encodeURIComponent(id)}`;

async function sendFile(file: File): Promise<CatalogImport> {
  const refusal = (cause: string): Error => new Error(`${file.name} was not read. ${capitalize(cause)}`);
  if (file.size > MAX_CATALOG_BYTES) throw refusal(`${CATALOG_TOO_LARGE}.`);
  return upload<CatalogImport>(IMPORTS_PATH, 'file', file).catch((error: unknown) => {
    throw error instanceof ApiError && error.fieldErrors.file ? refusal(`${error.fieldErrors.file}.`) : error;
  });
}

export interface Importer {
  current: CatalogImport | undefined;
  preview: (file: File) => void;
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
    queryClient.setQueryData([pathOf(reply.import_id)], reply);
    follow({ import: reply.import_id });
  }

  const apply = useMutation({
    mutationFn: (importId: string) => post<CatalogImport>(`${pathOf(importId)}/apply`),
    onSuccess: show,
  });
  const preview = useMutation({ mutationFn: sendFile, onSuccess: show });
  // With the worker busy, an accepted import is still a preview for a while.
  const isAccepted = apply.isSuccess && apply.variables === id;
  const { data: current, error } = useQuery({
    queryKey: [pathOf(id)],
    queryFn: () => get<CatalogImport>(pathOf(id)),
    enabled: id !== '',
    staleTime: Infinity,
    refetchInterval: ({ state: { data } }) =>
      (data?.status === 'IMPORTING' || (data?.status === 'PREVIEW' && isAccepted)) && POLL_MS,
  });

  const isDone = current?.status === 'DONE';
  useEffect(() => {
    if (isDone) void refreshShopAndItems();
  }, [isDone]);

  return {
    current,
    preview: preview.mutate,
    apply: apply.mutate,
    discard: () => {
      apply.reset();
      follow({});
    },
    isReading: preview.isPending,
    isApplying: apply.isPending || isAccepted,
    error: preview.error ?? apply.error ?? error,
  };
}
