BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
CREATE TABLE chat_lines (
	room_id INTEGER NOT NULL, 
	number BIGINT NOT NULL, 
	player_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	code TEXT, 
	said_at DATETIME NOT NULL, 
	CONSTRAINT pk_chat_lines PRIMARY KEY (room_id, number), 
	CONSTRAINT fk_chat_lines_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_chat_lines_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "chat_lines" VALUES(3,1,'38VZG2814J9VF2','Ẹ káàbọ̀',NULL,'2026-12-30 07:51:15.659462');
CREATE TABLE downtimes (
	began_at DATETIME NOT NULL, 
	ended_at DATETIME NOT NULL, 
	CONSTRAINT pk_downtimes PRIMARY KEY (began_at)
);
CREATE TABLE friends (
	player_id TEXT NOT NULL, 
	friend_id TEXT NOT NULL, 
	met_at DATETIME NOT NULL, 
	name_key TEXT, 
	CONSTRAINT pk_friends PRIMARY KEY (player_id, friend_id)
);
INSERT INTO "friends" VALUES('38VZG2814J9VF2','9X211ZCZ4BFV5Q','2026-12-30 07:51:12.894367',NULL);
INSERT INTO "friends" VALUES('38VZG2814J9VF2','JYF1ASATA5ETXH','2026-12-30 07:51:15.759447','olaoluwa');
INSERT INTO "friends" VALUES('9X211ZCZ4BFV5Q','38VZG2814J9VF2','2026-12-30 07:51:12.894367','ada');
INSERT INTO "friends" VALUES('9X211ZCZ4BFV5Q','JYF1ASATA5ETXH','2026-12-30 07:51:12.894367','olaoluwa');
INSERT INTO "friends" VALUES('JYF1ASATA5ETXH','38VZG2814J9VF2','2026-12-30 07:51:15.759447','ada');
INSERT INTO "friends" VALUES('JYF1ASATA5ETXH','9X211ZCZ4BFV5Q','2026-12-30 07:51:12.894367',NULL);
CREATE TABLE journal (
	room_id INTEGER NOT NULL, 
	seq BIGINT NOT NULL, 
	seat SMALLINT NOT NULL, 
	move TEXT NOT NULL, 
	stand_in BOOLEAN NOT NULL, waiting SMALLINT, 
	CONSTRAINT pk_journal PRIMARY KEY (room_id, seq)
)
 WITHOUT ROWID

;
INSERT INTO "journal" VALUES(1,2,2,'{"type":"cut","at":25}',0,2);
INSERT INTO "journal" VALUES(1,3,1,'{"type":"trail","card":"AS"}',0,4);
INSERT INTO "journal" VALUES(1,4,2,'{"type":"capture","card":"JC","cards":["JD"]}',0,1);
INSERT INTO "journal" VALUES(1,5,0,'{"type":"capture","card":"QS","cards":["QD"]}',0,2);
INSERT INTO "journal" VALUES(1,6,1,'{"type":"capture","card":"AC","cards":["AS"]}',0,4);
INSERT INTO "journal" VALUES(1,7,2,'{"type":"trail","card":"3C"}',0,1);
INSERT INTO "journal" VALUES(1,8,0,'{"type":"capture","card":"KH","cards":["KD"]}',0,2);
INSERT INTO "journal" VALUES(1,9,1,'{"type":"trail","card":"2C"}',0,4);
INSERT INTO "journal" VALUES(1,10,2,'{"type":"capture","card":"5D","cards":["3C","2C"]}',0,1);
INSERT INTO "journal" VALUES(1,11,0,'{"type":"trail","card":"8H"}',0,2);
INSERT INTO "journal" VALUES(1,12,1,'{"type":"trail","card":"7D"}',0,4);
INSERT INTO "journal" VALUES(1,13,2,'{"type":"trail","card":"6D"}',0,1);
INSERT INTO "journal" VALUES(1,14,0,'{"type":"capture","card":"XX","cards":["9D","8H","7D","6D"]}',0,2);
INSERT INTO "journal" VALUES(1,15,1,'{"type":"trail","card":"2S"}',0,4);
INSERT INTO "journal" VALUES(1,16,2,'{"type":"capture","card":"2D","cards":["2S"]}',0,1);
INSERT INTO "journal" VALUES(1,17,0,'{"type":"trail","card":"9H"}',0,2);
INSERT INTO "journal" VALUES(1,18,1,'{"type":"capture","card":"9C","cards":["9H"]}',0,4);
INSERT INTO "journal" VALUES(1,19,2,'{"type":"trail","card":"3D"}',0,1);
INSERT INTO "journal" VALUES(1,20,0,'{"type":"trail","card":"5C"}',0,2);
INSERT INTO "journal" VALUES(1,21,1,'{"type":"trail","card":"JH"}',0,4);
INSERT INTO "journal" VALUES(1,22,2,'{"type":"trail","card":"KS"}',0,1);
INSERT INTO "journal" VALUES(1,23,0,'{"type":"trail","card":"7S"}',0,2);
INSERT INTO "journal" VALUES(1,24,1,'{"type":"capture","card":"TS","cards":["3D","7S"]}',0,4);
INSERT INTO "journal" VALUES(1,25,2,'{"type":"trail","card":"6C"}',0,1);
INSERT INTO "journal" VALUES(1,26,0,'{"type":"trail","card":"9S"}',0,2);
INSERT INTO "journal" VALUES(1,27,1,'{"type":"capture","card":"5H","cards":["5C"]}',0,4);
INSERT INTO "journal" VALUES(1,28,2,'{"type":"capture","card":"JS","cards":["JH"]}',0,1);
INSERT INTO "journal" VALUES(1,29,0,'{"type":"capture","card":"6H","cards":["6C"]}',0,2);
INSERT INTO "journal" VALUES(1,30,1,'{"type":"trail","card":"3H"}',0,4);
INSERT INTO "journal" VALUES(1,31,2,'{"type":"build","card":"7H","cards":["3H"]}',0,1);
INSERT INTO "journal" VALUES(1,32,0,'{"type":"capture","card":"TD","cards":["7H","3H"]}',0,2);
INSERT INTO "journal" VALUES(1,33,1,'{"type":"trail","card":"7C"}',0,4);
INSERT INTO "journal" VALUES(1,34,2,'{"type":"trail","card":"TH"}',0,1);
INSERT INTO "journal" VALUES(1,35,0,'{"type":"build","card":"AH","cards":["7C"]}',0,2);
INSERT INTO "journal" VALUES(1,36,1,'{"type":"capture","card":"8C","cards":["AH","7C"]}',0,4);
INSERT INTO "journal" VALUES(1,37,2,'{"type":"capture","card":"XX","cards":["KS","9S","TH"]}',0,1);
INSERT INTO "journal" VALUES(1,38,0,'{"type":"trail","card":"8S"}',0,2);
INSERT INTO "journal" VALUES(1,39,1,'{"type":"trail","card":"4C"}',0,4);
INSERT INTO "journal" VALUES(1,40,2,'{"type":"capture","card":"4D","cards":["4C"]}',0,1);
INSERT INTO "journal" VALUES(1,41,0,'{"type":"capture","card":"8D","cards":["8S"]}',0,2);
INSERT INTO "journal" VALUES(1,42,1,'{"type":"trail","card":"4H"}',0,4);
INSERT INTO "journal" VALUES(1,43,2,'{"type":"build","card":"AD","cards":["4H"]}',0,1);
INSERT INTO "journal" VALUES(1,44,0,'{"type":"trail","card":"4S"}',0,2);
INSERT INTO "journal" VALUES(1,45,1,'{"type":"trail","card":"KC"}',0,4);
INSERT INTO "journal" VALUES(1,46,2,'{"type":"capture","card":"5S","cards":["AD","4H"]}',0,1);
INSERT INTO "journal" VALUES(1,47,0,'{"type":"trail","card":"QC"}',0,2);
INSERT INTO "journal" VALUES(1,48,1,'{"type":"trail","card":"6S"}',0,4);
INSERT INTO "journal" VALUES(1,49,2,'{"type":"trail","card":"3S"}',0,1);
INSERT INTO "journal" VALUES(1,50,0,'{"type":"capture","card":"TC","cards":["4S","6S"]}',0,0);
INSERT INTO "journal" VALUES(2,2,1,'{"type":"cut","at":8}',0,2);
INSERT INTO "journal" VALUES(2,3,1,'{"type":"trail","card":"TC"}',0,1);
INSERT INTO "journal" VALUES(2,4,0,'{"type":"capture","card":"JC","cards":["JD"]}',0,2);
INSERT INTO "journal" VALUES(2,5,1,'{"type":"trail","card":"7H"}',0,1);
INSERT INTO "journal" VALUES(2,6,0,'{"type":"take_back","moves":2}',0,1);
INSERT INTO "journal" VALUES(3,2,0,'{"type":"cut","at":50}',0,1);
INSERT INTO "journal" VALUES(3,3,0,'{"type":"call","call":"down"}',0,3);
INSERT INTO "journal" VALUES(3,4,0,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,5,1,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,6,1,'{"type":"discard","card":"XX"}',0,1);
INSERT INTO "journal" VALUES(3,7,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,8,0,'{"type":"discard","card":"3D"}',0,2);
INSERT INTO "journal" VALUES(3,9,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,10,1,'{"type":"discard","card":"XX"}',0,1);
INSERT INTO "journal" VALUES(3,11,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,12,0,'{"type":"discard","card":"7C"}',0,2);
INSERT INTO "journal" VALUES(3,13,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,14,1,'{"type":"discard","card":"2D"}',0,1);
INSERT INTO "journal" VALUES(3,15,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,16,0,'{"type":"discard","card":"TC"}',0,2);
INSERT INTO "journal" VALUES(3,17,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,18,1,'{"type":"discard","card":"KC"}',0,1);
INSERT INTO "journal" VALUES(3,19,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,20,0,'{"type":"discard","card":"6D"}',0,2);
INSERT INTO "journal" VALUES(3,21,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,22,1,'{"type":"discard","card":"6C"}',0,1);
INSERT INTO "journal" VALUES(3,23,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,24,0,'{"type":"discard","card":"QD"}',0,2);
INSERT INTO "journal" VALUES(3,25,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,26,1,'{"type":"discard","card":"QC"}',0,1);
INSERT INTO "journal" VALUES(3,27,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,28,0,'{"type":"discard","card":"QH"}',0,2);
INSERT INTO "journal" VALUES(3,29,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,30,1,'{"type":"discard","card":"KC"}',0,1);
INSERT INTO "journal" VALUES(3,31,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,32,0,'{"type":"discard","card":"8H"}',0,2);
INSERT INTO "journal" VALUES(3,33,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,34,1,'{"type":"discard","card":"7D"}',0,1);
INSERT INTO "journal" VALUES(3,35,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,36,0,'{"type":"discard","card":"6H"}',0,2);
INSERT INTO "journal" VALUES(3,37,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,38,1,'{"type":"discard","card":"XX"}',0,1);
INSERT INTO "journal" VALUES(3,39,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,40,0,'{"type":"discard","card":"TC"}',0,2);
INSERT INTO "journal" VALUES(3,41,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,42,1,'{"type":"discard","card":"9D"}',0,1);
INSERT INTO "journal" VALUES(3,43,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,44,0,'{"type":"discard","card":"2S"}',0,2);
INSERT INTO "journal" VALUES(3,45,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,46,1,'{"type":"discard","card":"QD"}',0,1);
INSERT INTO "journal" VALUES(3,47,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,48,0,'{"type":"discard","card":"6S"}',0,2);
INSERT INTO "journal" VALUES(3,49,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,50,1,'{"type":"discard","card":"2H"}',0,1);
INSERT INTO "journal" VALUES(3,51,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,52,0,'{"type":"discard","card":"TD"}',0,2);
INSERT INTO "journal" VALUES(3,53,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,54,1,'{"type":"discard","card":"QC"}',0,1);
INSERT INTO "journal" VALUES(3,55,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,56,0,'{"type":"discard","card":"5H"}',0,2);
INSERT INTO "journal" VALUES(3,57,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,58,1,'{"type":"discard","card":"8C"}',0,1);
INSERT INTO "journal" VALUES(3,59,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,60,0,'{"type":"discard","card":"5C"}',0,2);
INSERT INTO "journal" VALUES(3,61,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,62,1,'{"type":"discard","card":"KH"}',0,1);
INSERT INTO "journal" VALUES(3,63,0,'{"type":"go_out","discard":"AD","tricks":[["2C","3C","AC=4C"],["KD","KH","KS"],["9H","TH","JH"],["9S","TS","JS","QS"]],"lay_offs":[],"pairs":[]}',0,0);
INSERT INTO "journal" VALUES(3,65,1,'{"type":"cut","at":58}',0,2);
INSERT INTO "journal" VALUES(3,66,1,'{"type":"call","call":"up"}',0,3);
INSERT INTO "journal" VALUES(3,67,0,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,68,1,'{"type":"keep"}',0,1);
INSERT INTO "journal" VALUES(3,69,0,'{"type":"meld","tricks":[["7D","7H","7S"],["QC","XX=QH","QS"]]}',0,1);
INSERT INTO "journal" VALUES(3,70,0,'{"type":"discard","card":"2S"}',0,2);
INSERT INTO "journal" VALUES(4,2,0,'{"type":"cut","at":25}',0,1);
CREATE TABLE matches (
	id TEXT NOT NULL, 
	room_id INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	status TEXT NOT NULL, 
	started_at DATETIME NOT NULL, 
	ended_at DATETIME, practice BOOLEAN DEFAULT 0 NOT NULL, stale BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_matches PRIMARY KEY (id), 
	CONSTRAINT fk_matches_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "matches" VALUES('PPJTHN4RNNXY91Y9',1,'elewenjewe','finished','2026-12-30 07:51:12.894367','2026-12-30 07:51:13.258325',0,0);
INSERT INTO "matches" VALUES('1D17EPXPEYSPNCE4',2,'elewenjewe','abandoned','2026-12-30 07:51:14.837804','2026-12-30 07:51:14.900043',1,0);
INSERT INTO "matches" VALUES('THXJVGPDJXSJHF7T',3,'conquer','finished','2026-12-30 07:51:14.980969','2026-12-30 07:51:15.616919',0,0);
INSERT INTO "matches" VALUES('6QR17WFZ2HWRB2DS',4,'elewenjewe','playing','2026-12-30 07:51:15.738821',NULL,0,0);
INSERT INTO "matches" VALUES('TH8RY7YRNTB4FB15',3,'conquer','playing','2026-12-30 07:51:15.759447',NULL,0,0);
CREATE TABLE meetings (
	player_id TEXT NOT NULL, 
	friend_id TEXT NOT NULL, 
	started_at DATETIME NOT NULL, 
	match_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	room_id INTEGER NOT NULL, 
	with_bots BOOLEAN NOT NULL, 
	lead INTEGER, 
	CONSTRAINT pk_meetings PRIMARY KEY (player_id, friend_id, started_at, match_id, game)
)
 WITHOUT ROWID

;
INSERT INTO "meetings" VALUES('38VZG2814J9VF2','9X211ZCZ4BFV5Q','2026-12-30 07:51:12.894367','PPJTHN4RNNXY91Y9','elewenjewe',1,0,-6);
INSERT INTO "meetings" VALUES('38VZG2814J9VF2','JYF1ASATA5ETXH','2026-12-30 07:51:12.894367','PPJTHN4RNNXY91Y9','elewenjewe',1,0,-7);
INSERT INTO "meetings" VALUES('38VZG2814J9VF2','JYF1ASATA5ETXH','2026-12-30 07:51:14.980969','THXJVGPDJXSJHF7T','conquer',3,0,2);
INSERT INTO "meetings" VALUES('38VZG2814J9VF2','JYF1ASATA5ETXH','2026-12-30 07:51:15.738821','6QR17WFZ2HWRB2DS','elewenjewe',4,0,NULL);
INSERT INTO "meetings" VALUES('38VZG2814J9VF2','JYF1ASATA5ETXH','2026-12-30 07:51:15.759447','TH8RY7YRNTB4FB15','conquer',3,0,NULL);
INSERT INTO "meetings" VALUES('9X211ZCZ4BFV5Q','38VZG2814J9VF2','2026-12-30 07:51:12.894367','PPJTHN4RNNXY91Y9','elewenjewe',1,0,6);
INSERT INTO "meetings" VALUES('9X211ZCZ4BFV5Q','JYF1ASATA5ETXH','2026-12-30 07:51:12.894367','PPJTHN4RNNXY91Y9','elewenjewe',1,0,-1);
INSERT INTO "meetings" VALUES('JYF1ASATA5ETXH','38VZG2814J9VF2','2026-12-30 07:51:12.894367','PPJTHN4RNNXY91Y9','elewenjewe',1,0,7);
INSERT INTO "meetings" VALUES('JYF1ASATA5ETXH','38VZG2814J9VF2','2026-12-30 07:51:14.980969','THXJVGPDJXSJHF7T','conquer',3,0,-2);
INSERT INTO "meetings" VALUES('JYF1ASATA5ETXH','38VZG2814J9VF2','2026-12-30 07:51:15.738821','6QR17WFZ2HWRB2DS','elewenjewe',4,0,NULL);
INSERT INTO "meetings" VALUES('JYF1ASATA5ETXH','38VZG2814J9VF2','2026-12-30 07:51:15.759447','TH8RY7YRNTB4FB15','conquer',3,0,NULL);
INSERT INTO "meetings" VALUES('JYF1ASATA5ETXH','9X211ZCZ4BFV5Q','2026-12-30 07:51:12.894367','PPJTHN4RNNXY91Y9','elewenjewe',1,0,1);
CREATE TABLE parts (
	id TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	rules JSON NOT NULL, 
	rules_version INTEGER NOT NULL, 
	seed BLOB NOT NULL, 
	first_dealer SMALLINT, 
	room_id INTEGER NOT NULL, 
	first_seq BIGINT NOT NULL, 
	last_seq BIGINT, 
	waiting SMALLINT NOT NULL, 
	started_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	CONSTRAINT pk_parts PRIMARY KEY (id), 
	CONSTRAINT fk_parts_match_id FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "parts" VALUES('PPJTHN4RNNXY91Y9','PPJTHN4RNNXY91Y9','{"rounds": 1, "jokers": true, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": true, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'B11A1BF24BFA3E94E580BFA4726447077FE4828436783602AB745B9DF53047A8',NULL,1,1,50,4,'2026-12-30 07:51:12.894367','2026-12-30 07:51:13.258248');
INSERT INTO "parts" VALUES('1D17EPXPEYSPNCE4','1D17EPXPEYSPNCE4','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'57B33CC305DE912B70735050C64FC1DE9EFE1D0D25B4A9251E2F6654E29F3891',NULL,2,1,7,2,'2026-12-30 07:51:14.837804','2026-12-30 07:51:14.899962');
INSERT INTO "parts" VALUES('THXJVGPDJXSJHF7T','THXJVGPDJXSJHF7T','{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}',1,X'49FE9230B2A17E32613A0E8AE72CEF4E8A63A7FBF77C53290EE44534329DEBFF',NULL,3,1,63,1,'2026-12-30 07:51:14.980969','2026-12-30 07:51:15.616841');
INSERT INTO "parts" VALUES('6QR17WFZ2HWRB2DS','6QR17WFZ2HWRB2DS','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'A8C64AA4F82AA5AFCB8D10F98A16B24D6993C390FC9DB143217A22767C8B4353',NULL,4,1,NULL,1,'2026-12-30 07:51:15.738821',NULL);
INSERT INTO "parts" VALUES('TH8RY7YRNTB4FB15','TH8RY7YRNTB4FB15','{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}',1,X'6D2623B069E3C6EBB17C81309977005804991EB61A9E764706F76B613862A52F',NULL,3,64,NULL,2,'2026-12-30 07:51:15.759447',NULL);
CREATE TABLE passes (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	expires_at DATETIME, used_with TEXT, 
	CONSTRAINT pk_passes PRIMARY KEY (hash), 
	CONSTRAINT fk_passes_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "passes" VALUES('8b2848edcb874b547d6a3449b982f7a8927f25161d705f4294285e729fc7645e','38VZG2814J9VF2','recovery',NULL,NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	name_key TEXT, 
	created_at DATETIME NOT NULL, 
	changed_at DATETIME, 
	merged_into TEXT, face SMALLINT, named_at DATETIME, revision INTEGER DEFAULT '0' NOT NULL, banned_at DATETIME, visited_at DATETIME, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT fk_players_merged_into FOREIGN KEY(merged_into) REFERENCES players (id)
);
INSERT INTO "players" VALUES('38VZG2814J9VF2','Ada','ada','2026-12-30 07:51:12.654974','2026-12-30 07:51:15.817241',NULL,3,NULL,1,NULL,NULL);
INSERT INTO "players" VALUES('JYF1ASATA5ETXH','Ọláolúwa','olaoluwa','2026-12-30 07:51:12.671793',NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('0WK8N9TJZ23XZR',NULL,NULL,'2026-12-30 07:51:12.677082','2026-12-30 07:51:14.693979','38VZG2814J9VF2',NULL,NULL,1,NULL,NULL);
INSERT INTO "players" VALUES('9X211ZCZ4BFV5Q',NULL,NULL,'2026-12-30 07:51:12.688941','2026-12-30 07:51:14.672696',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "players" VALUES('K52SXQAYC8972X','Latecomer','latecomer','2026-12-30 07:51:15.767448',NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('ZDC15NGMDFZXQF','Pest','pest','2026-12-30 07:51:15.874282','2026-12-30 07:51:16.262303',NULL,NULL,NULL,1,'2026-12-30 07:51:16.262308',NULL);
CREATE TABLE push_keys (
	id SMALLINT NOT NULL, 
	private_key TEXT NOT NULL, 
	public_key TEXT NOT NULL, 
	CONSTRAINT pk_push_keys PRIMARY KEY (id)
);
INSERT INTO "push_keys" VALUES(1,'private','public');
CREATE TABLE push_subscriptions (
	device TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	language TEXT NOT NULL, 
	site TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_push_subscriptions PRIMARY KEY (device), 
	CONSTRAINT fk_push_subscriptions_device FOREIGN KEY(device) REFERENCES tokens (hash) ON DELETE CASCADE, 
	CONSTRAINT uq_push_subscriptions_endpoint UNIQUE (endpoint)
);
INSERT INTO "push_subscriptions" VALUES('33a78af73de5b7f8fe6306be0b992f0fcb62c4b5f4946d0498d7cacb98caada4','https://push.invalid/1','key','secret','en','localhost','2026-12-30 07:51:12.661794');
CREATE TABLE receipts (
	room_id INTEGER NOT NULL, 
	slot SMALLINT NOT NULL, 
	digest TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (room_id, slot)
);
INSERT INTO "receipts" VALUES(1,0,'839863ccdb0b75cc 32059653627d37ef','2026-12-30 07:51:12.882953');
INSERT INTO "receipts" VALUES(1,1,'35bf52467fd0fe7d 32059653627d37ef','2026-12-30 07:51:12.886623');
INSERT INTO "receipts" VALUES(1,2,'839863ccdb0b75cc 0638677847541f6d','2026-12-30 07:51:12.889294');
INSERT INTO "receipts" VALUES(1,3,'35bf52467fd0fe7d 0638677847541f6d','2026-12-30 07:51:12.891738');
INSERT INTO "receipts" VALUES(1,4,'42dff9c50c60ffb6 adf8fb34e87129fc','2026-12-30 07:51:12.894895');
INSERT INTO "receipts" VALUES(1,5,'35bf52467fd0fe7d 290ea7a595cb220e','2026-12-30 07:51:12.941068');
INSERT INTO "receipts" VALUES(2,0,'449be994e795674b 53ae442a21984d73','2026-12-30 07:51:14.824869');
INSERT INTO "receipts" VALUES(2,1,'449be994e795674b c40412daf8dcc384','2026-12-30 07:51:14.838353');
INSERT INTO "receipts" VALUES(2,2,'449be994e795674b ff173f1d5771e857','2026-12-30 07:51:14.886114');
INSERT INTO "receipts" VALUES(2,3,'449be994e795674b 39bb3800674bc385','2026-12-30 07:51:14.900069');
INSERT INTO "receipts" VALUES(3,0,'42dff9c50c60ffb6 32059653627d37ef','2026-12-30 07:51:14.960547');
INSERT INTO "receipts" VALUES(3,1,'42dff9c50c60ffb6 0638677847541f6d','2026-12-30 07:51:14.973800');
INSERT INTO "receipts" VALUES(3,2,'449be994e795674b adf8fb34e87129fc','2026-12-30 07:51:14.981336');
INSERT INTO "receipts" VALUES(3,3,'449be994e795674b 4cab9fffb00e3332','2026-12-30 07:51:15.630763');
INSERT INTO "receipts" VALUES(3,4,'449be994e795674b 59546d5277692e53','2026-12-30 07:51:15.640345');
INSERT INTO "receipts" VALUES(3,5,'449be994e795674b 45c3cb59908c3e72','2026-12-30 07:51:15.649885');
INSERT INTO "receipts" VALUES(3,6,'449be994e795674b 4c628a24cf4bc961','2026-12-30 07:51:15.659535');
INSERT INTO "receipts" VALUES(4,0,'42dff9c50c60ffb6 32059653627d37ef','2026-12-30 07:51:15.729122');
INSERT INTO "receipts" VALUES(4,1,'42dff9c50c60ffb6 0638677847541f6d','2026-12-30 07:51:15.734781');
INSERT INTO "receipts" VALUES(4,2,'449be994e795674b adf8fb34e87129fc','2026-12-30 07:51:15.739227');
INSERT INTO "receipts" VALUES(3,7,'42dff9c50c60ffb6 e4bdbdc444bd7290','2026-12-30 07:51:15.749914');
INSERT INTO "receipts" VALUES(3,8,'449be994e795674b 99121d657d3ec687','2026-12-30 07:51:15.759806');
INSERT INTO "receipts" VALUES(3,9,'376c027145e9544f a9e511b54aea269c','2026-12-30 07:51:15.775578');
INSERT INTO "receipts" VALUES(3,10,'449be994e795674b 19214e802be8cccd','2026-12-30 07:51:16.336492');
CREATE TABLE reminder_choices (
	player_id TEXT NOT NULL, 
	room_id INTEGER NOT NULL, 
	friends BOOLEAN NOT NULL, 
	turn BOOLEAN NOT NULL, 
	time BOOLEAN NOT NULL, 
	CONSTRAINT pk_reminder_choices PRIMARY KEY (player_id, room_id), 
	CONSTRAINT fk_reminder_choices_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_reminder_choices_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "reminder_choices" VALUES('38VZG2814J9VF2',3,1,1,0);
CREATE TABLE results (
	match_id TEXT NOT NULL, 
	number SMALLINT NOT NULL, 
	player_id TEXT, 
	line TEXT, 
	bot TEXT, 
	room_id INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	with_bots BOOLEAN NOT NULL, 
	started_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	result TEXT, 
	points INTEGER, 
	doubles SMALLINT, 
	CONSTRAINT pk_results PRIMARY KEY (match_id, number)
);
INSERT INTO "results" VALUES('PPJTHN4RNNXY91Y9',0,'JYF1ASATA5ETXH','JYF1ASATA5ETXH',NULL,1,'elewenjewe',0,'2026-12-30 07:51:12.894367','2026-12-30 07:51:13.258325','won',19,0);
INSERT INTO "results" VALUES('PPJTHN4RNNXY91Y9',1,'9X211ZCZ4BFV5Q','9X211ZCZ4BFV5Q',NULL,1,'elewenjewe',0,'2026-12-30 07:51:12.894367','2026-12-30 07:51:13.258325','lost',18,0);
INSERT INTO "results" VALUES('PPJTHN4RNNXY91Y9',2,'38VZG2814J9VF2','38VZG2814J9VF2',NULL,1,'elewenjewe',0,'2026-12-30 07:51:12.894367','2026-12-30 07:51:13.258325','lost',12,0);
INSERT INTO "results" VALUES('1D17EPXPEYSPNCE4',0,'38VZG2814J9VF2','38VZG2814J9VF2',NULL,2,'elewenjewe',1,'2026-12-30 07:51:14.837804','2026-12-30 07:51:14.900043',NULL,NULL,NULL);
INSERT INTO "results" VALUES('1D17EPXPEYSPNCE4',1,NULL,NULL,'easy',2,'elewenjewe',1,'2026-12-30 07:51:14.837804','2026-12-30 07:51:14.900043',NULL,NULL,NULL);
INSERT INTO "results" VALUES('THXJVGPDJXSJHF7T',0,'38VZG2814J9VF2','38VZG2814J9VF2',NULL,3,'conquer',0,'2026-12-30 07:51:14.980969','2026-12-30 07:51:15.616919','won',1,0);
INSERT INTO "results" VALUES('THXJVGPDJXSJHF7T',1,'JYF1ASATA5ETXH','JYF1ASATA5ETXH',NULL,3,'conquer',0,'2026-12-30 07:51:14.980969','2026-12-30 07:51:15.616919','lost',-1,0);
INSERT INTO "results" VALUES('6QR17WFZ2HWRB2DS',0,'38VZG2814J9VF2','38VZG2814J9VF2',NULL,4,'elewenjewe',0,'2026-12-30 07:51:15.738821',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('6QR17WFZ2HWRB2DS',1,'JYF1ASATA5ETXH','JYF1ASATA5ETXH',NULL,4,'elewenjewe',0,'2026-12-30 07:51:15.738821',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('TH8RY7YRNTB4FB15',0,'38VZG2814J9VF2','38VZG2814J9VF2',NULL,3,'conquer',0,'2026-12-30 07:51:15.759447',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('TH8RY7YRNTB4FB15',1,'JYF1ASATA5ETXH','JYF1ASATA5ETXH',NULL,3,'conquer',0,'2026-12-30 07:51:15.759447',NULL,NULL,NULL,NULL);
CREATE TABLE reviews (
	part_id TEXT NOT NULL, 
	round SMALLINT NOT NULL, 
	seat SMALLINT NOT NULL, 
	review JSON NOT NULL, 
	CONSTRAINT pk_reviews PRIMARY KEY (part_id, round, seat), 
	CONSTRAINT fk_reviews_part_id FOREIGN KEY(part_id) REFERENCES parts (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('PPJTHN4RNNXY91Y9',1,0,'{"moves": [], "fine": [{"number": 7, "gain": 3.59, "why": {"code": "coach_fine_patience", "message": "The \ud83c\udccf had a bigger scoop at once, but the K\u2665 came to more.", "params": {"card": "K\u2665", "other": "\ud83c\udccf"}}}, {"number": 10, "gain": 1.97, "why": {"code": "coach_fine_patience", "message": "The \ud83c\udccf had a bigger scoop at once, but the 8\u2665 came to more.", "params": {"card": "8\u2665", "other": "\ud83c\udccf"}}}]}');
CREATE TABLE "room_members" (
	room_id INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	colour SMALLINT NOT NULL, 
	joined_at DATETIME NOT NULL, 
	seen_at DATETIME NOT NULL, 
	connected BOOLEAN DEFAULT 0 NOT NULL, 
	missed_turns SMALLINT DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_room_members PRIMARY KEY (room_id, player_id), 
	CONSTRAINT fk_room_members_room_id FOREIGN KEY(room_id) REFERENCES rooms (id), 
	CONSTRAINT fk_room_members_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "room_members" VALUES(1,'JYF1ASATA5ETXH',0,'2026-12-30 07:51:12.725287','2026-12-30 07:51:13.266973',0,0);
INSERT INTO "room_members" VALUES(1,'38VZG2814J9VF2',1,'2026-12-30 07:51:12.864012','2026-12-30 07:51:13.327819',0,0);
INSERT INTO "room_members" VALUES(1,'9X211ZCZ4BFV5Q',2,'2026-12-30 07:51:12.878795','2026-12-30 07:51:15.655334',0,0);
INSERT INTO "room_members" VALUES(2,'38VZG2814J9VF2',0,'2026-12-30 07:51:14.781665','2026-12-30 07:51:14.824997',1,0);
INSERT INTO "room_members" VALUES(3,'38VZG2814J9VF2',0,'2026-12-30 07:51:14.937448','2026-12-30 07:51:14.957499',1,0);
INSERT INTO "room_members" VALUES(3,'JYF1ASATA5ETXH',1,'2026-12-30 07:51:14.957386','2026-12-30 07:51:14.957507',1,0);
INSERT INTO "room_members" VALUES(4,'38VZG2814J9VF2',0,'2026-12-30 07:51:15.677287','2026-12-30 07:51:15.748861',0,0);
INSERT INTO "room_members" VALUES(4,'JYF1ASATA5ETXH',1,'2026-12-30 07:51:15.718399','2026-12-30 07:51:15.751569',0,0);
INSERT INTO "room_members" VALUES(3,'K52SXQAYC8972X',2,'2026-12-30 07:51:15.772511','2026-12-30 07:51:15.772658',1,0);
INSERT INTO "room_members" VALUES(5,'ZDC15NGMDFZXQF',0,'2026-12-30 07:51:15.885668','2026-12-30 07:51:15.885668',0,0);
CREATE TABLE rooms (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	epoch BIGINT NOT NULL, 
	epoch_at DATETIME NOT NULL, 
	lobby JSON NOT NULL, 
	match_id TEXT, 
	created_at DATETIME NOT NULL, 
	active_at DATETIME NOT NULL, name TEXT, name_key TEXT, wake_at DATETIME, closed_at DATETIME, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT uq_rooms_code UNIQUE (code)
);
INSERT INTO "rooms" VALUES(1,'GYERS56H3CZD',1,'2026-12-30 07:51:12.784863','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": true, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": true, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "JYF1ASATA5ETXH", "bot": null, "character": 0, "ready": false}, {"player_id": "38VZG2814J9VF2", "bot": null, "character": 0, "ready": false}, {"player_id": null, "bot": "normal", "character": 2, "ready": false}, null, null], "queue": [], "leaving": [], "arrivals": ["JYF1ASATA5ETXH", "38VZG2814J9VF2"]}, "roles": {"host": "JYF1ASATA5ETXH", "owner": "JYF1ASATA5ETXH", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}','PPJTHN4RNNXY91Y9','2026-12-30 07:51:12.725287','2026-12-30 07:51:15.642413',NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(2,'9CA8PFWCDT5Y',1,'2026-12-30 07:51:14.801027','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "38VZG2814J9VF2", "bot": null, "character": 0, "ready": false}, {"player_id": null, "bot": "easy", "character": 1, "ready": false}, null, null, null], "queue": [], "leaving": [], "arrivals": ["38VZG2814J9VF2"]}, "roles": {"host": "38VZG2814J9VF2", "owner": "38VZG2814J9VF2", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}','1D17EPXPEYSPNCE4','2026-12-30 07:51:14.781665','2026-12-30 07:51:14.900150',NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(3,'D96RPY9YPYBA',1,'2026-12-30 07:51:14.948504','{"settings": {"game": "conquer", "rules": {"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": "Friday", "open_table": true, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "38VZG2814J9VF2", "bot": null, "character": 0, "ready": false}, {"player_id": "JYF1ASATA5ETXH", "bot": null, "character": 0, "ready": false}], "queue": ["K52SXQAYC8972X"], "leaving": [], "arrivals": ["38VZG2814J9VF2", "JYF1ASATA5ETXH"]}, "roles": {"host": "38VZG2814J9VF2", "owner": "38VZG2814J9VF2", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": true}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}','TH8RY7YRNTB4FB15','2026-12-30 07:51:14.937448','2026-12-30 07:51:16.337439','Friday','friday',NULL,NULL);
INSERT INTO "rooms" VALUES(4,'PX50PRRNR3H3',1,'2026-12-30 07:51:15.697717','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 259200, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "38VZG2814J9VF2", "bot": null, "character": 0, "ready": false}, {"player_id": "JYF1ASATA5ETXH", "bot": null, "character": 0, "ready": false}], "queue": [], "leaving": [], "arrivals": ["38VZG2814J9VF2", "JYF1ASATA5ETXH"]}, "roles": {"host": "38VZG2814J9VF2", "owner": "38VZG2814J9VF2", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false}, "clock": {"paused_by": null, "turn": {"wait": "6QR17WFZ2HWRB2DS 1 38VZG2814J9VF2", "due_at": "2027-01-02T07:51:15.745598Z", "paused_at": null, "is_warned": false, "is_missed": false}, "wake_at": "2027-01-01T19:51:15.745598Z"}, "interval": null}','6QR17WFZ2HWRB2DS','2026-12-30 07:51:15.677287','2026-12-30 07:51:15.745672',NULL,NULL,'2027-01-01 19:51:15.745598',NULL);
INSERT INTO "rooms" VALUES(5,'H7V664F9KBJW',1,'2026-12-30 07:51:16.201939','{"settings": {"game": "elewenjewe", "rules": {"rounds": 3, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 90, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "ZDC15NGMDFZXQF", "bot": null, "character": 0, "ready": false}, null, null, null, null], "queue": [], "leaving": [], "arrivals": []}, "roles": {"host": "ZDC15NGMDFZXQF", "owner": "ZDC15NGMDFZXQF", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}',NULL,'2026-12-30 07:51:15.885668','2026-12-30 07:51:15.885668',NULL,NULL,NULL,'2026-12-30 07:51:16.201939');
CREATE TABLE rounds (
	match_id TEXT NOT NULL, 
	round SMALLINT NOT NULL, 
	part_id TEXT NOT NULL, 
	last_seq BIGINT NOT NULL, 
	is_double BOOLEAN NOT NULL, 
	room_id INTEGER NOT NULL, 
	season INTEGER NOT NULL, 
	sitting INTEGER NOT NULL, 
	ended_at DATETIME NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (match_id, round), 
	CONSTRAINT fk_rounds_match_id FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "rounds" VALUES('PPJTHN4RNNXY91Y9',1,'PPJTHN4RNNXY91Y9',50,0,1,1,1,'2026-12-30 07:51:13.258168');
INSERT INTO "rounds" VALUES('THXJVGPDJXSJHF7T',1,'THXJVGPDJXSJHF7T',63,0,3,1,1,'2026-12-30 07:51:15.616761');
CREATE TABLE scores (
	match_id TEXT NOT NULL, 
	round SMALLINT NOT NULL, 
	seat SMALLINT NOT NULL, 
	participant TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	penalty INTEGER NOT NULL, 
	CONSTRAINT pk_scores PRIMARY KEY (match_id, round, seat), 
	CONSTRAINT fk_scores_match_id FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "scores" VALUES('PPJTHN4RNNXY91Y9',1,0,'JYF1ASATA5ETXH',19,0);
INSERT INTO "scores" VALUES('PPJTHN4RNNXY91Y9',1,1,'0WK8N9TJZ23XZR',12,0);
INSERT INTO "scores" VALUES('PPJTHN4RNNXY91Y9',1,2,'9X211ZCZ4BFV5Q',18,0);
INSERT INTO "scores" VALUES('THXJVGPDJXSJHF7T',1,0,'38VZG2814J9VF2',1,0);
INSERT INTO "scores" VALUES('THXJVGPDJXSJHF7T',1,1,'JYF1ASATA5ETXH',-1,0);
CREATE TABLE seatings (
	part_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	seat SMALLINT NOT NULL, 
	holder TEXT NOT NULL, 
	counts_for TEXT NOT NULL, 
	round SMALLINT NOT NULL, 
	move INTEGER, 
	CONSTRAINT pk_seatings PRIMARY KEY (part_id, number), 
	CONSTRAINT fk_seatings_part_id FOREIGN KEY(part_id) REFERENCES parts (id)
);
INSERT INTO "seatings" VALUES('PPJTHN4RNNXY91Y9',0,0,'JYF1ASATA5ETXH','JYF1ASATA5ETXH',0,NULL);
INSERT INTO "seatings" VALUES('PPJTHN4RNNXY91Y9',1,1,'0WK8N9TJZ23XZR','0WK8N9TJZ23XZR',0,NULL);
INSERT INTO "seatings" VALUES('PPJTHN4RNNXY91Y9',2,2,'9X211ZCZ4BFV5Q','9X211ZCZ4BFV5Q',0,NULL);
INSERT INTO "seatings" VALUES('PPJTHN4RNNXY91Y9',3,2,'normal/2','normal/2',1,2);
INSERT INTO "seatings" VALUES('1D17EPXPEYSPNCE4',0,0,'38VZG2814J9VF2','38VZG2814J9VF2',0,NULL);
INSERT INTO "seatings" VALUES('1D17EPXPEYSPNCE4',1,1,'easy/1','easy/1',0,NULL);
INSERT INTO "seatings" VALUES('THXJVGPDJXSJHF7T',0,0,'38VZG2814J9VF2','38VZG2814J9VF2',0,NULL);
INSERT INTO "seatings" VALUES('THXJVGPDJXSJHF7T',1,1,'JYF1ASATA5ETXH','JYF1ASATA5ETXH',0,NULL);
INSERT INTO "seatings" VALUES('6QR17WFZ2HWRB2DS',0,0,'38VZG2814J9VF2','38VZG2814J9VF2',0,NULL);
INSERT INTO "seatings" VALUES('6QR17WFZ2HWRB2DS',1,1,'JYF1ASATA5ETXH','JYF1ASATA5ETXH',0,NULL);
INSERT INTO "seatings" VALUES('TH8RY7YRNTB4FB15',0,0,'38VZG2814J9VF2','38VZG2814J9VF2',0,NULL);
INSERT INTO "seatings" VALUES('TH8RY7YRNTB4FB15',1,1,'JYF1ASATA5ETXH','JYF1ASATA5ETXH',0,NULL);
CREATE TABLE sign_in_requests (
	id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	room_id INTEGER NOT NULL, 
	number SMALLINT NOT NULL, 
	status TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_sign_in_requests PRIMARY KEY (id), 
	CONSTRAINT fk_sign_in_requests_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_sign_in_requests_room_id FOREIGN KEY(room_id) REFERENCES rooms (id), 
	CONSTRAINT uq_sign_in_requests_hash UNIQUE (hash)
);
INSERT INTO "sign_in_requests" VALUES('3ZCNHVRDQKSS7X','16f602ecd07bf20e13a912adf52a3fe7765f65be3348677b5cd2155ec40c0c09','JYF1ASATA5ETXH',3,182,'waiting','2026-12-30 07:51:15.829127');
CREATE TABLE site (
	id TEXT NOT NULL, 
	running_at DATETIME NOT NULL, 
	backed_up_at DATETIME, 
	CONSTRAINT pk_site PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('709eac73','2026-12-30 07:51:12.439294',NULL);
CREATE TABLE site_notices (
	"key" TEXT NOT NULL, 
	text TEXT NOT NULL, 
	posted_at DATETIME NOT NULL, 
	CONSTRAINT pk_site_notices PRIMARY KEY ("key")
);
INSERT INTO "site_notices" VALUES('NEHKS8HZZAEP','Back at nine','2026-12-30 07:51:16.329637');
CREATE TABLE sitting_sums (
	room_id INTEGER NOT NULL, 
	sitting INTEGER NOT NULL, 
	season INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	participant TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	rounds INTEGER NOT NULL, 
	CONSTRAINT pk_sitting_sums PRIMARY KEY (room_id, sitting, season, game, participant)
);
CREATE TABLE tally_entries (
	room_id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	season INTEGER NOT NULL, 
	entered_at DATETIME NOT NULL, 
	entered_by TEXT, 
	player_id TEXT, 
	former_id TEXT, 
	game TEXT, 
	points INTEGER, 
	note TEXT, 
	CONSTRAINT pk_tally_entries PRIMARY KEY (room_id, "key"), 
	CONSTRAINT fk_tally_entries_room_id FOREIGN KEY(room_id) REFERENCES rooms (id), 
	CONSTRAINT fk_tally_entries_entered_by FOREIGN KEY(entered_by) REFERENCES players (id), 
	CONSTRAINT fk_tally_entries_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_tally_entries_former_id FOREIGN KEY(former_id) REFERENCES players (id)
);
INSERT INTO "tally_entries" VALUES(3,'season','season',2,'2026-12-30 07:51:15.640324','38VZG2814J9VF2',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tally_entries" VALUES(3,'book','adjustment',2,'2026-12-30 07:51:15.649857','38VZG2814J9VF2','JYF1ASATA5ETXH',NULL,'conquer',-4,'From the book');
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (hash), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tokens" VALUES('33a78af73de5b7f8fe6306be0b992f0fcb62c4b5f4946d0498d7cacb98caada4','38VZG2814J9VF2','2026-12-30 07:51:12.661794');
INSERT INTO "tokens" VALUES('6f715527ff4443a44779cbe736e4e5a92b33ec58f7d87fae0c0f2fe710cafac2','JYF1ASATA5ETXH','2026-12-30 07:51:12.672671');
INSERT INTO "tokens" VALUES('bc59d2b05b2540c476bb7d1038111b4d50e88874ce7205916fa113e459d3feda','38VZG2814J9VF2','2026-12-30 07:51:12.677350');
INSERT INTO "tokens" VALUES('17a1d018f3b8361b032db9b3672dbe938099559b89a10ba5cd7fa20bcd5127b4','38VZG2814J9VF2','2026-12-30 07:51:14.701070');
INSERT INTO "tokens" VALUES('dafc8d873133a02ff02669bc5c9057a51af6af4b4ac9d372f5429f817d21cc53','K52SXQAYC8972X','2026-12-30 07:51:15.767722');
INSERT INTO "tokens" VALUES('68b0ede7ac14ed74a33f3a6d0b354b94e94fc33684e30c62307f691d709d01c3','ZDC15NGMDFZXQF','2026-12-30 07:51:15.874592');
CREATE INDEX ix_friends_player_id_met_at_friend_id_name_key ON friends (player_id, met_at, friend_id, name_key);
CREATE INDEX ix_players_changed_at ON players (changed_at);
CREATE INDEX ix_rooms_epoch_at ON rooms (epoch_at);
CREATE INDEX ix_matches_room_id_game_started_at_id ON matches (room_id, game, started_at, id);
CREATE INDEX ix_matches_room_id_started_at_id ON matches (room_id, started_at, id);
CREATE INDEX ix_matches_status ON matches (status);
CREATE INDEX ix_passes_player_id ON passes (player_id);
CREATE INDEX ix_tokens_player_id ON tokens (player_id);
CREATE INDEX ix_sign_in_requests_created_at ON sign_in_requests (created_at);
CREATE INDEX ix_sign_in_requests_player_id_created_at ON sign_in_requests (player_id, created_at);
CREATE INDEX ix_tally_entries_room_id_season ON tally_entries (room_id, season);
CREATE INDEX ix_tally_entries_entered_by ON tally_entries (entered_by);
CREATE INDEX ix_tally_entries_player_id ON tally_entries (player_id);
CREATE INDEX ix_tally_entries_former_id ON tally_entries (former_id);
CREATE INDEX ix_rooms_name_key_id ON rooms (name_key, id);
CREATE INDEX ix_players_merged_into ON players (merged_into);
CREATE INDEX ix_reminder_choices_room_id ON reminder_choices (room_id);
CREATE INDEX ix_chat_lines_player_id ON chat_lines (player_id);
CREATE INDEX ix_rooms_wake_at ON rooms (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX ix_parts_match_id ON parts (match_id);
CREATE INDEX ix_rounds_room_id_sitting_ended_at ON rounds (room_id, sitting, ended_at);
CREATE INDEX ix_results_player_id_started_at_match_id ON results (player_id, started_at, match_id);
CREATE INDEX ix_results_player_id_game_started_at_match_id ON results (player_id, game, started_at, match_id);
CREATE INDEX ix_results_player_id_room_id_started_at_match_id_game ON results (player_id, room_id, started_at, match_id, game);
CREATE INDEX ix_results_of_player ON results (player_id, game, with_bots, ended_at, result, points, doubles);
CREATE INDEX ix_results_in_room ON results (line, room_id, game, with_bots, result, points, doubles);
CREATE INDEX ix_meetings ON meetings (player_id, started_at, match_id, friend_id, game, room_id);
CREATE INDEX ix_meetings_leads ON meetings (player_id, friend_id, game, with_bots, lead);
CREATE INDEX ix_room_members_player_id ON room_members (player_id);
CREATE INDEX ix_matches_stale ON matches (started_at) WHERE stale;
COMMIT;
