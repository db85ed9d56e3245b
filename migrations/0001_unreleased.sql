-- From format version 1, which release 0.1.0 wrote.

ALTER TABLE `tables` RENAME COLUMN `era` TO `gm_generation`;--> statement-breakpoint
ALTER TABLE `gms` RENAME COLUMN `eras` TO `gm_generations`;--> statement-breakpoint
ALTER TABLE `characters` RENAME COLUMN `era` TO `gm_generation`;--> statement-breakpoint
ALTER TABLE `difficulties` RENAME COLUMN `era` TO `gm_generation`;--> statement-breakpoint
ALTER TABLE `requests` RENAME COLUMN `era` TO `gm_generation`;--> statement-breakpoint
UPDATE changes SET
	before = json_remove(json_set(before, '$.gmGeneration', before -> 'era'), '$.era'),
	after = json_remove(json_set(after, '$.gmGeneration', after -> 'era'), '$.era')
WHERE subject = 'difficulty';--> statement-breakpoint

-- Rolls. Roll again gets a column of its own, since it holds the roller's words, and names its skill in full.
CREATE TABLE `new_rolls` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`table_id` integer,
	`user_id` text,
	`owner_id` text,
	`character_id` integer,
	`name` text,
	`note` text,
	`target_name` text,
	`target_owner_id` text,
	`request_id` integer,
	`difficulty_id` integer,
	`at` integer NOT NULL,
	`visibility` text NOT NULL,
	`revealed` integer NOT NULL,
	`voided` integer NOT NULL,
	`hit` text,
	`shared` integer NOT NULL,
	`offers_seat` integer NOT NULL,
	`again` text,
	`detail` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);--> statement-breakpoint
INSERT INTO sqlite_sequence SELECT 'new_rolls', seq FROM sqlite_sequence WHERE name = 'rolls';--> statement-breakpoint
INSERT INTO new_rolls
SELECT id, table_id, user_id, owner_id, character_id, name, note, target_name, target_owner_id, request_id,
	difficulty_id, at, visibility, revealed, voided,
	iif(applied, json_object('targetId', detail -> 'targetId', 'lost', 0)),
	shared, 0,
	CASE
		WHEN user_id IS NULL THEN NULL
		WHEN detail ->> '$.plan.kind' = 'dice' THEN detail -> 'again'
		ELSE json_set(detail -> 'again', '$.what', detail ->> '$.plan.label')
	END,
	json_patch(detail, json_object(
		'era', NULL, 'bar', NULL, 'again', NULL,
		'gmGeneration', detail -> 'era',
		'difficulty', json_remove(json_set(detail -> 'bar', '$.gmGeneration', detail -> '$.bar.era'), '$.era')
	))
FROM rolls;--> statement-breakpoint
DROP TABLE `rolls`;--> statement-breakpoint
ALTER TABLE `new_rolls` RENAME TO `rolls`;--> statement-breakpoint
CREATE INDEX `rolls_table` ON `rolls` (`table_id`,`id`,`user_id`);--> statement-breakpoint
CREATE INDEX `rolls_away` ON `rolls` (`user_id`,`table_id`) WHERE "rolls"."table_id" is null;--> statement-breakpoint
CREATE INDEX `rolls_owner` ON `rolls` (`owner_id`) WHERE "rolls"."owner_id" is not null;--> statement-breakpoint
CREATE INDEX `rolls_target` ON `rolls` (`target_owner_id`) WHERE "rolls"."target_owner_id" is not null;--> statement-breakpoint
CREATE INDEX `rolls_difficulty` ON `rolls` (`difficulty_id`) WHERE "rolls"."difficulty_id" is not null;--> statement-breakpoint
CREATE INDEX `rolls_answers` ON `rolls` (`request_id`) WHERE "rolls"."request_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX `rolls_request` ON `rolls` (`request_id`,`character_id`) WHERE "rolls"."request_id" is not null and "rolls"."voided" = 0;--> statement-breakpoint
-- A secret party roll hid its difficulty on the tally, but not on its rolls.
UPDATE rolls SET detail = json_replace(detail, '$.difficulty.hidden', json('true'))
WHERE request_id IN (SELECT id FROM requests WHERE kind = 'party' AND hidden);--> statement-breakpoint

-- Requests. Each kind keeps what is its own in `detail`. A party roll's note is on its rolls already.
ALTER TABLE `requests` ADD `detail` text NOT NULL DEFAULT '{}';--> statement-breakpoint
UPDATE requests SET detail = CASE kind
	WHEN 'lore' THEN json_object('topic', note, 'scale', json(scale))
	WHEN 'contest' THEN json_object('sides', json(sides))
	ELSE json_patch('{}', json_object(
		'note', iif(kind = 'request', note),
		'difficultyId', difficulty_id,
		'difficulty', iif(rating IS NOT NULL, json_object(
			'rating', rating, 'hidden', json(iif(hidden, 'true', 'false')), 'gmGeneration', gm_generation,
			'setAt', created_at, 'note', iif(kind = 'request', note)
		))
	))
END;--> statement-breakpoint
ALTER TABLE `requests` DROP COLUMN `rating`;--> statement-breakpoint
ALTER TABLE `requests` DROP COLUMN `difficulty_id`;--> statement-breakpoint
ALTER TABLE `requests` DROP COLUMN `hidden`;--> statement-breakpoint
ALTER TABLE `requests` DROP COLUMN `note`;--> statement-breakpoint
ALTER TABLE `requests` DROP COLUMN `scale`;--> statement-breakpoint
ALTER TABLE `requests` DROP COLUMN `sides`;--> statement-breakpoint

-- What waits for an answer. A form keeps its text. A question lapses, and one that held a whole file goes.
DELETE FROM pending WHERE conversation -> '$.invocation.args.file' IS NOT NULL;--> statement-breakpoint
ALTER TABLE `pending` ADD `home_id` text NOT NULL DEFAULT '';--> statement-breakpoint
ALTER TABLE `pending` ADD `lapsed` integer NOT NULL DEFAULT 0;--> statement-breakpoint
ALTER TABLE `pending` ADD `concerns` text NOT NULL DEFAULT '[]';--> statement-breakpoint
UPDATE pending SET
	home_id = channel_id,
	lapsed = conversation -> 'form' IS NULL,
	concerns = (
		SELECT json_group_array(DISTINCT owner_id) FROM characters
		WHERE owner_id IS NOT NULL AND table_id IN (
			SELECT table_id FROM gms WHERE user_id = pending.user_id
			UNION SELECT table_id FROM characters WHERE owner_id = pending.user_id
		)
	),
	conversation = json_set(conversation, '$.invocation.answers', conversation -> '$.invocation.args');--> statement-breakpoint
CREATE INDEX `pending_home` ON `pending` (`home_id`);--> statement-breakpoint

-- The journal. Each batch of changes becomes an action of a general kind, and each change a touch that carries its text.
CREATE TABLE `actions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`table_id` integer,
	`user_id` text,
	`home_id` text,
	`at` integer NOT NULL,
	`kind` text NOT NULL,
	`undo` text NOT NULL,
	`stands` integer NOT NULL,
	`note` text,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);--> statement-breakpoint
CREATE TABLE `touches` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`action_id` integer NOT NULL,
	`thing` text NOT NULL,
	`key` text NOT NULL,
	`owner_id` text,
	`audience` text NOT NULL,
	`gm_generation` integer,
	`facts` text NOT NULL,
	`before` text,
	`after` text,
	FOREIGN KEY (`action_id`) REFERENCES `actions`(`id`) ON UPDATE no action ON DELETE cascade
);--> statement-breakpoint
CREATE TABLE `departures` (
	`character_id` integer NOT NULL,
	`table_id` integer NOT NULL,
	`sheet` text NOT NULL,
	PRIMARY KEY(`character_id`, `table_id`),
	FOREIGN KEY (`character_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);--> statement-breakpoint
CREATE TABLE `jobs` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`due_at` integer NOT NULL,
	`kind` text NOT NULL,
	`subject_id` integer NOT NULL
);--> statement-breakpoint
INSERT INTO actions (id, table_id, user_id, at, kind, undo, stands)
SELECT coalesce(batch, id), table_id, user_id, at, 'version 1',
	CASE undo WHEN 'spend' THEN 'play' ELSE coalesce(undo, 'never') END, undo IS NOT NULL
FROM changes WHERE true ON CONFLICT DO NOTHING;--> statement-breakpoint
INSERT INTO touches (action_id, thing, key, owner_id, audience, gm_generation, facts, before, after)
SELECT coalesce(batch, id), subject, key, owner_id, audience, iif(audience = 'gm', era),
	json_array(json_object('type', 'text', 'text', summary)), iif(undo <> 'never', before), iif(undo <> 'never', after)
FROM changes;--> statement-breakpoint
-- A hit keeps the Health that it took, for Void, and undoing it lets its roll be applied again.
UPDATE rolls SET hit = json_set(hit, '$.lost', round(
	(SELECT value ->> 'value' FROM json_each(c.before, '$.counters') WHERE value ->> 'name' = 'Health')
	- (SELECT value ->> 'value' FROM json_each(c.after, '$.counters') WHERE value ->> 'name' = 'Health'), 2))
FROM changes c WHERE c.roll_id = rolls.id AND c.undo IS NOT NULL;--> statement-breakpoint
INSERT INTO touches (action_id, thing, key, audience, facts, before, after)
SELECT c.id, 'roll', rolls.id, 'table', '[]', '{"hit":null}', json_object('hit', json(hit))
FROM changes c JOIN rolls ON rolls.id = c.roll_id WHERE c.undo IS NOT NULL;--> statement-breakpoint
-- A departure counts only if the character has not been back since.
INSERT INTO departures (character_id, table_id, sheet)
SELECT characters.id, gone.table_id, gone.before
FROM changes gone JOIN characters ON characters.id = CAST(gone.key AS integer)
WHERE gone.subject = 'character' AND gone.undo = 'never' AND gone.before IS NOT NULL AND NOT EXISTS (
	SELECT 1 FROM changes later
	WHERE later.owner_id = gone.owner_id AND later.id > gone.id AND +later.table_id = gone.table_id
		AND later.subject = 'character' AND later.key = gone.key AND later.audience = 'table'
);--> statement-breakpoint
DROP TABLE `changes`;--> statement-breakpoint
CREATE INDEX `actions_table` ON `actions` (`table_id`);--> statement-breakpoint
CREATE INDEX `actions_user` ON `actions` (`user_id`,`table_id`);--> statement-breakpoint
CREATE INDEX `actions_home` ON `actions` (`user_id`,`home_id`) WHERE "actions"."home_id" is not null;--> statement-breakpoint
CREATE INDEX `touches_action` ON `touches` (`action_id`);--> statement-breakpoint
CREATE INDEX `touches_owner` ON `touches` (`owner_id`) WHERE "touches"."owner_id" is not null;--> statement-breakpoint
CREATE INDEX `departures_table` ON `departures` (`table_id`);--> statement-breakpoint
CREATE INDEX `jobs_due` ON `jobs` (`due_at`);--> statement-breakpoint
ALTER TABLE `tables` ADD `used_at` integer;--> statement-breakpoint
-- A table that was played after the bot seemed to be removed is in a server that has only the commands.
UPDATE tables SET used_at = (SELECT at FROM rolls WHERE table_id = tables.id ORDER BY id DESC LIMIT 1), removed_at = NULL
WHERE removed_at < (SELECT at FROM rolls WHERE table_id = tables.id ORDER BY id DESC LIMIT 1);--> statement-breakpoint
INSERT INTO jobs (kind, subject_id, due_at)
SELECT 'delete table', id, closed_at + 30 * 86400000 FROM tables WHERE closed_at IS NOT NULL
UNION ALL SELECT 'delete table', id, removed_at + 30 * 86400000 FROM tables WHERE removed_at IS NOT NULL
UNION ALL SELECT 'delete table', id, used_at + 365 * 86400000 FROM tables WHERE used_at IS NOT NULL;--> statement-breakpoint

-- Fights and contests stop waiting for characters that have left. The turn stays where it was shown.
UPDATE fights SET turn = (
	SELECT characters.id FROM json_each(combatants) fighter
	JOIN characters ON characters.id = fighter.value ->> 'characterId' AND characters.table_id = fights.table_id
	ORDER BY fighter.key < (SELECT key FROM json_each(combatants) WHERE value ->> 'characterId' = fights.turn), fighter.key
	LIMIT 1
) WHERE turn IS NOT NULL;--> statement-breakpoint
UPDATE fights SET combatants = (
	SELECT json_group_array(json(fighter.value) ORDER BY fighter.key) FROM json_each(combatants) fighter
	JOIN characters ON characters.id = fighter.value ->> 'characterId' AND characters.table_id = fights.table_id
);--> statement-breakpoint
UPDATE requests SET closed = 1 WHERE kind = 'contest' AND NOT closed AND EXISTS (
	SELECT 1 FROM json_each(detail, '$.sides') side
	WHERE NOT EXISTS (SELECT 1 FROM rolls WHERE request_id = requests.id AND character_id = side.value ->> 'characterId' AND NOT voided)
		AND NOT EXISTS (SELECT 1 FROM characters WHERE characters.id = side.value ->> 'characterId' AND table_id = requests.table_id)
);--> statement-breakpoint

-- Live messages. A roll's message is learnt when one of its buttons is pressed.
CREATE TABLE `roll_messages` (
	`roll_id` integer PRIMARY KEY NOT NULL,
	`channel_id` text NOT NULL,
	`message_id` text NOT NULL,
	FOREIGN KEY (`roll_id`) REFERENCES `rolls`(`id`) ON UPDATE no action ON DELETE cascade
);--> statement-breakpoint
CREATE TABLE `seat_requests` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`table_id` integer NOT NULL,
	`channel_id` text NOT NULL,
	`home_id` text NOT NULL,
	`message_id` text,
	`character_id` integer NOT NULL,
	`revision` integer NOT NULL,
	`approved` integer NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);--> statement-breakpoint
CREATE INDEX `seat_requests_character` ON `seat_requests` (`character_id`);--> statement-breakpoint
CREATE INDEX `seat_requests_table` ON `seat_requests` (`table_id`);--> statement-breakpoint
CREATE INDEX `seat_requests_channel` ON `seat_requests` (`channel_id`);--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY NOT NULL,
	`at` integer NOT NULL,
	`owed` text NOT NULL
);--> statement-breakpoint
CREATE TABLE `erasures` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`user_hash` text NOT NULL,
	`user_id` text,
	`at` integer NOT NULL,
	`last_roll_id` integer NOT NULL,
	`last_action_id` integer NOT NULL,
	`last_character_id` integer NOT NULL
);--> statement-breakpoint
INSERT INTO settings (key, value) SELECT 'application', substr(value, 1, instr(value, ' ') - 1) FROM settings WHERE key = 'commands';--> statement-breakpoint

-- Wounds are on unless a table says otherwise, so those that never asked for them now say so, in what undo restores too.
UPDATE tables SET house_rules = json_patch(house_rules, json_object('wounds', iif(house_rules -> 'wounds' IS NULL, 'off')))
WHERE system = 'iron-and-aether';--> statement-breakpoint
UPDATE touches SET
	before = json_patch(before, json_object('houseRules', json_object('wounds', iif(before -> '$.houseRules.wounds' IS NULL, 'off')))),
	after = json_patch(after, json_object('houseRules', json_object('wounds', iif(after -> '$.houseRules.wounds' IS NULL, 'off'))))
WHERE thing = 'table' AND before -> 'houseRules' IS NOT NULL
	AND CAST(key AS integer) IN (SELECT id FROM tables WHERE system = 'iron-and-aether');
--> statement-breakpoint
CREATE TABLE `editions` (
	`id` text PRIMARY KEY NOT NULL,
	`definition` text NOT NULL,
	`source` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `own_games` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`user_id` text NOT NULL,
	`name` text NOT NULL,
	`system` text NOT NULL,
	`edition` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `own_games_user` ON `own_games` (`user_id`);--> statement-breakpoint
CREATE INDEX `own_games_edition` ON `own_games` (`edition`);--> statement-breakpoint
ALTER TABLE `characters` ADD `edition` text;--> statement-breakpoint
CREATE INDEX `characters_edition` ON `characters` (`edition`) WHERE "characters"."edition" is not null;--> statement-breakpoint
ALTER TABLE `tables` ADD `edition` text;--> statement-breakpoint
CREATE INDEX `tables_edition` ON `tables` (`edition`) WHERE "tables"."edition" is not null;
--> statement-breakpoint
CREATE TABLE `builds` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`user_id` text NOT NULL,
	`table_id` integer,
	`character_id` integer,
	`system` text NOT NULL,
	`edition` text,
	`revision` integer NOT NULL,
	`at` integer NOT NULL,
	`state` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`character_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `builds_user` ON `builds` (`user_id`);--> statement-breakpoint
CREATE INDEX `builds_table` ON `builds` (`table_id`);--> statement-breakpoint
CREATE INDEX `builds_character` ON `builds` (`character_id`);--> statement-breakpoint
CREATE INDEX `builds_age` ON `builds` (`at`);--> statement-breakpoint
CREATE TABLE `stashes` (
	`id` integer PRIMARY KEY NOT NULL,
	`items` text NOT NULL,
	FOREIGN KEY (`id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `roll_messages_message` ON `roll_messages` (`message_id`);
--> statement-breakpoint
ALTER TABLE `fights` ADD `attacks` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `rolls` ADD `spent` text;
--> statement-breakpoint
CREATE TABLE `library` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`user_id` text NOT NULL,
	`kind` text NOT NULL,
	`name` text NOT NULL,
	`key` text NOT NULL,
	`system` text,
	`edition` text,
	`sheet` text,
	`text` text
);
--> statement-breakpoint
CREATE INDEX `library_names` ON `library` (`user_id`,`key`,`kind`,`system`,`name`);--> statement-breakpoint
CREATE INDEX `library_edition` ON `library` (`edition`) WHERE "library"."edition" is not null;--> statement-breakpoint
ALTER TABLE `erasures` ADD `last_prepared_id` integer DEFAULT 0 NOT NULL;
--> statement-breakpoint
CREATE TABLE `arrivals` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`table_id` integer NOT NULL,
	`user_id` text NOT NULL,
	`name` text NOT NULL,
	`sheet` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `arrivals_table` ON `arrivals` (`table_id`);--> statement-breakpoint
CREATE INDEX `arrivals_user` ON `arrivals` (`user_id`);--> statement-breakpoint
CREATE TABLE `clocks` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`table_id` integer NOT NULL,
	`channel_id` text NOT NULL,
	`home_id` text NOT NULL,
	`message_id` text,
	`gm_generation` integer NOT NULL,
	`name` text NOT NULL,
	`size` integer NOT NULL,
	`filled` integer NOT NULL,
	`hidden` integer NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `clocks_table` ON `clocks` (`table_id`);--> statement-breakpoint
CREATE TABLE `memories` (
	`table_id` integer NOT NULL,
	`channel_id` text NOT NULL,
	`home_id` text NOT NULL,
	`who` text,
	`recapped_to` integer,
	PRIMARY KEY(`table_id`, `channel_id`),
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
DROP INDEX `jobs_due`;--> statement-breakpoint
CREATE INDEX `jobs_subject` ON `jobs` (`subject_id`,`kind`);--> statement-breakpoint
CREATE INDEX `jobs_due` ON `jobs` (`kind`,`due_at`);--> statement-breakpoint
ALTER TABLE `actions` ADD `told_in` text;--> statement-breakpoint
CREATE INDEX `actions_told` ON `actions` (`table_id`) WHERE "actions"."told_in" is not null;--> statement-breakpoint
ALTER TABLE `fights` ADD `turn_time` integer;--> statement-breakpoint
ALTER TABLE `fights` ADD `due_at` integer;--> statement-breakpoint
ALTER TABLE `fights` ADD `nudged_at` integer;--> statement-breakpoint
ALTER TABLE `requests` ADD `who` text;--> statement-breakpoint
ALTER TABLE `requests` ADD `due_at` integer;--> statement-breakpoint
ALTER TABLE `requests` ADD `nudged_at` integer;--> statement-breakpoint
CREATE INDEX `requests_topic` ON `requests` (`table_id`,detail ->> 'topic',`gm_generation`) WHERE "requests"."kind" = 'lore';--> statement-breakpoint
ALTER TABLE `touches` ADD `moments` text;
--> statement-breakpoint
ALTER TABLE `actions` ADD `private_thread_id` text;--> statement-breakpoint
ALTER TABLE `rolls` ADD `private_thread_id` text;
--> statement-breakpoint
CREATE TABLE `rollers` (
	`user_id` text NOT NULL,
	`table_id` integer NOT NULL,
	`block` integer NOT NULL,
	PRIMARY KEY(`user_id`, `table_id`, `block`)
) WITHOUT ROWID;
--> statement-breakpoint
INSERT INTO rollers SELECT DISTINCT user_id, table_id, id / 16384 FROM rolls WHERE user_id IS NOT NULL AND table_id IS NOT NULL ORDER BY 1, 2, 3;--> statement-breakpoint
CREATE TRIGGER rollers_on_roll AFTER INSERT ON rolls WHEN new.user_id IS NOT NULL AND new.table_id IS NOT NULL BEGIN
	INSERT OR IGNORE INTO rollers VALUES (new.user_id, new.table_id, new.id / 16384);
END;--> statement-breakpoint
-- Rolls go oldest first, so these look for a later one before an earlier one.
CREATE TRIGGER rollers_on_delete AFTER DELETE ON rolls BEGIN
	DELETE FROM rollers WHERE (user_id, table_id, block) = (old.user_id, old.table_id, old.id / 16384)
	AND NOT EXISTS (SELECT 1 FROM rolls WHERE table_id = old.table_id AND id > old.id AND id < (block + 1) * 16384 AND user_id = old.user_id)
	AND NOT EXISTS (SELECT 1 FROM rolls WHERE table_id = old.table_id AND id < old.id AND id >= block * 16384 AND user_id = old.user_id);
END;--> statement-breakpoint
CREATE TRIGGER rollers_on_erase AFTER UPDATE OF user_id ON rolls WHEN new.user_id IS NULL BEGIN
	DELETE FROM rollers WHERE (user_id, table_id, block) = (old.user_id, old.table_id, old.id / 16384)
	AND NOT EXISTS (SELECT 1 FROM rolls WHERE table_id = old.table_id AND id > old.id AND id < (block + 1) * 16384 AND user_id = old.user_id)
	AND NOT EXISTS (SELECT 1 FROM rolls WHERE table_id = old.table_id AND id < old.id AND id >= block * 16384 AND user_id = old.user_id);
END;
