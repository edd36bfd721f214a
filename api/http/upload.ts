import { promisify } from 'node:util';
import multer, { MulterError } from 'multer';
import { UserError } from '../../shared/user-error.ts';
import { invalid, unreadable } from './problem.ts';
import type { Call } from './route.ts';

const MB = 1024 * 1024;
const ROOM_FOR_THE_FORM = 16 * 1024;

/** Receives one multipart file and hands it to `read`. Whatever is wrong with it is a 422 that names the field. */
export async function readUpload<Result>(
  { request, response }: Pick<Call, 'request' | 'response'>,
  field: string,
  maxMegabytes: number,
  read: (bytes: Buffer) => Promise<Result>,
): Promise<Result> {
  const tooLarge = invalid(field, `is over the limit of ${maxMegabytes} MB`);
  if (Number(request.headers['content-length']) > maxMegabytes * MB + ROOM_FOR_THE_FORM) throw tooLarge;
  const receive = multer({
    limits: { fileSize: maxMegabytes * MB, files: 1, fields: 10, fieldSize: 1024 },
  }).single(field);
  const expected = invalid(field, `must be one file, sent as the multipart field "${field}"`);
  await promisify(receive)(request, response).catch((error: unknown) => {
    throw error instanceof MulterError && error.code === 'LIMIT_FILE_SIZE' ? tooLarge : expected;
  });
  if (!request.file) throw expected;
  return read(request.file.buffer).catch((error: unknown) => {
    throw error instanceof UserError ? unreadable(field, error.message) : error;
  });
}
