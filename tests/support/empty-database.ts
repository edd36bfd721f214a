import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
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

  // Another run may be making the same one.
  mkdirSync(KEPT_IN, { recursive: true });
  const partial = mkdtempSync(`${folder}.`);
  const { openEmbeddedDatabase } = await import('../../db/embedded.ts');
  const database = await openEmbeddedDatabase(partial);
  await database.migrate(MIGRATIONS_FOLDER);
  await database.close();
  if (existsSync(folder)) rmSync(partial, { recursive: true });
  else renameSync(partial, folder);
  return folder;
}
