// Who and what is at the practice table. Ids are fixed, since its database outlives the process.
export const GUILD_ID = '200000000000000001';
const GM = { id: '300000000000000001', name: 'GM', managesChannels: true };
const player = (number) => ({ id: `30000000000000001${number}`, name: `Player ${number}` });
const [ONE, TWO, THREE] = [player(1), player(2), player(3)];
export const PEOPLE = [GM, ONE, TWO, THREE];
/** Never at the keyboard: someone to make a character for with `owner`. */
export const ABSENT = { id: '300000000000000019', name: 'Absent' };
const channel = (number, name, parentId) => ({
    id: `40000000000000000${number}`,
    name,
    guildId: GUILD_ID,
    parentId,
});
const IRON = channel(1, 'iron-and-aether');
const ESSENCE = channel(2, 'essence-and-energy');
const FIVE_E = channel(6, '5e');
const EMPTY = channel(5, 'no-table-yet');
export const PLACES = [
    IRON,
    ESSENCE,
    channel(3, 'the old tower', ESSENCE.id),
    channel(4, 'the market', ESSENCE.id),
    FIVE_E,
    EMPTY,
];
const SAMPLES = [
    [
        ONE,
        IRON,
        '/character create name:Wren sheet:DEX 3.5, AGI 3, WIS 2.5, Rogue 3, PWS Small, Stealth 3, Sleight of Hand 3, Perception 2, Thieving Tools 2, SP 2, Health 22, Wields Shortsword, Wields Shortbow, Item Arrows 10',
    ],
    [
        TWO,
        IRON,
        '/character create name:Sandor sheet:STR 3, CON 3, Warrior 5, PWS Polearm, PWS Large, Climb 3, Intimidation 3, Armor 3, SP 1, Health 44, Wields Halberd, Wields Claymore',
    ],
    [
        THREE,
        IRON,
        '/character create name:Isolde sheet:INT 4, WIS 3, Elemancer 4, Elemancy INT, Arcana 4, Lore 3, Perception 2, Alchemy Supplies 2, Health 20, Wields Elemancy, Attack Flame Burst 2d6+@INT burn ranged, Counter Mana 20/20 rest',
    ],
    [
        GM,
        IRON,
        '/character create name:Ork npc:True sheet:Creature, STR 4, AGI 1.5, Large 2, Perception 2, Armor 2, Health 20, Wields Greataxe, Attack Javelin 1d6+4 ranged',
    ],
    [
        ONE,
        ESSENCE,
        '/character create name:Teodric sheet:Level 3, Mental 5, Might 4, Psyche 2, Survival 0, Intimidate (Might) total 4, Talents 6, Health 18, Two-Handed 2, Attack Maul 1d10+@Might with Two-Handed',
    ],
    [
        TWO,
        ESSENCE,
        '/character create name:Maren sheet:Level 2, Agility 4, Thievery 4, Acrobatics 2, Hide (Thievery) 3, Reaction 1, Talents 4, Health 14, Archery 2, Dodge 1, Defends with Dodge, Attack Bow 1d8 ranged uses Arrows with Archery, Item Arrows 10',
    ],
    [
        THREE,
        ESSENCE,
        '/character create name:Oru sheet:Level 3, Channeling 5, Persona 4, Mental 3, Fire 3, Influence 2, Perception 1, Talents 2, Health 12, Attack Fire Bolt 2d4 fire ranged with Fire, Counter Essence 8/8',
    ],
    [
        GM,
        ESSENCE,
        '/character create name:Ghoul npc:True sheet:Fighting 4, Might 3, Martial Arts 1, Reduction 1, Health 12, Attack Claws 1d4+@Might',
    ],
    [
        ONE,
        FIVE_E,
        '/character create name:Pim sheet:Level 3, STR 8, DEX 17, CON 12, INT 13, CHA 14, AC 14, Stealth expert, Sleight of Hand, Perception, Deception, DEX Save, INT Save, HP 21, Attack Shortbow 1d6+@DEXmod ranged',
    ],
    [
        TWO,
        FIVE_E,
        '/character create name:Hrolf sheet:Level 3, STR 16, DEX 12, CON 15, CHA 8, AC 18, Athletics, Intimidation, Survival, STR Save, CON Save, HP 28, Attack Longsword 1d8+@STRmod slashing',
    ],
    [
        THREE,
        FIVE_E,
        '/character create name:Ysolt sheet:Level 3, STR 8, DEX 14, CON 13, INT 17, WIS 12, AC 12, Arcana, History, Investigation, INT Save, WIS Save, HP 17, Attack Fire Bolt 1d10 fire ranged with Spell Attack',
    ],
    [
        GM,
        FIVE_E,
        '/character create name:Bandit npc:True sheet:STR 11, DEX 12, CON 12, AC 12, HP 11, Attack Scimitar 1d6+1 slashing',
    ],
];
/** Sets the scene with the same commands that anyone would type. */
export async function setScene(standIn) {
    await standIn.visit(GM, IRON).run('/table open system:Iron & Aether name:The Ashen Road').answered;
    await standIn.visit(GM, ESSENCE).run('/table open system:Essence and Energy name:The Old Tower').answered;
    await standIn.visit(GM, FIVE_E).run('/table open system:5E name:The Salt Mine').answered;
    for (const [user, place, line] of SAMPLES)
        await standIn.visit(user, place).run(line).answered;
    for (const message of standIn.messages.byId.values())
        standIn.messages.remove(message);
}
const WELCOMES = new Map([
    [
        IRON.id,
        'A table of Iron & Aether. Player 1 plays Wren, a Rogue; Player 2 plays Sandor, a Warrior; and Player 3 plays Isolde, an Elemancer. The GM has an Ork.',
    ],
    [
        ESSENCE.id,
        'A table of Essence and Energy. Player 1 plays Teodric, Player 2 plays Maren, and Player 3 plays Oru. The GM has a Ghoul.',
    ],
    [
        FIVE_E.id,
        'A table of 5E, a game that comes from a file. Player 1 plays Pim, Player 2 plays Hrolf, and Player 3 plays Ysolt. The GM has a Bandit.',
    ],
    [EMPTY.id, 'A channel as it is when the bot has just arrived. Open a table of your own here.'],
]);
export const welcomeTo = ({ id }) => WELCOMES.get(id) ?? "A thread: it has its channel's table and characters, and a difficulty of its own.";
const IDEAS = new Map([
    [
        IRON.id,
        {
            gm: [
                '/difficulty set rating:Moderate',
                '/request skill:Stealth rating:Easy hidden:True',
                '/fight start character:Ork count:3',
                '/odds skill:Perception dr:Easy as:party',
                '/help topic:gm',
            ],
            player: [
                '/check skill:Stealth',
                '/attack weapon:Halberd advantage:1',
                '/sheet',
                '/odds skill:Climb dr:Moderate',
                '/character build',
                '/help',
            ],
        },
    ],
    [
        ESSENCE.id,
        {
            gm: [
                '/difficulty set rating:8',
                '/lore topic:the old tower skill:Survival',
                '/request skill:Perception rating:7',
                '/fight start character:Ghoul count:3',
                '/award amount:2',
                '/party',
            ],
            player: ['/check skill:Survival', '/advance expertise skill:Harvest', '/sheet', '/roll dice:6x 4d6kh3', '/help'],
        },
    ],
    [
        FIVE_E.id,
        {
            gm: [
                '/request skill:DEX Save rating:Medium',
                '/odds skill:Stealth dr:15 as:party',
                '/fight start character:Bandit count:2',
                '/game list',
                '/game export',
            ],
            player: [
                '/check skill:Stealth advantage:1',
                '/check skill:Melee Attack',
                '/check skill:Death Save',
                '/sheet',
                '/help topic:5E',
            ],
        },
    ],
    [
        EMPTY.id,
        {
            gm: ['/table open system:Iron & Aether', '/game list', '/difficulty set rating:12', '/help'],
            player: ['/character build', '/roll dice:2d6+3', '/help'],
        },
    ],
]);
export const ideasFor = (user, place) => IDEAS.get(place.parentId ?? place.id)?.[user === GM ? 'gm' : 'player'] ?? [];
