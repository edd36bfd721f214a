import { freePort } from '../../cli/stack/ports.ts';

export function isFree(port) {
  return freePort('127.0.0.1', Number(port)).then(
    () => true,
    () => false,
  );
}
