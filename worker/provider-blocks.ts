import type { Db } from '../db/database.ts';
import { clearBlocks, noteBlock } from '../db/operator/provider-blocks.ts';
import { isForOperator } from './failures.ts';

/** Keeps the console's list of what providers refuse. It never changes how an activity ends. */
export class ProviderBlocks {
  readonly #blocked = new Set<string>();

  private constructor(private readonly db: Db) {}

  /** Keys are mended by a restart. What is still wrong is noted again at the next call. */
  static async open(db: Db): Promise<ProviderBlocks> {
    await clearBlocks(db);
    return new ProviderBlocks(db);
  }

  async noteFailure(activity: string, error: unknown): Promise<void> {
    if (!isForOperator(error)) return;
    this.#blocked.add(activity);
    await noteBlock(this.db, activity, error.message).catch(() => {});
  }

  async noteSuccess(activity: string): Promise<void> {
    if (this.#blocked.delete(activity))
      await clearBlocks(this.db, activity).catch(() => this.#blocked.add(activity));
  }
}
