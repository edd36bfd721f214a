import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../cli/paths.ts';
import { runToSuccess } from '../../drill/cluster/program.ts';

export const RELEASE = '0b9ff78';

const hasRelease =
  spawnSync('git', ['cat-file', '-e', `${RELEASE}^{commit}`], { cwd: PACKAGE_ROOT }).status === 0;

/** Compiles the release as its package is compiled, but with no page. Returns its `underbid` command. */
export async function buildRelease(folder) {
  if (!hasRelease) throw new Error(`Commit ${RELEASE} is not in this clone: fetch the whole history`);
  const run = (name, cwd, ...command) => runToSuccess(name, { cwd, command });
  const archive = join(folder, 'release.tar');
  await run('git archive', PACKAGE_ROOT, 'git', 'archive', `--output=${archive}`, RELEASE);
  await run('tar', folder, 'tar', '-xf', archive);
  // So a package that only the release uses, such as read-excel-file, stays among the development dependencies.
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(folder, 'node_modules'));
  await Promise.all([
    run('the bundler', folder, process.execPath, '--import=tsx', 'scripts/build.ts', 'workflows'),
    // Its types were checked against the packages of its own day.
    run('tsc', folder, 'node_modules/.bin/tsc', '--project', 'tsconfig.build.json', '--noCheck'),
  ]);
  return [process.execPath, join(folder, 'dist', 'node', 'cli', 'main.js')];
}
