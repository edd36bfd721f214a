import { randomUUID } from 'node:crypto';
import { open, unlink, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import multer, { MulterError, type StorageEngine } from 'multer';
import { isDiskFull } from '../../db/errors.ts';
import { UserError } from '../../shared/user-error.ts';
import type { ApiContext } from '../context.ts';
import { MB, noRoom, requireRoom } from './disk.ts';
import { invalid, Problem, unreadable } from './problem.ts';
import type { Call } from './route.ts';
import type { Turns } from './turns.ts';

const ROOM_FOR_THE_FORM = 16 * 1024;

export interface UploadKind {
  field: string;
  maxMegabytes: number;
  turns: Turns;
}

/** What has arrived of each upload that is yet to be stored. A size that is only declared must not keep others out. */
const arrivals = new Set<{ bytes: number }>();
const arrivedBytes = (): number => [...arrivals].reduce((sum, { bytes }) => sum + bytes, 0);

/** It has no name, so nothing is left behind however this process ends. */
async function openSpool(): Promise<FileHandle> {
  const path = join(tmpdir(), `underbid-upload-${randomUUID()}`);
  const spool = await open(path, 'wx+', 0o600);
  await unlink(path);
  return spool;
}

function storageIn(spool: FileHandle, admit: (bytes: number) => Promise<void>): StorageEngine {
  async function write(chunks: AsyncIterable<Buffer>): Promise<void> {
    for await (const chunk of chunks) {
      await admit(chunk.length);
      await spool.appendFile(chunk);
    }
  }
  return {
    _handleFile: (_request, { stream }, done) => void write(stream).then(() => done(null, {}), done),
    _removeFile: (_request, _file, done) => done(null),
  };
}

async function contentOf(spool: FileHandle): Promise<Buffer> {
  const { size } = await spool.stat();
  return (await spool.read(Buffer.alloc(size), 0, size, 0)).buffer;
}

/**
 * Receives one multipart file and hands it to `read`. Until its turn it is on disk, so that it holds no memory, and a
 * slow sender holds nobody up. Whatever is wrong with it is a 422 that names the field.
 */
export async function readUpload<Result>(
  context: ApiContext,
  call: Pick<Call, 'caller' | 'request' | 'response'>,
  { field, maxMegabytes, turns }: UploadKind,
  read: (bytes: Buffer) => Promise<Result>,
): Promise<Result> {
  const { request, response } = call;
  const tooLarge = invalid(field, `is over the limit of ${maxMegabytes} MB`);
  const expected = invalid(field, `must be one file, sent as the multipart field "${field}"`);
  const limits = { fileSize: maxMegabytes * MB, files: 1, fields: 10, fieldSize: 1024 };
  const sentBytes = Number(request.headers['content-length'] ?? limits.fileSize);
  if (sentBytes > limits.fileSize + ROOM_FOR_THE_FORM) throw tooLarge;

  let spool: FileHandle | undefined;
  const arrival = { bytes: 0 };
  // Piece by piece, or uploads that each fit would fill the disk together.
  function admit(bytes: number): Promise<void> {
    arrival.bytes += bytes;
    return requireRoom(context, arrivedBytes());
  }
  try {
    arrivals.add(arrival);
    await requireRoom(context, arrivedBytes() + sentBytes);
    const file = (spool = await openSpool());
    const receive = multer({ limits, storage: storageIn(file, admit) }).single(field);
    await promisify(receive)(request, response).catch((error: unknown) => {
      if (error instanceof Problem) throw error;
      if (isDiskFull(error)) throw noRoom();
      throw error instanceof MulterError && error.code === 'LIMIT_FILE_SIZE' ? tooLarge : expected;
    });
    if (!request.file) throw expected;
    return await turns.take(call, async () => read(await contentOf(file)));
  } catch (error) {
    throw error instanceof UserError ? unreadable(field, error.message) : error;
  } finally {
    arrivals.delete(arrival);
    await spool?.close();
  }
}
