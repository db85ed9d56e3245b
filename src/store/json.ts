import { customType } from 'drizzle-orm/sqlite-core';
import { LRUCache } from 'lru-cache';

/** Unlike drizzle's own JSON mode, this keeps null as NULL in a prepared statement. */
export const json = <T>(parse: (text: string) => unknown = JSON.parse) =>
  customType<{ data: T; driverData: string | null }>({
    dataType: () => 'text',
    toDriver: (value) => (value === null ? null : JSON.stringify(value)),
    fromDriver: (stored) => parse(stored as string) as T,
  })();

/** By the text itself, so that it is right whatever has been written or rolled back. */
const parsed = new LRUCache<string, object>({
  max: 200,
  maxSize: 512 * 1024,
  sizeCalculation: (_, text) => text.length,
});

function parseOnce(text: string): object {
  const known = parsed.get(text);
  if (known) return known;
  const value = JSON.parse(text);
  parsed.set(text, value);
  return value;
}

/** For an object that play reads far more often than it changes. Its readers share it, so none may alter it. */
export const sharedJson = <T extends object>() => json<T>(parseOnce);
