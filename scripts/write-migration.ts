import { execSync } from 'node:child_process';
import { appendFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';

// A database's version is its count of migrations, so all that is unreleased is folded into one.

const read = (path) => readFileSync(`migrations/${path}`, 'utf8');
const write = (path, json) => writeFileSync(`migrations/${path}`, JSON.stringify(json, null, 2));
const snapshotOf = ({ tag }) => `meta/${tag.slice(0, 4)}_snapshot.json`;

execSync(
  'drizzle-kit generate --name unreleased --dialect sqlite --schema src/store/schema.ts --out migrations --casing snake_case',
  { stdio: 'inherit' },
);

const journal = JSON.parse(read('meta/_journal.json'));
const [earlier, added] = journal.entries.filter(({ tag }) => tag.endsWith('_unreleased'));
if (added) {
  const { prevId } = JSON.parse(read(snapshotOf(earlier)));
  appendFileSync(`migrations/${earlier.tag}.sql`, `--> statement-breakpoint\n${read(`${added.tag}.sql`)}\n`);
  rmSync(`migrations/${added.tag}.sql`);
  renameSync(`migrations/${snapshotOf(added)}`, `migrations/${snapshotOf(earlier)}`);
  write(snapshotOf(earlier), { ...JSON.parse(read(snapshotOf(earlier))), prevId });
  write('meta/_journal.json', {
    ...journal,
    entries: [...journal.entries.slice(0, -2), { ...earlier, when: added.when }],
  });
}
