-- From format version 1, which release 0.1.0 wrote.

ALTER TABLE `tables` RENAME COLUMN `era` TO `gm_generation`;--> statement-breakpoint
ALTER TABLE `gms` RENAME COLUMN `eras` TO `gm_generations`;--> statement-breakpoint
ALTER TABLE `characters` RENAME COLUMN `era` TO `gm_generation`;--> statement-breakpoint
ALTER TABLE `difficulties` RENAME COLUMN `era` TO `gm_generation`;--> statement-breakpoint
ALTER TABLE `requests` RENAME COLUMN `era` TO `gm_generation`;--> statement-breakpoint
ALTER TABLE `changes` RENAME COLUMN `era` TO `gm_generation`;--> statement-breakpoint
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
	`applied` integer NOT NULL,
	`shared` integer NOT NULL,
	`again` text,
	`detail` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);--> statement-breakpoint
INSERT INTO sqlite_sequence SELECT 'new_rolls', seq FROM sqlite_sequence WHERE name = 'rolls';--> statement-breakpoint
INSERT INTO new_rolls
SELECT id, table_id, user_id, owner_id, character_id, name, note, target_name, target_owner_id, request_id,
	difficulty_id, at, visibility, revealed, voided, applied, shared,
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
CREATE INDEX `rolls_table` ON `rolls` (`table_id`);--> statement-breakpoint
CREATE INDEX `rolls_user` ON `rolls` (`user_id`,`table_id`);--> statement-breakpoint
CREATE INDEX `rolls_owner` ON `rolls` (`owner_id`) WHERE "rolls"."owner_id" is not null;--> statement-breakpoint
CREATE INDEX `rolls_target` ON `rolls` (`target_owner_id`) WHERE "rolls"."target_owner_id" is not null;--> statement-breakpoint
CREATE INDEX `rolls_difficulty` ON `rolls` (`difficulty_id`) WHERE "rolls"."difficulty_id" is not null;--> statement-breakpoint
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
CREATE INDEX `pending_home` ON `pending` (`home_id`);
