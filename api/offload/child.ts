// The other end of offload.ts: does one job and answers once.
import type { Catalog } from '../../shared/catalog/types.ts';
import { UserError } from '../../shared/user-error.ts';
import type { StoredPhoto } from '../photos/resize.ts';

const JOBS = {
  heic: async (bytes: Buffer): Promise<StoredPhoto> => (await import('../photos/heic.ts')).prepareHeic(bytes),
  catalog: async (bytes: Buffer): Promise<Catalog> =>
    (await import('../../shared/catalog/read-catalog.ts')).readCatalog(bytes, Date.now()),
};

export type Jobs = typeof JOBS;
export type JobReply<Result> = { result: Result } | { message: string; isUserError: boolean };

process.on('message', ({ job, bytes }: { job: keyof Jobs; bytes: Buffer }) => {
  JOBS[job](bytes).then(
    (result) => process.send?.({ result }),
    (error: Error) => process.send?.({ message: error.message, isUserError: error instanceof UserError }),
  );
});
