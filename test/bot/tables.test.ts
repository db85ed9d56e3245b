import { expect, test } from 'vitest';
import { essenceTable, ironTable } from '../support/game.ts';

test('a GM makes a character for an absent player, rolls for it, and cannot delete it', async () => {
  const game = await ironTable();
  const { gm, p3 } = game;
  expect((await gm.run('/character create name:Pell owner:@p3 sheet:Climb 4')).publicText).toContain(`<@${p3.id}>`);
  expect((await gm.run('/check skill:Climb as:Pell')).publicText).toContain('4d10');
  await game.refuses(() => gm.run('/character delete character:Pell'), /\/table unseat/);
  await gm.run('/table unseat character:Pell');
  await game.refuses(() => gm.run('/check skill:Climb as:Pell'), /No character here/);
  expect((await p3.run('/check skill:Climb')).publicText).toContain('Pell');
  game.person('helper', { bot: true });
  await game.refuses(() => gm.run('/character create name:Bot owner:@helper'), /bots don't play/);
});

test('a co-GM shares the secrets, and the last GM cannot be removed', async () => {
  const game = await ironTable();
  const { gm, p3 } = game;
  await game.refuses(() => gm.run('/table gm remove:@gm'), /needs a GM/);
  await gm.run('/table gm add:@p3');
  expect((await p3.run('/sheet character:Ork')).privateText).toContain('STR 4');
  await p3.run('/table gm remove:@gm');
  await game.refuses(() => gm.run('/sheet character:Ork'), /No character here/);
});

test('Manage Channels replaces the GM in public, and sees no secret from before', async () => {
  const game = await ironTable();
  const { gm, moderator, stranger, p1 } = game;
  await gm.run('/difficulty set rating:777 hidden:True');
  const thread = game.newThread();
  await gm.in(thread).run('/difficulty set rating:16');
  await gm.run('/fight start character:Ork');
  const hit = await p1.run('/attack weapon:Flail target:Ork');
  const blind = await p1.run('/check skill:Climb visibility:blind');
  const lore = await (await gm.run('/lore topic:Ruins skill:Lore')).submit({ scale: '777: a dragon' });
  await game.refuses(() => stranger.run('/table gm add:@stranger'), /Only a GM/);
  expect((await (await moderator.run('/table gm add:@moderator')).press('Replace the GM')).publicText).toContain(
    'Manage Channels',
  );
  await moderator.run('/table gm add:@stranger');

  for (const usurper of [moderator, stranger]) {
    for (const [outcome, label] of [
      [blind, 'See result'],
      [blind, 'Reveal'],
      [lore, 'Results'],
    ])
      await game.refuses(() => usurper.press(outcome.posted, label), /before you became GM/);
    await game.refuses(() => usurper.run('/sheet character:Ork'), /No character here/);
    const lines = [
      '/difficulty show',
      '/table show',
      '/check skill:Climb as:Lailyn',
      '/check skill:Climb as:Lailyn visibility:private',
      '/odds skill:Climb as:party',
      '/request skill:Climb',
      '/table export',
      '/history changes',
    ];
    for (const line of lines) {
      const { text, files } = await usurper.run(line);
      expect(text + files.filter(({ name }) => !name.endsWith('png')).map(({ data }) => data)).not.toMatch(
        /\b777\b|dragon|"Ork"|Ork created/,
      );
    }
  }
  await game.refuses(() => gm.run('/difficulty clear'), /Only a GM/);
  await game.refuses(async () => moderator.press(hit.posted, 'Apply'), /before you became GM/);
  expect((await moderator.in(thread).run('/request skill:Swim')).publicText).toContain('DR 16');
  await moderator.run('/table gm add:@gm');
  expect((await gm.run('/sheet character:Ork')).privateText).toContain('STR 4');
});

test('channels are linked and unlinked, and a closed table can be reopened', async () => {
  const game = await ironTable();
  const second = game.newChannel();
  const [gm, p1] = [game.gm.in(second), game.p1.in(second)];
  await game.refuses(() => p1.run('/table link'), /not the GM/);
  await game.refuses(() => game.gm.run('/table link remove:True'), /only channel/);
  await gm.run('/table link');
  expect((await p1.run('/check skill:Climb')).publicText).toContain('Lailyn');
  const thread = game.newChannel({ parentId: second.id });
  for (const line of ['/fight start character:Ork count:2', '/request skill:Swim', '/difficulty set rating:3']) {
    await gm.in(thread).run(line);
  }
  await (await game.refuses(() => gm.run('/table link remove:True'), /end for good/)).press('Take it off');
  expect([
    game.count('fights'),
    game.count('difficulties'),
    game.count('requests', 'not closed'),
    game.count('characters'),
  ]).toEqual([0, 0, 0, 3]);
  await game.refuses(() => p1.run('/table show'), /no table/);

  const request = await game.gm.run('/request skill:Climb');
  expect((await game.p1.run('/table show')).text).toContain(`/${game.channel.id}/${request.posted.id}`);
  await (await game.gm.run('/table close')).press('Close the table');
  await game.refuses(() => request.press('Roll', game.p1), /not in this channel/);
  expect((await p1.run('/check skill:Climb')).publicText).toContain('Lailyn');
  await gm.run('/table link table:ashen');
  expect((await gm.run('/character list')).text).toContain('Ork');
});

test('what changed while a character was away is announced, and a new statistic needs the GM', async () => {
  const { gm, p1 } = await essenceTable();
  const returnWith = async (text) => {
    await p1.run('/character leave');
    await p1.run(`/character set sheet:${text}`);
    return p1.run('/character use');
  };
  expect((await returnWith('Talents 99')).publicText).toMatch(
    /joins the table.*Changed while away: Teodric gains 93 talents/s,
  );
  const asked = await returnWith('Intimidate (Persona) 1');
  expect(asked.publicText).toMatch(/approval.*Intimidate \(Persona\) 1 \(was Intimidate \(Might\) 1\)/s);
  await asked.press('Approve', gm);
  expect((await gm.run('/history changes')).text).toContain('Changed while away: Teodric now has Intimidate');
});

test("a GM can't use up someone else's allowance of characters", async () => {
  const game = await ironTable();
  for (let count = 1; count <= 10; count++) await game.gm.run(`/character create name:Gift ${count} owner:@p1`);
  await game.refuses(
    () => game.gm.run('/character create name:More owner:@p1'),
    /10 characters at most for one player/,
  );
  expect((await game.p1.run('/check skill:Climb')).publicText).toContain('Lailyn');
});

test('an old question does not close the reopened table', async () => {
  const game = await ironTable();
  const old = await game.gm.run('/table close');
  await (await game.gm.run('/table close')).press('Close the table');
  await game.gm.run('/table link');
  await game.refuses(() => old.press('Close the table'), /left its table since/);
  expect(old.message.components).toEqual([]);
});

test("a closed table's GM is offered it again", async () => {
  for (const line of ['/table open system:Iron & Aether', '/difficulty set rating:5']) {
    const game = await ironTable();
    await (await game.gm.run('/table close')).press('Close the table');
    await game.refuses(() => game.gm.run('/table show'), /reopen Ashen Road with `\/table link`/);
    const offer = await game.gm.run(line);
    expect((await offer.press('Reopen Ashen Road')).publicText).toContain('Ashen Road is open again');
    expect((await game.gm.run('/character list')).text).toContain('Ork');
  }
});

test('a GM who is removed and comes back has their own secrets, and none made since', async () => {
  const game = await ironTable();
  await game.gm.run('/table gm add:@moderator');
  await game.moderator.run('/character create name:Wolf npc:True');
  await game.gm.run('/table gm remove:@moderator');
  await game.gm.run('/character create name:Dragon npc:True');
  await (await game.moderator.run('/table gm add:@moderator')).press('Replace the GM');
  expect((await game.moderator.run('/character list')).text).toMatch(/NPCs at this table: Ork, Wolf$/);
});

test('history has closing, linking, and who became a GM', async () => {
  const game = await ironTable();
  const { gm, p3 } = game;
  await gm.run('/table gm add:@p3');
  await (await gm.run('/table close')).press('Close the table');
  await gm.run('/table link');
  expect((await gm.run('/history changes')).text).toMatch(
    new RegExp(
      `The table opens again; <#${game.channel.id}> is now part.*The table closes.*Lailyn leaves.*<@${p3.id}> is now a GM.*The table opens`,
      's',
    ),
  );
});
