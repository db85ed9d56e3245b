import { expect, test } from 'vitest';
import { essenceTable, ironTable } from '../support/game.ts';

/** The dice of a roll that is really made, without their faces: `3d6 + 3`. */
const diceOf = async (who, line) =>
  /: (.*) = \*\*/.exec((await who.run(line)).message.content)[1].replace(/ \[.*?\]/g, '');

test('an Iron & Aether character from creation to level 20', async () => {
  const game = await ironTable();
  const { gm, p3: player } = game;
  expect((await player.run('/character create name:Pell sheet:STR 3, INT 4')).text).toMatch(
    /6 Background points.*first class.*1 Proficient Weapon Skill/s,
  );
  expect((await (await player.run('/advance level')).press('Warrior')).publicText).toContain('Health starts at 12');

  await player.run('/advance expertise skill:Large');
  await player.run('/advance expertise skill:Krull');
  await game.refuses(() => player.run('/advance expertise skill:Small'), /2 Proficient Weapon Skills, chosen once/);
  await game.refuses(() => player.run('/advance skill skill:Large'), /SP raise only Action and Tool Skills/);
  expect(await player.suggestions('/advance skill skill:clim')).toEqual(['Climb 1 → 2 · 1 Background point']);
  await player.run('/advance skill skill:Climb points:4');
  await player.run('/advance skill skill:Swim points:2');
  await player.run('/advance skill skill:Masonry points:2');
  expect([
    await diceOf(player, '/check skill:Climb'),
    await diceOf(player, '/check skill:Masonry ability:INT'),
  ]).toEqual(['5d10 + 3', '2d10 + 4']);
  await game.refuses(() => player.run('/advance skill skill:Climb'), /stops at 5.*exception.*0 to spend/s);
  expect(await player.suggestions('/advance skill skill:')).toEqual([]);

  const seen = [];
  for (let level = 2; level <= 20; level++) {
    const { publicText } = await player.run(`/advance level class:${level <= 11 ? 'Warrior' : 'Elemancer'}`);
    expect(publicText).toContain(level === 2 ? 'gains 1 SP\n' : `gains 1 SP (now ${level - 1})`);
    expect(publicText.includes('ability increase')).toBe(level % 2 === 0);
    seen.push(
      (await diceOf(player, '/attack weapon:Claymore'))[0] +
        (level > 11 ? (await diceOf(player, '/attack weapon:Elemancy'))[0] : ''),
    );
  }
  expect(seen.join(' ')).toBe('2 2 2 3 3 3 3 4 4 4 42 52 52 52 53 63 63 63 64');
  await game.refuses(() => player.run('/advance level class:Rogue'), /highest/);

  await (await player.run('/advance expertise skill:Elemancy')).press('CHA');
  expect(await diceOf(player, '/attack weapon:Elemancy')).toBe('4d8 + 2');
  expect((await player.run('/advance skill skill:Swim 3 → 4 · 1 SP')).publicText).toContain(
    'raises Swim to 4 (4d10+3). 18 SP left',
  );
  await game.refuses(() => player.run('/advance skill skill:Climb exception:True'), /Only a GM/);
  await game.refuses(() => player.run('/character set sheet:Climb 6'), /exception/);
  await gm.run('/character set character:Pell sheet:Exception Climb');
  await player.run('/advance skill skill:Climb');
  await gm.run('/advance skill character:Pell skill:Swim points:2 exception:True');
  expect([await diceOf(player, '/check skill:Climb'), await diceOf(player, '/check skill:Swim')]).toEqual([
    '6d10 + 3',
    '6d10 + 3',
  ]);
  await game.refuses(() => gm.run('/advance skill character:Pell skill:Swim exception:True'), /stops at 6/);
});

test('an Essence and Energy character from creation to level 10', async () => {
  const game = await essenceTable();
  const { gm, p3: player } = game;
  await player.run('/character create name:Oru sheet:Mental 7, Might 4');
  expect(await diceOf(player, '/check skill:Survival')).toBe('1d10 + 2');
  for (const skill of ['Fire', 'Gun', 'Dodge']) await player.run(`/advance expertise skill:${skill}`);
  await game.refuses(() => player.run('/advance expertise skill:Frost'), /At most 3 starting picks/);
  expect((await player.suggestions('/advance expertise skill:')).join()).toMatch(
    /^(?!.*Frost).*Survival 2 → 4 · starting pick/,
  );
  await game.refuses(() => player.run('/advance expertise skill:Psyche'), /already an instinct/);
  await (await player.run('/advance expertise skill:Intimidate')).press('Might · total 3');
  for (const skill of ['Survival', 'Acting', 'Hide statistic:mental']) {
    await player.run(`/advance expertise skill:${skill}`);
  }
  expect([await diceOf(player, '/check skill:Survival'), await diceOf(player, '/check skill:Intimidate')]).toEqual([
    '1d10 + 4',
    '1d10 + 3',
  ]);

  await game.refuses(() => player.run('/advance expertise skill:Acrobatics'), /costs 2 talents, with only 0/);
  await gm.run('/award amount:40 character:Oru');
  expect((await player.run('/advance expertise skill:Acrobatics')).publicText).toContain(
    'Oru learns Acrobatics (1d10+2). 38 talents left\nThat cost 2 talents.',
  );
  await game.refuses(() => player.run('/advance expertise skill:Frost'), /Add `cost`/);
  expect((await player.run('/advance expertise skill:Frost cost:5')).publicText).toContain('cost 5 talents');
  await game.refuses(() => player.run('/advance skill skill:Harvest cost:1'), /untrained/);

  await gm.run('/table rule name:prices value:Basic points: 1; instinct point = 3');
  await game.refuses(() => player.run('/advance skill skill:Survival cost:0'), /costs 1 talent at this table/);
  expect(await player.suggestions('/advance skill skill:psy')).toEqual(['Psyche 0 → 1 · 3 talents']);
  await player.run('/advance skill skill:Survival points:3');
  await game.refuses(() => player.run('/advance skill skill:Survival'), /the cap rises at level 2\./);
  for (let level = 2; level <= 10; level++) {
    await player.run('/advance level');
    if (level <= 5) await player.run('/advance skill skill:Survival');
    expect(await diceOf(player, '/check skill:Survival')).toBe(`1d10 + ${4 + Math.min(level + 2, 7)}`);
  }
  await game.refuses(() => player.run('/advance skill skill:Survival'), /the cap rises with more Mental/);

  await player.run('/character set sheet:Mental 3');
  expect(await diceOf(player, '/check skill:Survival')).toBe('1d10 + 5');
  await player.run('/character set sheet:Mental 8');
  expect(await diceOf(player, '/check skill:Survival')).toBe('1d10 + 12');

  for (const text of ['Intimidate (Agility)', 'Intimidate untrained']) {
    await game.refuses(() => player.run(`/character set sheet:${text}`), /Only a GM can correct/);
  }
  expect((await gm.run('/character set character:Oru sheet:Intimidate (Agility)')).publicText).toContain(
    'Oru now has Intimidate (Agility) 0 (was Intimidate (Might) 0)',
  );
});

test('effects touch the rolls that they are on, and are named there', async () => {
  const game = await ironTable();
  const { p1 } = game;
  await p1.run('/effect add name:Blessed advantage:1 on:checks');
  await p1.run('/effect add name:Shadow advantage:1 on:Stealth');
  await p1.run('/effect add name:Fine steel bonus:1 on:Medium');
  await p1.run('/effect add name:Cursed bonus:-9 on:saves');
  expect((await p1.run('/check skill:Stealth')).text).toMatch(
    /30 \+ 2.5 = \*\*32.5.*2 advantages \(3 dice maxed\) · Blessed · Shadow/s,
  );
  expect((await p1.run('/attack weapon:Flail')).text).toMatch(/3d6 .* \+ 4 =.*Fine steel \+1/s);
  expect([await diceOf(p1, '/attack weapon:Halberd'), await diceOf(p1, '/check skill:Willpower')]).toEqual([
    '3d6 + 3',
    '2d10 - 7',
  ]);
  expect((await (await game.gm.run('/request skill:Climb')).press('Roll', p1)).publicText).toContain('(Blessed)');
  expect((await p1.run('/effect remove name:bless')).publicText).toContain('Lailyn is no longer Blessed');
  expect(await diceOf(p1, '/check skill:Stealth')).toBe('1d10 + 20 + 2.5');
  expect((await p1.run('/effect add name:Idle')).publicText).toBe('Lailyn is Idle');
  expect(await diceOf(p1, '/check skill:Stealth')).toBe('1d10 + 20 + 2.5');
});

test('an award goes to the whole party or to nobody', async () => {
  const game = await ironTable();
  expect((await game.gm.run('/award amount:2 reason:the bridge')).publicText).toMatch(
    /Lailyn gains 2 SP \(now 3\) · the bridge\nSandor gains 2 SP · the bridge/,
  );
  await game.refuses(() => game.gm.run('/award amount:-3'), /Sandor: SP can't go below 0/);
  expect((await game.gm.run('/undo')).publicText).toMatch(/Lailyn is back to 1 SP\n.*Sandor is back to 0 SP/);
});

test('counters move, stop at their ends, and can be set or removed', async () => {
  const game = await ironTable();
  const track = async (name, change) =>
    (await game.p1.run(`/track name:${name} change:${change}`)).publicText.replace('Lailyn ', '');
  expect(await track('hp', '−7,5')).toBe('takes 7.5 damage, and is at 22.5 of 30 Health');
  expect(await track('Health', '+ 99')).toBe('heals 7.5, and is at 30 of 30 Health');
  expect(await track('Health', '-99')).toBe('takes 30 damage, and is at 0 of 30 Health');
  expect(await track('Health', '12')).toBe('heals 12, and is at 12 of 30 Health');
  expect(await track('Arrows', '1/2')).toBe('now has 1 of 2 Arrows');
  expect(await track('arrows', 'remove')).toBe('stops counting Arrows');
  expect(await track('hea', '+7.5 max')).toBe('now has 19.5 of 37.5 Health (was 12 of 30)');
  await track('Health', '37.5');
  await game.refuses(() => game.p1.run('/track name:Health change:+2'), /already at its maximum.*`\+2 max`/);
  await game.refuses(() => game.p1.run('/track name:Helth change:-1'), /Did you mean Health/);
  for (const text of ['STR +1', 'Health -5']) {
    await game.refuses(() => game.p1.run(`/character set sheet:${text}`), /a change or a new value/);
  }
  await game.refuses(() => game.p1.run('/track name:Health change:lots'), /not a change/);
});

test('/track never loses or invents an amount', async () => {
  const game = await ironTable();
  const track = (options) => game.p1.run(`/track name:${options}`);
  await track('Health change:8/20');
  expect((await track('Health change:-10 max')).publicText).toContain('8 of 10 Health (was 8 of 20)');
  expect((await track('Health change:max -5')).publicText).toContain('5 of 5 Health (was 8 of 10)');
  await game.refuses(() => track('Health change:-9 max'), /below 0/);
  await game.refuses(() => track('Health change:-5/30'), /not a change/);
  await game.refuses(() => track('Health change:+5/30 max'), /not a change/);
  expect((await track('Health change:-100')).publicText).toContain('takes 5 damage, and is at 0 of 5');

  await track('Gold change:55');
  await game.refuses(() => track('Gold change:-100'), /only 55/);
  expect((await track('Gold change:-55')).publicText).toContain('spends 55 Gold (0 left)');

  const asked = await game.refuses(() => track('Heal change:4'), /no counter called “Heal”/);
  expect((await asked.press('Health')).publicText).toContain('heals 4, and is at 4 of 5 Health');
  const again = await track('Gols change:12');
  expect((await again.press('A new counter, Gols')).publicText).toContain('now has 12 Gols');
});
