import { randomUUID } from 'node:crypto';
import pg from 'pg';

/** Set by `npm run test:postgres`, so that the same tests run on real PostgreSQL. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

async function asAdmin(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database of its own on the server at `serverUrl`. */
export async function createDatabase(serverUrl) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await asAdmin(serverUrl, `create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { url: url.href, drop: () => asAdmin(serverUrl, `drop database ${name} with (force)`) };
}
