import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import type axe from 'axe-core';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { Person } from './client.ts';
import { startSite } from './site.ts';

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1440, height: 900 };
export const PASSWORD = 'a long enough password';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The headless shell first: with no windows of its own to draw, it takes far less time. */
const PROGRAM_NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

const chromiumPath =
  process.env.CHROMIUM_PATH ||
  PROGRAM_NAMES.flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((directory) => join(directory, name)),
  ).find((path) => existsSync(path));

const NO_BROWSER = 'no Chromium on PATH; install it or set CHROMIUM_PATH';

/** For `describe.skipIf`. Never true in CI, where a missing browser fails the suite. */
export const skipsBrowserTests = !chromiumPath && !process.env.CI;
if (skipsBrowserTests) process.stderr.write(`Skipping browser tests: ${NO_BROWSER}\n`);

function launchBrowser(): Promise<Browser> {
  if (!chromiumPath) throw new Error(`Browser tests cannot run: ${NO_BROWSER}`);
  return chromium.launch({
    executablePath: chromiumPath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}

/** A new person with their own cookies, for one test. The test fails if their browser logs an error, and a failure prints their pages. */
async function newVisitor(browser: Browser, options: BrowserContextOptions): Promise<Page> {
  const context = await browser.newContext({ viewport: DESKTOP, reducedMotion: 'reduce', ...options });
  const errors: string[] = [];
  context.on('weberror', (failure) => errors.push(failure.error().message));
  context.on('console', (message) => {
    // Chromium logs every refusal by the API or the simulated courier, though the page expects and shows them.
    const isRefusal =
      /status of (4\d\d|503)/.test(message.text()) &&
      /\/(api|sandbox\/courier)\//.test(message.location().url);
    // So too of a socket that was connecting just as its session ended.
    const isSignedOut = /\/ws\/desk\/.*response code: 404/.test(message.text());
    if (message.type() === 'error' && !isRefusal && !isSignedOut)
      errors.push(`${message.text()} ${message.location().url}`);
  });
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail')
      for (const page of context.pages())
        console.error(`At ${page.url()}:\n${await page.locator('body').ariaSnapshot()}`);
    await context.close();
    expect(errors).toEqual([]);
  });
  return context.newPage();
}

/** Gives the enclosing suite a site and a browser. `site` is filled in before its first test. */
export function withSiteAndBrowser() {
  const site = {};
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
    Object.assign(site, await startSite());
  });
  afterAll(async () => {
    await browser?.close();
    await site.stop?.();
  });
  const visitor = (options = {}) => newVisitor(browser, { baseURL: site.url, ...options });
  async function visit(path: string, options = {}) {
    const page = await visitor(options);
    await page.goto(path);
    return page;
  }
  /** Gives a browser the session that `route` starts, with the same person's use of the API as `api`. */
  async function enter(route: string, data: object, options = {}) {
    const page = await visitor(options);
    const reply = await page.request.post(`/api/auth/${route}`, { data, headers: { origin: site.url } });
    return Object.assign(page, { api: new Person(site.url, (await reply.json()).token) });
  }
  const guest = (options = {}) => enter('sign-in/anonymous', {}, options);
  const member = (options = {}) =>
    enter('sign-up/email', { email: `${randomUUID()}@example.com`, password: PASSWORD }, options);
  return { site, visitor, visit, guest, member };
}

/** Once the page has loaded, axe finds nothing on it, and it does not scroll sideways. */
export async function expectUsable(page: Page): Promise<void> {
  await page.locator('main:not(:has-text("Loading…")) h1').waitFor({ state: 'attached' });
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
  const violations = await page.evaluate<axe.Result[]>(
    "axe.run({ resultTypes: ['violations'] }).then((found) => found.violations)",
  );
  expect(violations.map(({ id, nodes }) => ({ id, nodes: nodes.map(({ html }) => html) }))).toEqual([]);
  const overflow = await page.evaluate(
    'document.documentElement.scrollWidth - document.documentElement.clientWidth',
  );
  expect(overflow, 'pixels of sideways scroll').toBe(0);
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
export const heading = (scope, name) => scope.getByRole('heading', { name });
export const link = (scope, name) => scope.getByRole('link', { name });
export const region = (scope, name) => scope.getByRole('region', { name, exact: true });

/** The old page stays until the new one has loaded and takes the focus, and may have the same links and forms. */
export async function goTo(page, name): Promise<void> {
  await link(page.getByRole('banner'), name).click();
  await page.locator('main:focus-within').waitFor();
}

/** Waits until the deal's panel has this headline. */
export const dealReads = (page, name) =>
  region(page, 'Deal').getByRole('heading', { name, exact: true }).waitFor();
export const dealSays = (page, text) => region(page, 'Deal').getByText(text).first().waitFor();

/** Presses a button that asks first, and says yes. */
export async function confirm(page, label: string): Promise<void> {
  await button(page, label).click();
  await button(page, `Yes, ${label.toLowerCase()}`).click();
}

export async function skipToDelivery(page): Promise<void> {
  await expect
    .poll(
      async () => {
        // The parcel also moves by itself, so the button may be gone by the time it is pressed.
        await button(page, 'Skip to the next stage').evaluateAll((found) => found[0]?.click());
        return heading(page, 'Delivered').count();
      },
      { interval: 700 },
    )
    .toBe(1);
}

/**
 * `expectUsable` at both widths, one light and one dark, leaving the page as it was.
 * With SCREENSHOTS set to a folder, it saves there what it saw.
 */
export async function expectUsableEverywhere(page: Page, name: string): Promise<void> {
  const own = page.viewportSize() ?? DESKTOP;
  const other = own.width === PHONE.width ? DESKTOP : PHONE;
  const screens = [
    { viewport: other, colorScheme: 'dark' },
    { viewport: own, colorScheme: 'light' },
  ] as const;
  for (const { viewport, colorScheme } of screens) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await expectUsable(page);
    const folder = process.env.SCREENSHOTS;
    if (folder)
      await page.screenshot({ path: join(folder, `${name}-${viewport.width}.png`), fullPage: true });
  }
}

export async function fillIn(scope, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values))
    await scope.getByLabel(label, { exact: true }).fill(value);
}

export function fillAddress(scope, changes: Record<string, string> = {}): Promise<void> {
  return fillIn(scope, {
    'Full name': 'Test Person',
    'Mobile number': '+91 98765 43210',
    'House, street and area': '12 Test Road',
    City: 'Bengaluru',
    State: 'Karnataka',
    'PIN code': '560001',
    ...changes,
  });
}
