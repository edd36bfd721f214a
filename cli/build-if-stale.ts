import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { UserError } from '../shared/user-error.ts';
import { PACKAGE_ROOT } from './paths.ts';

/** A checkout runs from its sources, and builds what has changed. An installed package comes built. */
export function buildIfStale(...outputs: ('server' | 'page' | 'workflows')[]): void {
  if (!import.meta.url.endsWith('.ts')) return;
  const args = [
    '--import',
    import.meta.resolve('tsx'),
    join(PACKAGE_ROOT, 'scripts', 'build.ts'),
    ...outputs,
  ];
  if (spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] }).status !== 0)
    throw new UserError('the build failed');
}
