import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

/** The same from the sources in a checkout and from the compiled files in an installed package. */
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('underbid/package.json'));

export const MIGRATIONS_FOLDER = join(PACKAGE_ROOT, 'db', 'migrations');
export const COMPILED_COMMAND = join(PACKAGE_ROOT, 'dist', 'node', 'cli', 'main.js');
export const PAGES_FOLDER = join(PACKAGE_ROOT, 'dist', 'web');
export const WORKFLOW_BUNDLE = join(PACKAGE_ROOT, 'dist', 'workflow-bundle.js');

export const CACHE_FOLDER = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'underbid');
