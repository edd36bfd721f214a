import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** Generous, because it only catches a hang. */
const READY_WITHIN_MS = 120_000;
const LAST_LINES = 15;

/**
 * The shell becomes the program, and leaves a watcher on a pipe from this process. However this process ends,
 * the pipe closes and the watcher signals the program's group.
 */
const DIE_WITH_PARENT = '(read _ <&3; kill -s "$0" 0) >/dev/null 2>&1 & exec "$@" 3<&-';

export interface Launch extends Pick<SpawnOptions, 'cwd' | 'env' | 'uid' | 'gid'> {
  command: string[];
  /** What it prints once it can be used. */
  readyWhen?: RegExp;
  killSignal?: 'SIGKILL' | 'SIGQUIT';
}

/** A real process in a group of its own. It can be killed and started again, and cannot outlive this one. */
export class Program {
  /** Of the latest run. */
  readonly printed = { stdout: '', stderr: '' };
  /** The latest run's exit code, or null if a signal ended it. */
  exited: Promise<number | null> = Promise.resolve(null);
  #child: ChildProcess | undefined;

  constructor(
    readonly name: string,
    private readonly launch: Launch,
  ) {}

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  get isRunning(): boolean {
    return this.#child?.exitCode === null && this.#child.signalCode === null;
  }

  get lastLines(): string {
    return (this.printed.stdout + this.printed.stderr).trimEnd().split('\n').slice(-LAST_LINES).join('\n');
  }

  /** Returns once it is ready. */
  async start(): Promise<void> {
    this.#spawn();
    const giveUpAtMs = Date.now() + READY_WITHIN_MS;
    while (this.launch.readyWhen?.test(this.printed.stdout + this.printed.stderr) === false) {
      if (!this.isRunning || Date.now() > giveUpAtMs)
        throw new Error(`${this.name} did not start:\n${this.lastLines}`);
      await sleep(50);
    }
  }

  /** For a program that ends by itself. Returns its exit code, once all that it printed has been read. */
  async run(): Promise<number | null> {
    const { stdout, stderr } = this.#spawn();
    await Promise.all([stdout, stderr].flatMap((stream) => (stream ? once(stream, 'close') : [])));
    // Some close their output a moment before they exit, and must not be killed in between.
    await this.exited;
    return this.kill();
  }

  /** Signals the process alone, and returns its exit code. */
  signal(signal: NodeJS.Signals): Promise<number | null> {
    this.#child?.kill(signal);
    return this.exited;
  }

  /** Signals it and its children, as Ctrl-C in a terminal does, and returns its exit code. */
  signalGroup(signal: NodeJS.Signals): Promise<number | null> {
    if (this.pid !== undefined && this.isRunning) process.kill(-this.pid, signal);
    return this.exited;
  }

  /** Ends it and its children at once, with no chance to tidy up. */
  kill(): Promise<number | null> {
    this.#child?.stdio[3]?.destroy();
    return this.exited;
  }

  #spawn(): ChildProcess {
    if (this.isRunning) throw new Error(`${this.name} is already running`);
    void this.kill();
    const { command, readyWhen: _readyWhen, killSignal = 'SIGKILL', ...options } = this.launch;
    const child = spawn('sh', ['-c', DIE_WITH_PARENT, killSignal.replace('SIG', ''), ...command], {
      ...options,
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    });
    for (const stream of ['stdout', 'stderr'] as const) {
      this.printed[stream] = '';
      child[stream]?.setEncoding('utf8').on('data', (text: string) => (this.printed[stream] += text));
    }
    this.exited = once(child, 'exit').then(() => child.exitCode);
    this.#child = child;
    return child;
  }
}

export async function runToSuccess(name: string, launch: Launch): Promise<void> {
  const program = new Program(name, launch);
  if ((await program.run()) !== 0) throw new Error(`${name} failed:\n${program.lastLines}`);
}
