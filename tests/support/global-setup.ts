// Vitest's global set-up: does once what every test file would otherwise do, side by side.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TestWorkflowEnvironment } from '@temporalio/testing';
import { CACHE_FOLDER } from '../../cli/paths.ts';
import { findTemporalCli } from '../../cli/stack/temporal-cli.ts';
import { emptyDatabase } from './empty-database.ts';

const VERSION = '1.42.0';
const FOLDER = join(CACHE_FOLDER, `temporal-test-server-${VERSION}`);
const LAUNCHER = join(FOLDER, 'run');

const POM = `<project><modelVersion>4.0.0</modelVersion>
<groupId>underbid</groupId><artifactId>test-server</artifactId><version>1</version>
<dependencies><dependency>
<groupId>io.temporal</groupId><artifactId>temporal-test-server</artifactId><version>${VERSION}</version>
</dependency></dependencies></project>`;

const LAUNCH = `#!/bin/sh
exec java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "$(dirname "$0")/lib/*" io.temporal.testserver.TestServer "$@" >/dev/null 2>&1
`;

async function fromTheSdk() {
  await (await TestWorkflowEnvironment.createTimeSkipping()).teardown();
  return { executable: { type: 'cached-download' }, source: "the SDK's download" };
}

async function fromMavenCentral() {
  if (!existsSync(LAUNCHER)) {
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(join(FOLDER, 'pom.xml'), POM);
    execFileSync(
      'mvn',
      ['--batch-mode', '--quiet', 'dependency:copy-dependencies', '-DoutputDirectory=lib'],
      { cwd: FOLDER },
    );
    writeFileSync(LAUNCHER, LAUNCH, { mode: 0o755 });
  }
  return { executable: { type: 'existing-path', path: LAUNCHER }, source: 'Maven Central' };
}

function findTimeSkippingServer() {
  if (process.env.TEST_WITHOUT_TIME_SKIPPING) return null;
  return (existsSync(LAUNCHER) ? fromMavenCentral() : fromTheSdk().catch(fromMavenCentral)).catch(() => null);
}

export default async function setup(project) {
  await findTemporalCli(process.env.TEMPORAL_CLI_PATH);
  const server = await findTimeSkippingServer();
  if (!server && process.env.CI) throw new Error('CI needs the time-skipping server: install Java and Maven');
  console.log(
    server
      ? `Workflow tests run on the time-skipping server, from ${server.source}.`
      : 'No time-skipping server could be had: workflow tests run on the dev server, with short durations.',
  );
  project.provide('timeSkippingServer', server?.executable ?? null);

  const folder = mkdtempSync(join(tmpdir(), 'underbid-test-'));
  project.provide('emptyDatabase', await emptyDatabase());
  project.provide('scratchFolder', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
