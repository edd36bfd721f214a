import type { Db } from '../../db/database.ts';
import { beginImport, endImport, pruneImport, writeChunk } from '../../db/imports.ts';

export interface ImportActivities {
  beginImport(shopId: string, importId: string): Promise<{ chunks: number } | null>;
  writeChunks(importId: string, from: number, to: number): Promise<void>;
  endImport(importId: string, ending: 'finished' | 'abandoned'): Promise<void>;
  pruneImport(shopId: string, importId: string): Promise<void>;
}

export function importActivities(db: Db): ImportActivities {
  return {
    beginImport: (shopId, importId) => beginImport(db, shopId, importId),
    async writeChunks(importId, from, to) {
      for (let number = from; number < to; number++) await writeChunk(db, importId, number);
    },
    endImport: (importId, ending) => endImport(db, importId, ending),
    async pruneImport(shopId, importId) {
      while (await pruneImport(db, shopId, importId));
    },
  };
}
