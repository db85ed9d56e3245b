import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/text/limits.ts';
import { essenceTable, ironTable, openGame } from '../support/game.ts';

const said = async (person, line) => (await person.run(line)).publicText;
const gearOf = (game, name) =>
  Object.fromEntries((game.sheetOf(name).items ?? []).map((item) => [item.name, item.count]));
const stashOf = (game) => JSON.parse(game.sqlite.prepare('select items from stashes').pluck().get() ?? '[]');

describe('/item', () => {
  test('adds to what is there under its own spelling, and never spends more than that', async () => {
    const game = await ironTable();
    const { p1 } = game;
    expect(await said(p1, '/item add name:Torch count:3')).toBe('Lailyn gains 3 Torch');
    expect(await said(p1, '/item add name:torch')).toBe('Lailyn gains 1 Torch (now 4)');
    expect(await p1.suggestions('/item remove name:to')).toEqual(['Torch · 4']);
    expect(await said(p1, '/item remove name:Torch · 4 count:1.5')).toBe('Lailyn parts with 1.5 Torch (2.5 left)');
    await game.refuses(() => p1.run('/item remove name:Torch count:3'), /Torch ×2.5.*less than 3/);
    await game.refuses(() => p1.run('/item give name:Torch count:3 to:Sandor'), /less than 3/);
    await game.refuses(() => p1.run('/item remove name:Rope'), /Rope/);
    await game.refuses(() => p1.run('/item add name:Torch count:0.015'), /steps of 0.01/);
    await p1.run('/item remove name:Torch count:2.5');
    expect(game.sheetOf('Lailyn').items).toBeUndefined();
  });

  test('gives to one or to each of a list, in one sentence, and an undo takes all of it back', async () => {
    const game = await ironTable();
    const { p1, p3 } = game;
    await p3.run('/character create name:Pell');
    await p1.run('/item add name:Torch count:7');
    expect(await said(p1, '/item give name:Torch count:2 to:Sandor')).toBe('Lailyn gives Sandor 2 Torch');
    expect(await said(p1, '/item give name:Torch count:2 to:Sandor and Pell')).toBe(
      'Lailyn gives Sandor and Pell 2 Torch each',
    );
    const all = () => ['Lailyn', 'Sandor', 'Pell'].map((name) => gearOf(game, name).Torch);
    expect(all()).toEqual([1, 4, 2]);
    await game.refuses(() => p1.run('/item give name:Torch to:Sandor, Pell'), /less than 2/);
    await game.refuses(() => p1.run('/item give name:Torch to:Lailyn'), /where it is already/);
    await game.refuses(() => p1.run('/item give name:Torch to:Ork'), /Ork/);
    expect((await p3.run('/history changes')).text).toContain('Lailyn gives Sandor 2 Torch');
    expect(await said(p1, '/undo')).toContain('Pell no longer has Torch');
    expect(all()).toEqual([5, 2, undefined]);
  });

  test('a gift that has been used can no longer be taken back', async () => {
    const game = await ironTable();
    await game.p1.run('/item add name:Potion');
    await game.p1.run('/item give name:Potion to:Sandor');
    await game.p2.run('/item remove name:Potion');
    await game.refuses(() => game.p1.run('/undo'), /changed since/);
  });

  test("the stash is the party's, and follows undo", async () => {
    const game = await ironTable();
    const { gm, p1, p2, stranger } = game;
    expect(await said(gm, '/item add name:Aeons count:50 character:party')).toBe("The party's stash gains 50 Aeons");
    await gm.run('/undo');
    expect(stashOf(game)).toEqual([]);
    await p1.run('/item add name:Aeons count:50');
    expect(await said(p1, '/item give name:Aeons count:20 to:party')).toBe("Lailyn puts 20 Aeons in the party's stash");
    expect(await said(p2, '/item give name:Aeons count:5 character:party to:Sandor')).toBe(
      "Sandor takes 5 Aeons from the party's stash",
    );
    await game.refuses(() => p2.run('/item remove name:Aeons count:16 character:party'), /stash has Aeons ×15/);
    await game.refuses(() => stranger.run('/item remove name:Aeons character:party'), /no character at this table/);
    await game.refuses(() => p1.in(game.newChannel()).run('/item add name:Aeons character:party'), /table/);
    await p2.run('/undo');
    await game.restart();
    expect([stashOf(game), gearOf(game, 'Sandor')]).toEqual([[{ name: 'Aeons', count: 20 }], {}]);
  });

  test('at a locked table players move and spend, and only a GM adds', async () => {
    const game = await ironTable();
    const { gm, p1 } = game;
    await p1.run('/item add name:Aeons count:5');
    await gm.run('/table rule name:sheets value:locked');
    for (const whose of ['Lailyn', 'party'])
      await game.refuses(() => p1.run(`/item add name:Aeons character:${whose}`), /locked/);
    for (const line of ['give name:Aeons to:party', 'give name:Aeons to:Sandor', 'remove name:Aeons'])
      await p1.run(`/item ${line}`);
    await gm.run('/item add name:Rope character:Lailyn, Sandor');
    expect([gearOf(game, 'Lailyn'), gearOf(game, 'Sandor')]).toEqual([
      { Aeons: 2, Rope: 1 },
      { Aeons: 1, Rope: 1 },
    ]);
  });

  test("the table hears only the player's end of a gift from an NPC", async () => {
    const { gm } = await ironTable();
    expect(await said(gm, '/item add name:Key count:9 character:Ork')).toBe('');
    const { publicText, privateText } = await gm.run('/item give name:Key character:Ork to:Lailyn');
    expect([publicText, privateText]).toEqual(['Lailyn gains Key', 'Ork gives Lailyn 1 Key']);
  });

  test('a sheet and the stash hold only so many kinds, and so much of each', async () => {
    const game = await ironTable();
    const { gm, p1, p2 } = game;
    for (let kind = 0; kind < LIMITS.items; kind++) {
      game.time += 20_000;
      for (const whose of ['Sandor', 'party']) await gm.run(`/item add name:Thing ${kind} character:${whose}`);
    }
    await p1.run(`/item add name:Aeons count:${LIMITS.amount}`);
    await game.refuses(() => p1.run('/item add name:Aeons'), /Aeons/);
    await game.refuses(() => p2.run('/item add name:Aeons'), /100 kinds of item/);
    for (const to of ['Sandor', 'party'])
      await game.refuses(() => p1.run(`/item give name:Aeons to:${to}`), /100 kinds of item/);
  });

  test('works without a table', async () => {
    const game = await openGame();
    await game.p1.run('/character create name:Pell sheet:STR 2');
    await game.p1.run('/item add name:Rope');
    expect(gearOf(game, 'Pell')).toEqual({ Rope: 1 });
  });
});

describe('a list of characters', () => {
  test('takes names, the party and the enemies, each once', async () => {
    const game = await ironTable();
    const { gm } = game;
    expect(await said(gm, '/track name:Health change:-5 character:Sandor, party')).toBe(
      'Sandor takes 5 damage, and is at 35 of 40 Health\nLailyn takes 5 damage, and is at 25 of 30 Health',
    );
    await game.refuses(() => gm.run('/track name:Health change:-5 character:enemies'), /no enemies/);
    await gm.run('/fight start character:Ork count:2');
    const hurt = await gm.run('/track name:Health change:-7 character:enemies');
    expect(hurt.privateText).toMatch(/Ork 1 takes 7 damage.*\nOrk 2 takes 7 damage/);
    expect(hurt.publicText).not.toMatch(/13|takes/);
  });

  test('changes all or none, and says whose sheet is in the way', async () => {
    const game = await ironTable();
    const { gm, p1 } = game;
    await p1.run('/track name:Mana change:10/10');
    expect(await said(p1, '/track name:Mana change:-2')).toBe('Lailyn spends 2 Mana (8 of 10 left)');
    await game.refuses(() => gm.run('/track name:Mana change:-1 character:party'), /Sandor: /);
    await game.refuses(() => gm.run('/track name:Health change:-1 character:Lailyn, Nobody'), /Nobody/);
    await game.refuses(() => p1.run('/track name:Health change:-1 character:party'), /Sandor/);
    await game.refuses(() => gm.run('/track name:Health change:-1 character:,'), /names nobody/);
  });

  test('healing the party passes over whoever is unhurt', async () => {
    const game = await ironTable();
    await game.p1.run('/track name:Health change:-5');
    expect(await said(game.gm, '/track name:Health change:+9 character:party')).toBe(
      'Lailyn heals 5, and is at 30 of 30 Health',
    );
    await game.refuses(() => game.gm.run('/track name:Health change:+9 character:party'), /already at its maximum/);
  });

  test('an effect goes on several, and comes off those who have it', async () => {
    const { gm } = await ironTable();
    expect(await said(gm, '/effect add name:Blessed bonus:2 on:checks character:Lailyn & Sandor')).toBe(
      'Lailyn is Blessed (+2 on checks)\nSandor is Blessed (+2 on checks)',
    );
    await gm.run('/effect remove name:Blessed character:Lailyn');
    expect(await said(gm, '/effect remove name:Blessed character:party')).toBe('Sandor is no longer Blessed');
  });

  test('a name with a comma or an "and" in it stays one name', async () => {
    const game = await ironTable();
    await game.p3.run('/character create name:Salt and Pepper, Esq');
    expect(await said(game.gm, '/award amount:2 character:Salt and Pepper, Esq, Sandor')).toMatch(
      /^Salt and Pepper, Esq gains 2 SP\nSandor gains 2 SP\n/,
    );
  });

  test('several gain a level in one action', async () => {
    const game = await essenceTable();
    expect(await said(game.gm, '/advance level character:party')).toMatch(
      /^Teodric reaches Level 4\nMaren reaches Level 2\n/,
    );
    await game.gm.run('/undo');
    expect(['Teodric', 'Maren'].map((name) => game.sheetOf(name).stats.level)).toEqual([3, 1]);
  });

  test("a level for a list tells the table nothing of an NPC's sheet", async () => {
    const game = await ironTable();
    await game.gm.run('/character create name:Traitor npc:True sheet:Rogue 3, CON 4');
    const { publicText, privateText } = await game.gm.run('/advance level character:Lailyn, Traitor');
    expect([publicText, privateText]).toEqual([
      expect.not.stringContaining('Traitor'),
      expect.stringContaining('Traitor: Add Health'),
    ]);
  });
});
