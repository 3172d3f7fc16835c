BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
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
INSERT INTO "chat_lines" VALUES(3,1,'8QCHCSF6VYR7XR','Ẹ káàbọ̀',NULL,'2026-12-30 07:48:29.570178');
CREATE TABLE friends (
	player_id TEXT NOT NULL, 
	friend_id TEXT NOT NULL, 
	met_at DATETIME NOT NULL, 
	name_key TEXT, 
	CONSTRAINT pk_friends PRIMARY KEY (player_id, friend_id)
);
INSERT INTO "friends" VALUES('8QCHCSF6VYR7XR','9WAP1SS33Y25YM','2026-12-30 07:48:29.706678','olaoluwa');
INSERT INTO "friends" VALUES('8QCHCSF6VYR7XR','JGQ9P5FYCXRZRN','2026-12-30 07:48:26.649769',NULL);
INSERT INTO "friends" VALUES('9WAP1SS33Y25YM','8QCHCSF6VYR7XR','2026-12-30 07:48:29.706678','ada');
INSERT INTO "friends" VALUES('9WAP1SS33Y25YM','JGQ9P5FYCXRZRN','2026-12-30 07:48:26.649769',NULL);
INSERT INTO "friends" VALUES('JGQ9P5FYCXRZRN','8QCHCSF6VYR7XR','2026-12-30 07:48:26.649769','ada');
INSERT INTO "friends" VALUES('JGQ9P5FYCXRZRN','9WAP1SS33Y25YM','2026-12-30 07:48:26.649769','olaoluwa');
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
INSERT INTO "journal" VALUES(1,2,1,'{"type":"cut","at":25}',0,1);
INSERT INTO "journal" VALUES(1,3,0,'{"type":"trail","card":"2S"}',0,2);
INSERT INTO "journal" VALUES(1,4,1,'{"type":"capture","card":"2D","cards":["2S"]}',0,4);
INSERT INTO "journal" VALUES(1,5,2,'{"type":"trail","card":"5H"}',0,1);
INSERT INTO "journal" VALUES(1,6,0,'{"type":"build","card":"2C","cards":["5H"]}',0,2);
INSERT INTO "journal" VALUES(1,7,1,'{"type":"capture","card":"JS","cards":["JD"]}',0,4);
INSERT INTO "journal" VALUES(1,8,2,'{"type":"trail","card":"AC"}',0,1);
INSERT INTO "journal" VALUES(1,9,0,'{"type":"capture","card":"7H","cards":["2C","5H"]}',0,2);
INSERT INTO "journal" VALUES(1,10,1,'{"type":"capture","card":"KS","cards":["KD"]}',0,4);
INSERT INTO "journal" VALUES(1,11,2,'{"type":"trail","card":"6S"}',0,1);
INSERT INTO "journal" VALUES(1,12,0,'{"type":"trail","card":"8S"}',0,2);
INSERT INTO "journal" VALUES(1,13,1,'{"type":"trail","card":"3C"}',0,4);
INSERT INTO "journal" VALUES(1,14,2,'{"type":"capture","card":"XX","cards":["QD","9D","AC","6S","8S","3C"]}',0,1);
INSERT INTO "journal" VALUES(1,15,0,'{"type":"trail","card":"QH"}',0,2);
INSERT INTO "journal" VALUES(1,16,1,'{"type":"capture","card":"QS","cards":["QH"]}',0,4);
INSERT INTO "journal" VALUES(1,17,2,'{"type":"trail","card":"8C"}',0,1);
INSERT INTO "journal" VALUES(1,18,0,'{"type":"trail","card":"QC"}',0,2);
INSERT INTO "journal" VALUES(1,19,1,'{"type":"trail","card":"JC"}',0,4);
INSERT INTO "journal" VALUES(1,20,2,'{"type":"capture","card":"8D","cards":["8C"]}',0,1);
INSERT INTO "journal" VALUES(1,21,0,'{"type":"trail","card":"3H"}',0,2);
INSERT INTO "journal" VALUES(1,22,1,'{"type":"trail","card":"6C"}',0,4);
INSERT INTO "journal" VALUES(1,23,2,'{"type":"capture","card":"3S","cards":["3H"]}',0,1);
INSERT INTO "journal" VALUES(1,24,0,'{"type":"trail","card":"TS"}',0,2);
INSERT INTO "journal" VALUES(1,25,1,'{"type":"trail","card":"7S"}',0,4);
INSERT INTO "journal" VALUES(1,26,2,'{"type":"trail","card":"KH"}',0,1);
INSERT INTO "journal" VALUES(1,27,0,'{"type":"capture","card":"7D","cards":["7S"]}',0,2);
INSERT INTO "journal" VALUES(1,28,1,'{"type":"trail","card":"2H"}',0,4);
INSERT INTO "journal" VALUES(1,29,2,'{"type":"build","card":"4H","cards":["6C","TS"]}',0,1);
INSERT INTO "journal" VALUES(1,30,0,'{"type":"capture","card":"JH","cards":["JC"]}',0,2);
INSERT INTO "journal" VALUES(1,31,1,'{"type":"capture","card":"XX","cards":["QC","KH","2H","4H","6C","TS"]}',0,4);
INSERT INTO "journal" VALUES(1,32,2,'{"type":"trail","card":"7C"}',0,1);
INSERT INTO "journal" VALUES(1,33,0,'{"type":"trail","card":"4S"}',0,2);
INSERT INTO "journal" VALUES(1,34,1,'{"type":"capture","card":"4D","cards":["4S"]}',0,4);
INSERT INTO "journal" VALUES(1,35,2,'{"type":"trail","card":"9C"}',0,1);
INSERT INTO "journal" VALUES(1,36,0,'{"type":"capture","card":"9S","cards":["9C"]}',0,2);
INSERT INTO "journal" VALUES(1,37,1,'{"type":"trail","card":"9H"}',0,4);
INSERT INTO "journal" VALUES(1,38,2,'{"type":"trail","card":"TC"}',0,1);
INSERT INTO "journal" VALUES(1,39,0,'{"type":"capture","card":"TH","cards":["TC"]}',0,2);
INSERT INTO "journal" VALUES(1,40,1,'{"type":"trail","card":"KC"}',0,4);
INSERT INTO "journal" VALUES(1,41,2,'{"type":"trail","card":"AS"}',0,1);
INSERT INTO "journal" VALUES(1,42,0,'{"type":"capture","card":"AH","cards":["AS"]}',0,2);
INSERT INTO "journal" VALUES(1,43,1,'{"type":"trail","card":"5C"}',0,4);
INSERT INTO "journal" VALUES(1,44,2,'{"type":"build","card":"AD","cards":["5C"]}',0,1);
INSERT INTO "journal" VALUES(1,45,0,'{"type":"trail","card":"5D"}',0,2);
INSERT INTO "journal" VALUES(1,46,1,'{"type":"capture","card":"6D","cards":["AD","5C"]}',0,4);
INSERT INTO "journal" VALUES(1,47,2,'{"type":"trail","card":"3D"}',0,1);
INSERT INTO "journal" VALUES(1,48,0,'{"type":"capture","card":"5S","cards":["5D"]}',0,2);
INSERT INTO "journal" VALUES(1,49,1,'{"type":"capture","card":"TD","cards":["7C","3D"]}',0,4);
INSERT INTO "journal" VALUES(1,50,2,'{"type":"trail","card":"6H"}',0,0);
INSERT INTO "journal" VALUES(2,2,1,'{"type":"cut","at":39}',0,2);
INSERT INTO "journal" VALUES(2,3,1,'{"type":"trail","card":"4D"}',0,1);
INSERT INTO "journal" VALUES(2,4,0,'{"type":"capture","card":"KC","cards":["KD"]}',0,2);
INSERT INTO "journal" VALUES(2,5,1,'{"type":"trail","card":"AH"}',0,1);
INSERT INTO "journal" VALUES(2,6,0,'{"type":"take_back","moves":2}',0,1);
INSERT INTO "journal" VALUES(3,2,1,'{"type":"cut","at":50}',0,2);
INSERT INTO "journal" VALUES(3,3,1,'{"type":"call","call":"down"}',0,3);
INSERT INTO "journal" VALUES(3,4,0,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,5,1,'{"type":"keep"}',0,1);
INSERT INTO "journal" VALUES(3,6,0,'{"type":"discard","card":"7D"}',0,2);
INSERT INTO "journal" VALUES(3,7,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,8,1,'{"type":"discard","card":"JD"}',0,1);
INSERT INTO "journal" VALUES(3,9,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,10,0,'{"type":"discard","card":"AS"}',0,2);
INSERT INTO "journal" VALUES(3,11,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,12,1,'{"type":"discard","card":"TS"}',0,1);
INSERT INTO "journal" VALUES(3,13,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,14,0,'{"type":"discard","card":"6C"}',0,2);
INSERT INTO "journal" VALUES(3,15,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,16,1,'{"type":"discard","card":"AD"}',0,1);
INSERT INTO "journal" VALUES(3,17,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,18,0,'{"type":"discard","card":"2H"}',0,2);
INSERT INTO "journal" VALUES(3,19,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,20,1,'{"type":"discard","card":"QH"}',0,1);
INSERT INTO "journal" VALUES(3,21,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,22,0,'{"type":"discard","card":"4C"}',0,2);
INSERT INTO "journal" VALUES(3,23,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,24,1,'{"type":"discard","card":"3C"}',0,1);
INSERT INTO "journal" VALUES(3,25,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,26,0,'{"type":"discard","card":"4S"}',0,2);
INSERT INTO "journal" VALUES(3,27,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,28,1,'{"type":"discard","card":"3C"}',0,1);
INSERT INTO "journal" VALUES(3,29,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,30,0,'{"type":"discard","card":"2D"}',0,2);
INSERT INTO "journal" VALUES(3,31,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,32,1,'{"type":"discard","card":"JS"}',0,1);
INSERT INTO "journal" VALUES(3,33,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,34,0,'{"type":"discard","card":"7H"}',0,2);
INSERT INTO "journal" VALUES(3,35,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,36,1,'{"type":"discard","card":"3D"}',0,1);
INSERT INTO "journal" VALUES(3,37,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,38,0,'{"type":"discard","card":"QS"}',0,2);
INSERT INTO "journal" VALUES(3,39,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,40,1,'{"type":"discard","card":"3H"}',0,1);
INSERT INTO "journal" VALUES(3,41,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,42,0,'{"type":"discard","card":"8S"}',0,2);
INSERT INTO "journal" VALUES(3,43,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,44,1,'{"type":"discard","card":"JH"}',0,1);
INSERT INTO "journal" VALUES(3,45,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,46,0,'{"type":"discard","card":"5S"}',0,2);
INSERT INTO "journal" VALUES(3,47,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,48,1,'{"type":"discard","card":"7H"}',0,1);
INSERT INTO "journal" VALUES(3,49,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,50,0,'{"type":"discard","card":"8H"}',0,2);
INSERT INTO "journal" VALUES(3,51,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,52,1,'{"type":"discard","card":"9D"}',0,1);
INSERT INTO "journal" VALUES(3,53,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,54,0,'{"type":"go_out","discard":"XX","tricks":[["8D","8H","8S"],["9C","9H","9S"],["JD","QD","KD","AD"],["XX=QC","QH","QS"]],"lay_offs":[],"pairs":[]}',0,0);
INSERT INTO "journal" VALUES(3,56,0,'{"type":"cut","at":87}',0,1);
INSERT INTO "journal" VALUES(3,57,0,'{"type":"call","call":"up"}',0,3);
INSERT INTO "journal" VALUES(3,58,0,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,59,1,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,60,1,'{"type":"discard","card":"7S"}',0,1);
INSERT INTO "journal" VALUES(4,2,1,'{"type":"cut","at":25}',0,2);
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
INSERT INTO "matches" VALUES('7JYKZ2XG5ZAPX3D8',1,'elewenjewe','finished','2026-12-30 07:48:26.649769','2026-12-30 07:48:26.997865',0,0);
INSERT INTO "matches" VALUES('AJKZ66XTQHRKMZ4C',2,'elewenjewe','abandoned','2026-12-30 07:48:28.715217','2026-12-30 07:48:28.785796',1,0);
INSERT INTO "matches" VALUES('NFQRQ1RHWW83ECER',3,'conquer','finished','2026-12-30 07:48:28.878939','2026-12-30 07:48:29.530188',0,0);
INSERT INTO "matches" VALUES('YVEE7AD63TEB9VV2',4,'elewenjewe','playing','2026-12-30 07:48:29.650741',NULL,0,0);
INSERT INTO "matches" VALUES('54P17QQX1TWDZRPW',3,'conquer','playing','2026-12-30 07:48:29.706678',NULL,0,0);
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
INSERT INTO "meetings" VALUES('8QCHCSF6VYR7XR','9WAP1SS33Y25YM','2026-12-30 07:48:26.649769','7JYKZ2XG5ZAPX3D8','elewenjewe',1,0,8);
INSERT INTO "meetings" VALUES('8QCHCSF6VYR7XR','9WAP1SS33Y25YM','2026-12-30 07:48:28.878939','NFQRQ1RHWW83ECER','conquer',3,0,2);
INSERT INTO "meetings" VALUES('8QCHCSF6VYR7XR','9WAP1SS33Y25YM','2026-12-30 07:48:29.650741','YVEE7AD63TEB9VV2','elewenjewe',4,0,NULL);
INSERT INTO "meetings" VALUES('8QCHCSF6VYR7XR','9WAP1SS33Y25YM','2026-12-30 07:48:29.706678','54P17QQX1TWDZRPW','conquer',3,0,NULL);
INSERT INTO "meetings" VALUES('8QCHCSF6VYR7XR','JGQ9P5FYCXRZRN','2026-12-30 07:48:26.649769','7JYKZ2XG5ZAPX3D8','elewenjewe',1,0,12);
INSERT INTO "meetings" VALUES('9WAP1SS33Y25YM','8QCHCSF6VYR7XR','2026-12-30 07:48:26.649769','7JYKZ2XG5ZAPX3D8','elewenjewe',1,0,-8);
INSERT INTO "meetings" VALUES('9WAP1SS33Y25YM','8QCHCSF6VYR7XR','2026-12-30 07:48:28.878939','NFQRQ1RHWW83ECER','conquer',3,0,-2);
INSERT INTO "meetings" VALUES('9WAP1SS33Y25YM','8QCHCSF6VYR7XR','2026-12-30 07:48:29.650741','YVEE7AD63TEB9VV2','elewenjewe',4,0,NULL);
INSERT INTO "meetings" VALUES('9WAP1SS33Y25YM','8QCHCSF6VYR7XR','2026-12-30 07:48:29.706678','54P17QQX1TWDZRPW','conquer',3,0,NULL);
INSERT INTO "meetings" VALUES('9WAP1SS33Y25YM','JGQ9P5FYCXRZRN','2026-12-30 07:48:26.649769','7JYKZ2XG5ZAPX3D8','elewenjewe',1,0,4);
INSERT INTO "meetings" VALUES('JGQ9P5FYCXRZRN','8QCHCSF6VYR7XR','2026-12-30 07:48:26.649769','7JYKZ2XG5ZAPX3D8','elewenjewe',1,0,-12);
INSERT INTO "meetings" VALUES('JGQ9P5FYCXRZRN','9WAP1SS33Y25YM','2026-12-30 07:48:26.649769','7JYKZ2XG5ZAPX3D8','elewenjewe',1,0,-4);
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
INSERT INTO "parts" VALUES('7JYKZ2XG5ZAPX3D8','7JYKZ2XG5ZAPX3D8','{"rounds": 1, "jokers": true, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": true, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'B1B96AADC76E0D766756403D953A5715E27FE172F3E5F99CA977A9E3ABB4AE6B',NULL,1,1,50,2,'2026-12-30 07:48:26.649769','2026-12-30 07:48:26.997698');
INSERT INTO "parts" VALUES('AJKZ66XTQHRKMZ4C','AJKZ66XTQHRKMZ4C','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'2E964C7077F4F6A5C15C77C62D0F5FC1110239518E531EA8BB39270505638AF2',NULL,2,1,7,2,'2026-12-30 07:48:28.715217','2026-12-30 07:48:28.785631');
INSERT INTO "parts" VALUES('NFQRQ1RHWW83ECER','NFQRQ1RHWW83ECER','{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}',1,X'0E8348C951CB47933AC4E202BE32F6F860B3260DBC2F72252AC0E9FCCB508CBA',NULL,3,1,54,2,'2026-12-30 07:48:28.878939','2026-12-30 07:48:29.530031');
INSERT INTO "parts" VALUES('YVEE7AD63TEB9VV2','YVEE7AD63TEB9VV2','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'75EFF200A08896ED8E70ED8208CE6B4384C35D712FFCEAAA634203D6C5EBA7A2',NULL,4,1,NULL,2,'2026-12-30 07:48:29.650741',NULL);
INSERT INTO "parts" VALUES('54P17QQX1TWDZRPW','54P17QQX1TWDZRPW','{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}',1,X'7CE531277943FA9AA8348975E7C81B0A915F936289BD26F1B14DA434CDD1D092',NULL,3,55,NULL,1,'2026-12-30 07:48:29.706678',NULL);
CREATE TABLE passes (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	expires_at DATETIME, used_with TEXT, 
	CONSTRAINT pk_passes PRIMARY KEY (hash), 
	CONSTRAINT fk_passes_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "passes" VALUES('eb4f5ae8391a812db97d62c40193f4b5945c7f1276f9fd25f79928d39fbdf2ce','8QCHCSF6VYR7XR','recovery',NULL,NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	name_key TEXT, 
	created_at DATETIME NOT NULL, 
	changed_at DATETIME, 
	merged_into TEXT, face SMALLINT, named_at DATETIME, revision INTEGER DEFAULT '0' NOT NULL, banned_at DATETIME, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT fk_players_merged_into FOREIGN KEY(merged_into) REFERENCES players (id)
);
INSERT INTO "players" VALUES('8QCHCSF6VYR7XR','Ada','ada','2026-12-30 07:48:26.380916','2026-12-30 07:48:29.799058',NULL,3,NULL,1,NULL);
INSERT INTO "players" VALUES('9WAP1SS33Y25YM','Ọláolúwa','olaoluwa','2026-12-30 07:48:26.401690',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "players" VALUES('GF338JJR3MH9RP',NULL,NULL,'2026-12-30 07:48:26.406991','2026-12-30 07:48:28.480813','8QCHCSF6VYR7XR',NULL,NULL,1,NULL);
INSERT INTO "players" VALUES('JGQ9P5FYCXRZRN',NULL,NULL,'2026-12-30 07:48:26.411729','2026-12-30 07:48:28.426898',NULL,NULL,NULL,1,NULL);
INSERT INTO "players" VALUES('GDDZZT2X8N3ENT','Latecomer','latecomer','2026-12-30 07:48:29.729281',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "players" VALUES('22N5F4YDVFG3RX','Pest','pest','2026-12-30 07:48:29.844653','2026-12-30 07:48:30.387485',NULL,NULL,NULL,1,'2026-12-30 07:48:30.387492');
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
INSERT INTO "push_subscriptions" VALUES('84dc7476a5509b0a5c6fb9b161e415d32be4a25ca9aa04d616799653115c8a00','https://push.invalid/1','key','secret','en','localhost','2026-12-30 07:48:26.383735');
CREATE TABLE receipts (
	room_id INTEGER NOT NULL, 
	slot SMALLINT NOT NULL, 
	digest TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (room_id, slot)
);
INSERT INTO "receipts" VALUES(1,0,'d5f7c9dfe548af7a 32059653627d37ef','2026-12-30 07:48:26.623320');
INSERT INTO "receipts" VALUES(1,1,'78225e17110fb688 32059653627d37ef','2026-12-30 07:48:26.631707');
INSERT INTO "receipts" VALUES(1,2,'d5f7c9dfe548af7a 0638677847541f6d','2026-12-30 07:48:26.637661');
INSERT INTO "receipts" VALUES(1,3,'78225e17110fb688 0638677847541f6d','2026-12-30 07:48:26.643452');
INSERT INTO "receipts" VALUES(1,4,'ec492c310ccf57a4 adf8fb34e87129fc','2026-12-30 07:48:26.650871');
INSERT INTO "receipts" VALUES(1,5,'78225e17110fb688 9a1b74adfb184f10','2026-12-30 07:48:26.683538');
INSERT INTO "receipts" VALUES(2,0,'870d0647a6204daa 53ae442a21984d73','2026-12-30 07:48:28.707418');
INSERT INTO "receipts" VALUES(2,1,'870d0647a6204daa c40412daf8dcc384','2026-12-30 07:48:28.716283');
INSERT INTO "receipts" VALUES(2,2,'870d0647a6204daa ff173f1d5771e857','2026-12-30 07:48:28.770864');
INSERT INTO "receipts" VALUES(2,3,'870d0647a6204daa 39bb3800674bc385','2026-12-30 07:48:28.785844');
INSERT INTO "receipts" VALUES(3,0,'ec492c310ccf57a4 32059653627d37ef','2026-12-30 07:48:28.860742');
INSERT INTO "receipts" VALUES(3,1,'ec492c310ccf57a4 0638677847541f6d','2026-12-30 07:48:28.868206');
INSERT INTO "receipts" VALUES(3,2,'870d0647a6204daa adf8fb34e87129fc','2026-12-30 07:48:28.879599');
INSERT INTO "receipts" VALUES(3,3,'870d0647a6204daa cfbe972ef9edacfe','2026-12-30 07:48:29.546137');
INSERT INTO "receipts" VALUES(3,4,'870d0647a6204daa 59546d5277692e53','2026-12-30 07:48:29.551591');
INSERT INTO "receipts" VALUES(3,5,'870d0647a6204daa 45c3cb59908c3e72','2026-12-30 07:48:29.560680');
INSERT INTO "receipts" VALUES(3,6,'870d0647a6204daa 4c628a24cf4bc961','2026-12-30 07:48:29.570280');
INSERT INTO "receipts" VALUES(4,0,'ec492c310ccf57a4 32059653627d37ef','2026-12-30 07:48:29.634958');
INSERT INTO "receipts" VALUES(4,1,'ec492c310ccf57a4 0638677847541f6d','2026-12-30 07:48:29.642491');
INSERT INTO "receipts" VALUES(4,2,'870d0647a6204daa adf8fb34e87129fc','2026-12-30 07:48:29.652138');
INSERT INTO "receipts" VALUES(3,7,'ec492c310ccf57a4 a86f76e1535edefa','2026-12-30 07:48:29.689490');
INSERT INTO "receipts" VALUES(3,8,'870d0647a6204daa 7c67e79f884d2ffb','2026-12-30 07:48:29.707549');
INSERT INTO "receipts" VALUES(3,9,'531ef6bf4c03da30 a9e511b54aea269c','2026-12-30 07:48:29.747964');
INSERT INTO "receipts" VALUES(3,10,'870d0647a6204daa 7b37638e4dc730f3','2026-12-30 07:48:30.471411');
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
INSERT INTO "reminder_choices" VALUES('8QCHCSF6VYR7XR',3,1,1,0);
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
INSERT INTO "results" VALUES('7JYKZ2XG5ZAPX3D8',0,'8QCHCSF6VYR7XR','8QCHCSF6VYR7XR',NULL,1,'elewenjewe',0,'2026-12-30 07:48:26.649769','2026-12-30 07:48:26.997865','won',23,0);
INSERT INTO "results" VALUES('7JYKZ2XG5ZAPX3D8',1,'9WAP1SS33Y25YM','9WAP1SS33Y25YM',NULL,1,'elewenjewe',0,'2026-12-30 07:48:26.649769','2026-12-30 07:48:26.997865','lost',15,0);
INSERT INTO "results" VALUES('7JYKZ2XG5ZAPX3D8',2,'JGQ9P5FYCXRZRN','JGQ9P5FYCXRZRN',NULL,1,'elewenjewe',0,'2026-12-30 07:48:26.649769','2026-12-30 07:48:26.997865','lost',11,0);
INSERT INTO "results" VALUES('AJKZ66XTQHRKMZ4C',0,'8QCHCSF6VYR7XR','8QCHCSF6VYR7XR',NULL,2,'elewenjewe',1,'2026-12-30 07:48:28.715217','2026-12-30 07:48:28.785796',NULL,NULL,NULL);
INSERT INTO "results" VALUES('AJKZ66XTQHRKMZ4C',1,NULL,NULL,'easy',2,'elewenjewe',1,'2026-12-30 07:48:28.715217','2026-12-30 07:48:28.785796',NULL,NULL,NULL);
INSERT INTO "results" VALUES('NFQRQ1RHWW83ECER',0,'8QCHCSF6VYR7XR','8QCHCSF6VYR7XR',NULL,3,'conquer',0,'2026-12-30 07:48:28.878939','2026-12-30 07:48:29.530188','won',1,0);
INSERT INTO "results" VALUES('NFQRQ1RHWW83ECER',1,'9WAP1SS33Y25YM','9WAP1SS33Y25YM',NULL,3,'conquer',0,'2026-12-30 07:48:28.878939','2026-12-30 07:48:29.530188','lost',-1,0);
INSERT INTO "results" VALUES('YVEE7AD63TEB9VV2',0,'8QCHCSF6VYR7XR','8QCHCSF6VYR7XR',NULL,4,'elewenjewe',0,'2026-12-30 07:48:29.650741',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('YVEE7AD63TEB9VV2',1,'9WAP1SS33Y25YM','9WAP1SS33Y25YM',NULL,4,'elewenjewe',0,'2026-12-30 07:48:29.650741',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('54P17QQX1TWDZRPW',0,'8QCHCSF6VYR7XR','8QCHCSF6VYR7XR',NULL,3,'conquer',0,'2026-12-30 07:48:29.706678',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('54P17QQX1TWDZRPW',1,'9WAP1SS33Y25YM','9WAP1SS33Y25YM',NULL,3,'conquer',0,'2026-12-30 07:48:29.706678',NULL,NULL,NULL,NULL);
CREATE TABLE reviews (
	part_id TEXT NOT NULL, 
	round SMALLINT NOT NULL, 
	seat SMALLINT NOT NULL, 
	review JSON NOT NULL, 
	CONSTRAINT pk_reviews PRIMARY KEY (part_id, round, seat), 
	CONSTRAINT fk_reviews_part_id FOREIGN KEY(part_id) REFERENCES parts (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('7JYKZ2XG5ZAPX3D8',1,0,'{"moves": [], "fine": []}');
CREATE TABLE "room_members" (
	room_id INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	colour SMALLINT NOT NULL, 
	joined_at DATETIME NOT NULL, 
	seen_at DATETIME NOT NULL, 
	connected BOOLEAN DEFAULT 0 NOT NULL, 
	missed_turns SMALLINT DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_room_members PRIMARY KEY (room_id, player_id), 
	CONSTRAINT fk_room_members_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_room_members_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "room_members" VALUES(1,'9WAP1SS33Y25YM',0,'2026-12-30 07:48:26.428657','2026-12-30 07:48:27.017245',0,0);
INSERT INTO "room_members" VALUES(1,'8QCHCSF6VYR7XR',1,'2026-12-30 07:48:26.602381','2026-12-30 07:48:27.081754',0,0);
INSERT INTO "room_members" VALUES(1,'JGQ9P5FYCXRZRN',2,'2026-12-30 07:48:26.616450','2026-12-30 07:48:29.417975',0,0);
INSERT INTO "room_members" VALUES(2,'8QCHCSF6VYR7XR',0,'2026-12-30 07:48:28.672735','2026-12-30 07:48:28.707636',1,0);
INSERT INTO "room_members" VALUES(3,'8QCHCSF6VYR7XR',0,'2026-12-30 07:48:28.809697','2026-12-30 07:48:28.853275',1,0);
INSERT INTO "room_members" VALUES(3,'9WAP1SS33Y25YM',1,'2026-12-30 07:48:28.853026','2026-12-30 07:48:28.853288',1,0);
INSERT INTO "room_members" VALUES(4,'8QCHCSF6VYR7XR',0,'2026-12-30 07:48:29.581344','2026-12-30 07:48:29.685812',0,0);
INSERT INTO "room_members" VALUES(4,'9WAP1SS33Y25YM',1,'2026-12-30 07:48:29.625717','2026-12-30 07:48:29.694732',0,0);
INSERT INTO "room_members" VALUES(3,'GDDZZT2X8N3ENT',2,'2026-12-30 07:48:29.740198','2026-12-30 07:48:29.740457',1,0);
INSERT INTO "room_members" VALUES(5,'22N5F4YDVFG3RX',0,'2026-12-30 07:48:29.852916','2026-12-30 07:48:29.852916',0,0);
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
INSERT INTO "rooms" VALUES(1,'70HWPD7YWQHR',1,'2026-12-30 07:48:26.509783','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": true, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": true, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "9WAP1SS33Y25YM", "bot": null, "character": 0, "ready": false}, {"player_id": "8QCHCSF6VYR7XR", "bot": null, "character": 0, "ready": false}, {"player_id": null, "bot": "normal", "character": 2, "ready": false}, null, null], "queue": [], "leaving": [], "arrivals": ["9WAP1SS33Y25YM", "8QCHCSF6VYR7XR"]}, "roles": {"host": "9WAP1SS33Y25YM", "owner": "9WAP1SS33Y25YM", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}','7JYKZ2XG5ZAPX3D8','2026-12-30 07:48:26.428657','2026-12-30 07:48:29.400447',NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(2,'4JNFD4BCW3MS',1,'2026-12-30 07:48:28.688519','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "8QCHCSF6VYR7XR", "bot": null, "character": 0, "ready": false}, {"player_id": null, "bot": "easy", "character": 1, "ready": false}, null, null, null], "queue": [], "leaving": [], "arrivals": ["8QCHCSF6VYR7XR"]}, "roles": {"host": "8QCHCSF6VYR7XR", "owner": "8QCHCSF6VYR7XR", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}','AJKZ66XTQHRKMZ4C','2026-12-30 07:48:28.672735','2026-12-30 07:48:28.786011',NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(3,'AGQRD4KKBNNJ',1,'2026-12-30 07:48:28.826539','{"settings": {"game": "conquer", "rules": {"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": "Friday", "open_table": true, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "8QCHCSF6VYR7XR", "bot": null, "character": 0, "ready": false}, {"player_id": "9WAP1SS33Y25YM", "bot": null, "character": 0, "ready": false}], "queue": ["GDDZZT2X8N3ENT"], "leaving": [], "arrivals": ["8QCHCSF6VYR7XR", "9WAP1SS33Y25YM"]}, "roles": {"host": "8QCHCSF6VYR7XR", "owner": "8QCHCSF6VYR7XR", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": true}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}','54P17QQX1TWDZRPW','2026-12-30 07:48:28.809697','2026-12-30 07:48:30.471584','Friday','friday',NULL,NULL);
INSERT INTO "rooms" VALUES(4,'CQN5Q3D096DW',1,'2026-12-30 07:48:29.604410','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 259200, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "8QCHCSF6VYR7XR", "bot": null, "character": 0, "ready": false}, {"player_id": "9WAP1SS33Y25YM", "bot": null, "character": 0, "ready": false}], "queue": [], "leaving": [], "arrivals": ["8QCHCSF6VYR7XR", "9WAP1SS33Y25YM"]}, "roles": {"host": "8QCHCSF6VYR7XR", "owner": "8QCHCSF6VYR7XR", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false}, "clock": {"paused_by": null, "turn": {"wait": "YVEE7AD63TEB9VV2 1 9WAP1SS33Y25YM", "due_at": "2027-01-02T07:48:29.677946Z", "paused_at": null, "is_warned": false, "is_missed": false}, "wake_at": "2027-01-01T19:48:29.677946Z"}, "interval": null}','YVEE7AD63TEB9VV2','2026-12-30 07:48:29.581344','2026-12-30 07:48:29.678075',NULL,NULL,'2027-01-01 19:48:29.677946',NULL);
INSERT INTO "rooms" VALUES(5,'6CCSTHR58REV',1,'2026-12-30 07:48:30.280566','{"settings": {"game": "elewenjewe", "rules": {"rounds": 3, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 90, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "22N5F4YDVFG3RX", "bot": null, "character": 0, "ready": false}, null, null, null, null], "queue": [], "leaving": [], "arrivals": []}, "roles": {"host": "22N5F4YDVFG3RX", "owner": "22N5F4YDVFG3RX", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}',NULL,'2026-12-30 07:48:29.852916','2026-12-30 07:48:29.852916',NULL,NULL,NULL,'2026-12-30 07:48:30.280566');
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
INSERT INTO "rounds" VALUES('7JYKZ2XG5ZAPX3D8',1,'7JYKZ2XG5ZAPX3D8',50,0,1,1,1,'2026-12-30 07:48:26.997479');
INSERT INTO "rounds" VALUES('NFQRQ1RHWW83ECER',1,'NFQRQ1RHWW83ECER',54,0,3,1,1,'2026-12-30 07:48:29.529890');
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
INSERT INTO "scores" VALUES('7JYKZ2XG5ZAPX3D8',1,0,'9WAP1SS33Y25YM',15,0);
INSERT INTO "scores" VALUES('7JYKZ2XG5ZAPX3D8',1,1,'GF338JJR3MH9RP',23,0);
INSERT INTO "scores" VALUES('7JYKZ2XG5ZAPX3D8',1,2,'JGQ9P5FYCXRZRN',11,0);
INSERT INTO "scores" VALUES('NFQRQ1RHWW83ECER',1,0,'8QCHCSF6VYR7XR',1,0);
INSERT INTO "scores" VALUES('NFQRQ1RHWW83ECER',1,1,'9WAP1SS33Y25YM',-1,0);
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
INSERT INTO "seatings" VALUES('7JYKZ2XG5ZAPX3D8',0,0,'9WAP1SS33Y25YM','9WAP1SS33Y25YM',0,NULL);
INSERT INTO "seatings" VALUES('7JYKZ2XG5ZAPX3D8',1,1,'GF338JJR3MH9RP','GF338JJR3MH9RP',0,NULL);
INSERT INTO "seatings" VALUES('7JYKZ2XG5ZAPX3D8',2,2,'JGQ9P5FYCXRZRN','JGQ9P5FYCXRZRN',0,NULL);
INSERT INTO "seatings" VALUES('7JYKZ2XG5ZAPX3D8',3,2,'normal/2','normal/2',1,2);
INSERT INTO "seatings" VALUES('AJKZ66XTQHRKMZ4C',0,0,'8QCHCSF6VYR7XR','8QCHCSF6VYR7XR',0,NULL);
INSERT INTO "seatings" VALUES('AJKZ66XTQHRKMZ4C',1,1,'easy/1','easy/1',0,NULL);
INSERT INTO "seatings" VALUES('NFQRQ1RHWW83ECER',0,0,'8QCHCSF6VYR7XR','8QCHCSF6VYR7XR',0,NULL);
INSERT INTO "seatings" VALUES('NFQRQ1RHWW83ECER',1,1,'9WAP1SS33Y25YM','9WAP1SS33Y25YM',0,NULL);
INSERT INTO "seatings" VALUES('YVEE7AD63TEB9VV2',0,0,'8QCHCSF6VYR7XR','8QCHCSF6VYR7XR',0,NULL);
INSERT INTO "seatings" VALUES('YVEE7AD63TEB9VV2',1,1,'9WAP1SS33Y25YM','9WAP1SS33Y25YM',0,NULL);
INSERT INTO "seatings" VALUES('54P17QQX1TWDZRPW',0,0,'8QCHCSF6VYR7XR','8QCHCSF6VYR7XR',0,NULL);
INSERT INTO "seatings" VALUES('54P17QQX1TWDZRPW',1,1,'9WAP1SS33Y25YM','9WAP1SS33Y25YM',0,NULL);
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
INSERT INTO "sign_in_requests" VALUES('GPJWSB7SWF809B','748396af419453b00fce09d8d6d24fa44c64a8c82064009f803fc0033faa39ec','9WAP1SS33Y25YM',3,136,'waiting','2026-12-30 07:48:29.809440');
CREATE TABLE site_notices (
	"key" TEXT NOT NULL, 
	text TEXT NOT NULL, 
	posted_at DATETIME NOT NULL, 
	CONSTRAINT pk_site_notices PRIMARY KEY ("key")
);
INSERT INTO "site_notices" VALUES('BGQBGBJQHMAH','Back at nine','2026-12-30 07:48:30.466305');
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
INSERT INTO "tally_entries" VALUES(3,'season','season',2,'2026-12-30 07:48:29.551558','8QCHCSF6VYR7XR',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tally_entries" VALUES(3,'book','adjustment',2,'2026-12-30 07:48:29.560570','8QCHCSF6VYR7XR','9WAP1SS33Y25YM',NULL,'conquer',-4,'From the book');
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (hash), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tokens" VALUES('84dc7476a5509b0a5c6fb9b161e415d32be4a25ca9aa04d616799653115c8a00','8QCHCSF6VYR7XR','2026-12-30 07:48:26.383735');
INSERT INTO "tokens" VALUES('a1d0d3f9d12de8d2edb703549cdb085d92a4d3ca24217367608ec8991c8ca9e3','9WAP1SS33Y25YM','2026-12-30 07:48:26.402096');
INSERT INTO "tokens" VALUES('e83beb3e579da4d91f28903ae41e77ba98b39f79c4f1ca8c5811543f7b92f17f','8QCHCSF6VYR7XR','2026-12-30 07:48:26.407447');
INSERT INTO "tokens" VALUES('c6334e258696ea2c95224a3addb489ad5f5a5edb00b22cd815fa94a98dd69cfe','8QCHCSF6VYR7XR','2026-12-30 07:48:28.501362');
INSERT INTO "tokens" VALUES('5e6188bd7d7342cb12395d4649ac1fd44709b00c0bf4706b95eb2cfa8915811d','GDDZZT2X8N3ENT','2026-12-30 07:48:29.729917');
INSERT INTO "tokens" VALUES('7fcdda6ec0f141acec25558769888e51abe6f735fce430b11a78d5d815fb8da7','22N5F4YDVFG3RX','2026-12-30 07:48:29.845656');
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
