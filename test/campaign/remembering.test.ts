import { describe, expect, test } from 'vitest';
import { DAY, ironTable } from '../support/game.ts';

describe('a clock', () => {
  test('is ticked by its GM, once for each tap, and undone', async () => {
    const game = await ironTable();
    const added = await game.gm.run('/clock add name:The chase size:4');
    await game.refuses(() => game.p1.press(added.posted, 'Tick'), /Only a GM/);
    const tick = added.posted.components[0].components[0].custom_id;
    await game.gm.pressId(added.posted, tick);
    await game.refuses(() => game.gm.pressId(added.posted, tick), /just moved/);
    expect(added.posted.content).toContain('●○○○ 1/4');
    const moved = await game.gm.run('/clock tick by:9');
    expect(moved.posted.content).toContain('●●●● 4/4 · **full**');
    await game.gm.run('/undo');
    expect(moved.posted.content).toContain('1/4');
    await game.gm.run('/clock remove');
    expect(moved.posted.content).toBe('This clock is gone.');
  });

  test("that is hidden is the GM's until it is revealed", async () => {
    const game = await ironTable();
    const added = await game.gm.run('/clock add name:Doom hidden:True');
    expect((await added.press('Tick')).publicText + added.publicText).toBe('');
    for (const line of ['/table show', '/history changes', '/recap']) {
      expect((await game.p1.run(line)).text).not.toContain('Doom');
      expect((await game.gm.run(line)).privateText).toContain('Doom');
    }
    expect(await game.p1.suggestions('/clock tick name:', 'name')).toEqual([]);
    expect((await added.press('Reveal')).publicText).toMatch(/Doom[\s\S]*1\/6/);
    expect((await game.p1.run('/recap')).text).toContain('Doom ●○○○○○ 1/6');
  });
});

describe('a recap', () => {
  test('tells of fights, the fallen, levels, loot, lore and clocks, and comes as Markdown', async () => {
    const game = await ironTable();
    const { gm, p1 } = game;
    await gm.run('/fight start character:Ork count:3');
    await gm.run('/damage amount:20 target:Ork 1, Ork 2');
    await gm.run('/damage amount:30 target:Lailyn');
    await gm.run('/damage amount:40 target:Sandor');
    await gm.run('/undo');
    await gm.run('/fight end');
    await gm.run('/heal amount:30 target:Lailyn');
    await gm.run('/character set character:Sandor sheet:Warrior 6');
    await gm.run('/item add name:Gold count:50 character:party');
    await gm.run('/item give name:Gold count:20 character:party to:Lailyn');
    const lore = await (await gm.run('/lore topic:The tower skill:Stealth')).submit({
      scale: '1: It is old.\n900: It is a mimic.',
    });
    await (await p1.press(lore.posted, 'Recall')).press('Share');
    await gm.run('/clock add name:Alarm size:4');
    await gm.run('/clock tick by:3');

    const shared = await p1.run('/recap share:True');
    expect(shared.files[0].data.toString()).toBe(
      `# Ashen Road

Since 2027-01-01.

## Fights

- Against Ork ×3, for 1 round. Ork ×2 fell.

## The fallen

- Lailyn went down.

## Levels

- Sandor reached Warrior 6.

## Loot

- Gold ×50

## Lore

- The tower: It is old.

## Clocks

- Alarm ●●●○ 3/4
`,
    );
    expect(shared.publicText).toContain('Lailyn went down.');
    await game.refuses(() => p1.run('/recap'), /since the last recap/);
    game.time += 3 * DAY;
    await gm.run('/item add name:Rope character:Sandor');
    for (const line of ['/recap', '/recap since:2d', '/recap since:2027-01-03'])
      expect((await p1.run(line)).text).toMatch(/\nLoot\nRope$/);
    expect((await p1.run('/recap since:start')).text).toContain('Gold');
  });

  test('that is shared has only what was public in this channel and its public threads', async () => {
    const game = await ironTable();
    const [linked, open, closed] = [
      game.newChannel(),
      game.newThread(),
      game.newChannel({ parentId: game.channel.id, isPrivate: true }),
    ];
    await game.gm.in(linked).run('/table link');
    for (const [channel, item] of [
      [linked, 'Lamp'],
      [open, 'Rope'],
      [closed, 'Poison'],
    ])
      await game.gm.in(channel).run(`/item add name:${item} character:Lailyn`);
    await game.gm.run('/item add name:Key character:Ork');
    await game.gm.run('/clock add name:Doom hidden:True');
    const itemsIn = async (person, line) =>
      (await person.run(`${line} since:start`)).text.match(/Lamp|Rope|Poison|Key|Doom/g);
    expect(await itemsIn(game.gm, '/recap share:True')).toEqual(['Rope']);
    expect(await itemsIn(game.p2, '/recap')).toEqual(['Rope']);
    expect(await itemsIn(game.p1.in(closed), '/recap')).toEqual(['Rope', 'Poison']);
    expect(await itemsIn(game.gm, '/recap')).toEqual(['Lamp', 'Rope', 'Poison', 'Doom']);
  });
});
