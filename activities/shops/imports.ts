import type { Db } from '../../db/database.ts';
import { endImport, findImport, pruneImport, writeChunk } from '../../db/imports.ts';

export interface ImportActivities {
  /** How many parts the file has. Null unless it is the one that its shop is importing. */
  countChunks(importId: string): Promise<number | null>;
  writeChunks(importId: string, from: number, to: number): Promise<void>;
  endImport(importId: string, ending: 'finished' | 'abandoned'): Promise<void>;
  pruneImport(shopId: string, importId: string): Promise<void>;
}

export function importActivities(db: Db): ImportActivities {
  return {
    async countChunks(importId) {
      const found = await findImport(db, importId);
      return found?.shop.importingId === importId ? found.file.chunks : null;
    },
    async writeChunks(importId, from, to) {
      for (let number = from; number < to; number++) await writeChunk(db, importId, number);
    },
    endImport: (importId, ending) => endImport(db, importId, ending),
    async pruneImport(shopId, importId) {
      while (await pruneImport(db, shopId, importId));
    },
  };
}
