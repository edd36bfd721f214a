import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { UserError } from '../../shared/user-error.ts';
import { CACHE_FOLDER } from '../paths.ts';

const run = promisify(execFile);
const DOWNLOAD_FOLDER = join(CACHE_FOLDER, 'temporal-download');
const CONDA_FOLDER = join(CACHE_FOLDER, 'temporal-conda');

function works(program: string): Promise<boolean> {
  return run(program, ['--version']).then(
    () => true,
    () => false,
  );
}

async function findInstalled(): Promise<string | undefined> {
  const downloaded = existsSync(DOWNLOAD_FOLDER)
    ? readdirSync(DOWNLOAD_FOLDER).map((name) => join(DOWNLOAD_FOLDER, name))
    : [];
  for (const program of ['temporal', ...downloaded, join(CONDA_FOLDER, 'bin', 'temporal')]) {
    if (await works(program)) return program;
  }
  return undefined;
}

/** The SDK downloads the program only in order to run it, so let it, and stop that server again. */
async function downloadWithSdk(): Promise<void> {
  const { TestWorkflowEnvironment } = await import('@temporalio/testing');
  mkdirSync(DOWNLOAD_FOLDER, { recursive: true });
  const executable = { type: 'cached-download', downloadDir: DOWNLOAD_FOLDER } as const;
  await (await TestWorkflowEnvironment.createLocal({ server: { executable } })).teardown();
}

async function installFromCondaForge(): Promise<void> {
  await run('micromamba', [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    CONDA_FOLDER,
    '--channel',
    'conda-forge',
    'temporalio-cli',
  ]);
}

/** Finds Temporal's command-line program, which holds the dev server, and fetches it the first time. */
export async function findTemporalCli(configured: string | undefined): Promise<string> {
  if (configured !== undefined) {
    if (await works(configured)) return configured;
    throw new UserError(`TEMPORAL_CLI_PATH names ${configured}, which does not run`);
  }
  const installed = await findInstalled();
  if (installed) return installed;

  console.error('Fetching the Temporal CLI (first time only)…');
  await downloadWithSdk()
    .catch(installFromCondaForge)
    .catch(() => {});
  const fetched = await findInstalled();
  if (fetched) return fetched;
  throw new UserError(
    'could not fetch the Temporal CLI by download or with micromamba: put `temporal` on PATH, or set TEMPORAL_CLI_PATH or TEMPORAL_ADDRESS',
  );
}
