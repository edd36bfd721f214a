import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import {
  button,
  expectUsableEverywhere,
  fillIn,
  heading,
  link,
  PASSWORD,
  PHONE,
} from '../support/browser.ts';
import { skipsBrowserTests, withSiteAndBrowser } from '../support/browser.ts';

describe.skipIf(skipsBrowserTests)('an account', { timeout: 120_000 }, () => {
  const { site, guest, member } = withSiteAndBrowser();

  async function loggedLink(count) {
    const links = () => site.logged.flatMap((line) => JSON.parse(line).link ?? []);
    await expect.poll(links).toHaveLength(count);
    return links().at(-1);
  }

  test('with no mail server, is changed, recovered, downloaded and deleted through the links in the log', async () => {
    const page = await member({ viewport: PHONE });
    await page.goto(await loggedLink(1));
    await page.getByText('Your email is confirmed.').waitFor();
    await button(page, 'Change your email').click();
    await fillIn(page, { 'New email': 'moved@example.com', 'Your password': PASSWORD });
    await button(page, 'Send a link to it').click();
    await page.getByText('the link is in its log').waitFor();
    await button(page, 'Change your password').click();
    await expectUsableEverywhere(page, 'account');
    await page.goto(await loggedLink(2));
    await page.getByText('moved@example.com').waitFor();
    await button(page, 'Change your password').click();
    await fillIn(page, { 'Current password': PASSWORD, 'New password': 'soon forgotten' });
    await button(page, 'Change it').click();
    await page.getByText('Your password is changed').waitFor();
    await button(page, 'Sign out everywhere').click();
    await button(page, 'Yes, sign out everywhere').click();

    await button(page, 'I already have an account').click();
    await link(page, 'Forgot your password?').click();
    await heading(page, 'Reset your password').waitFor();
    await fillIn(page, { Email: 'moved@example.com' });
    await button(page, 'Send me a link').click();
    await page.goto(await loggedLink(3));
    await fillIn(page, { 'New password': PASSWORD });
    await expectUsableEverywhere(page, 'reset-password');
    await button(page, 'Set the password').click();
    await page.getByText('Your password is set.').waitFor();
    await fillIn(page, { Email: 'moved@example.com', Password: PASSWORD });
    await button(page, 'Sign in').click();

    const [file] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download your data').click(),
    ]);
    expect(JSON.parse(await readFile(await file.path(), 'utf8')).account.email).toBe('moved@example.com');
    await button(page, 'Delete your account').click();
    await fillIn(page, { 'Your password': PASSWORD });
    await expectUsableEverywhere(page, 'delete-account');
    await button(page, 'Delete it for good').click();
    await page.getByText('Your account is deleted.').waitFor();
    await heading(page, 'Sign up or sign in').waitFor();
  });

  test('that is slow to arrive does not sign its guest out, or drop what they had typed', async () => {
    const page = await guest();
    await page.goto('/account');
    await fillIn(page, { Email: 'slow@example.com', Password: PASSWORD });
    await page.evaluate("sessionStorage.setItem('draft', 'kept')");
    await page.route('**/sign-up/email', async (route) => {
      const { body, headers } = await page.api.post('/api/auth/sign-up/email', route.request().postData());
      await Promise.all([
        page.waitForResponse(async (reply) => reply.url().endsWith('get-session') && !(await reply.json())),
        page.evaluate("dispatchEvent(new Event('visibilitychange'))"),
      ]);
      await route.fulfill({ json: body, headers: { 'set-cookie': headers.getSetCookie().join('\n') } });
    });
    await button(page, 'Create account').click();
    await heading(page, 'You are signed in').waitFor();
    expect(await page.evaluate("sessionStorage.getItem('draft')")).toBe('kept');
  });

  test('whose session has ended is shown as signed out at the first refusal', async () => {
    const page = await member();
    await page.goto('/account');
    await button(page, 'Change your email').waitFor();
    await page.context().clearCookies();
    await link(page, 'Orders').click();
    await page.getByText('If you have an account').waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
  });
});
