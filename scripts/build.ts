// Builds the server, the workflow bundle and the page, or just those named, each only if its sources have changed.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT, PAGES_FOLDER, WORKFLOW_BUNDLE } from '../cli/paths.ts';

function fingerprint(folders: string[]): string {
  const hash = createHash('sha256').update(readFileSync(join(PACKAGE_ROOT, 'package.json')));
  for (const folder of folders) {
    for (const entry of readdirSync(join(PACKAGE_ROOT, folder), { recursive: true, withFileTypes: true })) {
      if (!entry.isFile() || entry.name.endsWith('.test.ts')) continue;
      hash.update(entry.name).update(readFileSync(join(entry.parentPath, entry.name)));
    }
  }
  return hash.digest('hex');
}

async function buildIfStale(
  name: string,
  output: string,
  folders: string[],
  build: () => Promise<void>,
): Promise<void> {
  if (process.argv.length > 2 && !process.argv.includes(name)) return;
  const stamp = `${output}.stamp`;
  const wanted = fingerprint(folders);
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  console.error(`Building the ${name}…`);
  await build();
  writeFileSync(stamp, wanted);
}

mkdirSync(join(PACKAGE_ROOT, 'dist'), { recursive: true });

// Run from its sources, the server would keep a compiler in memory and take twice as long to start.
const SERVER_SOURCES = ['activities', 'api', 'cli', 'db', 'sandbox', 'shared', 'worker', 'workflows'];
await buildIfStale('server', join(PACKAGE_ROOT, 'dist', 'node'), SERVER_SOURCES, async () => {
  const tsc = join(PACKAGE_ROOT, 'node_modules', '.bin', 'tsc');
  execFileSync(tsc, ['--project', join(PACKAGE_ROOT, 'tsconfig.build.json'), '--noCheck'], {
    stdio: ['ignore', 2, 2],
  });
});

await buildIfStale('workflows', WORKFLOW_BUNDLE, ['workflows', 'shared'], async () => {
  const { bundleWorkflowCode, DefaultLogger } = await import('@temporalio/worker');
  const workflowsPath = join(PACKAGE_ROOT, 'workflows', 'index.ts');
  const workflowInterceptorModules = [join(PACKAGE_ROOT, 'workflows', 'interceptors.ts')];
  const { code } = await bundleWorkflowCode({
    workflowsPath,
    workflowInterceptorModules,
    // No module keeps state, so all workflows share one copy. Otherwise each would load and hold its own.
    preloadModules: [workflowsPath, ...workflowInterceptorModules],
    logger: new DefaultLogger('WARN'),
  });
  // Moved into place whole, so that a worker starting meanwhile never reads half of it.
  const partial = `${WORKFLOW_BUNDLE}.${process.pid}`;
  writeFileSync(partial, code);
  renameSync(partial, WORKFLOW_BUNDLE);
});

await buildIfStale('page', PAGES_FOLDER, ['web', 'shared'], async () => {
  const { build } = await import('vite');
  await build({ configFile: join(PACKAGE_ROOT, 'web', 'vite.config.ts'), logLevel: 'warn' });
});
