import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { CommitQueue } from '../src/store/commits.ts';
import { ownTurn } from '../src/store/pace.ts';
import { Turns } from '../src/store/turns.ts';
import { lanes } from '../src/views/lanes.ts';

const busy = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 15);

test("one user's jobs stay in order, and take turns with other people's", async () => {
  const commits = new CommitQueue(new Sqlite(':memory:'));
  const order = [];
  await Promise.all(['a1', 'a2', 'a3', 'b1', 'c1'].map((job) => commits.submit(() => order.push(job), job[0])));
  expect(order).toEqual(['a1', 'b1', 'c1', 'a2', 'a3']);
});

test("someone who arrives during a slow job is answered before its owner's next begins", async () => {
  const commits = new CommitQueue(new Sqlite(':memory:'));
  const order = [];
  const first = commits.submit(() => {
    busy();
    commits.submit(() => 'answered', 'other').then((result) => order.push(result));
  }, 'slow');
  await Promise.all([first, commits.submit(() => order.push('second'), 'slow')]);
  expect(order).toEqual(['answered', 'second']);
});

test('a lane takes one at a time, and holds up no other lane', async () => {
  const order = [];
  const leave = await lanes.enter('one');
  const second = lanes.enter('one').then(() => order.push('second'));
  await lanes.enter('other');
  order.push('other');
  leave();
  await second;
  expect(order).toEqual(['other', 'second']);
});

test('a burst of reading leaves room for other people, and for the event loop', async () => {
  const order = [];
  const turns = ['a1', 'a2', 'b1'].map((piece) => ownTurn(piece[0]).then(() => order.push(piece)));
  setImmediate(() => order.push('other work'));
  await Promise.all(turns);
  expect(order).toEqual(['a1', 'other work', 'b1', 'a2']);
});

test('an owner who has rested is known to be slow, until their next turn', async () => {
  const turns = new Turns();
  for (const job of ['first', 'second']) turns.add('slow', job);
  turns.take();
  turns.add('other', 'quick');
  await new Promise((wake) => turns.rest('slow', 1, wake));
  expect([turns.isNextSlow, turns.take(), turns.isNextSlow, turns.take()]).toEqual([true, 'second', false, 'quick']);
});
