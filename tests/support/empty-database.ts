import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { MIGRATIONS_FOLDER, PACKAGE_ROOT } from '../../cli/paths.ts';

const KEPT_IN = join(PACKAGE_ROOT, 'node_modules', '.cache', 'underbid-database');

function fingerprint() {
  const hash = createHash('sha256').update(readFileSync(join(PACKAGE_ROOT, 'package-lock.json')));
  for (const entry of readdirSync(MIGRATIONS_FOLDER, { recursive: true, withFileTypes: true }))
    if (entry.isFile()) hash.update(readFileSync(join(entry.parentPath, entry.name)));
  return hash.digest('hex');
}

/** The folder of a migrated PGlite, for tests to copy. Making one takes seconds, so it is kept between runs. */
export async function emptyDatabase() {
  const folder = join(KEPT_IN, fingerprint());
  if (existsSync(folder)) return folder;

  rmSync(KEPT_IN, { recursive: true, force: true });
  mkdirSync(KEPT_IN, { recursive: true });
  const { openEmbeddedDatabase } = await import('../../db/embedded.ts');
  const database = await openEmbeddedDatabase(`${folder}.partial`);
  await database.migrate(MIGRATIONS_FOLDER);
  await database.close();
  renameSync(`${folder}.partial`, folder);
  return folder;
}
