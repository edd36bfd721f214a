// The other end of offload.ts: does one job and answers once.
import { ColumnsUnclear, type Column, type ColumnMapping } from '../../shared/catalog/columns.ts';
import type { Catalog } from '../../shared/catalog/types.ts';
import { UserError } from '../../shared/user-error.ts';
import type { StoredPhoto } from '../photos/resize.ts';

const JOBS = {
  heic: async (bytes: Buffer): Promise<StoredPhoto> => (await import('../photos/heic.ts')).prepareHeic(bytes),
  catalog: async (bytes: Buffer, mapping?: ColumnMapping): Promise<Catalog> =>
    (await import('../../shared/catalog/read-catalog.ts')).readCatalog(bytes, Date.now(), mapping),
};

export type Jobs = typeof JOBS;
export interface JobRequest {
  job: keyof Jobs;
  bytes: Buffer;
  mapping?: ColumnMapping;
}
export type JobReply<Result> =
  { result: Result } | { message: string; isUserError: boolean; columns?: Column[] };

process.on('message', ({ job, bytes, mapping }: JobRequest) => {
  JOBS[job](bytes, mapping).then(
    (result) => process.send?.({ result }),
    (error: Error) =>
      process.send?.({
        message: error.message,
        isUserError: error instanceof UserError,
        columns: error instanceof ColumnsUnclear ? error.columns : undefined,
      }),
  );
});
