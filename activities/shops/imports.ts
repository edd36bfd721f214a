import type { Db } from '../../db/database.ts';
import { beginImport, finishImport, pruneImport, writeChunk } from '../../db/imports.ts';

export interface ImportActivities {
  beginImport(shopId: string, importId: string): Promise<{ chunks: number } | null>;
  writeChunks(importId: string, from: number, to: number): Promise<void>;
  finishImport(importId: string): Promise<void>;
  pruneImport(shopId: string, importId: string): Promise<void>;
}

export function importActivities(db: Db): ImportActivities {
  return {
    beginImport: (shopId, importId) => beginImport(db, shopId, importId),
    async writeChunks(importId, from, to) {
      for (let number = from; number < to; number++) await writeChunk(db, importId, number);
    },
    finishImport: (importId) => finishImport(db, importId),
    async pruneImport(shopId, importId) {
      while (await pruneImport(db, shopId, importId));
    },
  };
}
