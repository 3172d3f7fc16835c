BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE chat_lines (
	room_id INTEGER NOT NULL, 
	number BIGINT NOT NULL, 
	player_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	code TEXT, 
	"key" TEXT, 
	said_at DATETIME NOT NULL, 
	CONSTRAINT pk_chat_lines PRIMARY KEY (room_id, number), 
	CONSTRAINT fk_chat_lines_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_chat_lines_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "chat_lines" VALUES(3,1,'X3TME9FX2C0FP3','Ẹ káàbọ̀',NULL,'welcome','2026-12-25 08:43:40.268696');
CREATE TABLE friends (
	player_id TEXT NOT NULL, 
	friend_id TEXT NOT NULL, 
	met_at DATETIME NOT NULL, 
	name_key TEXT, 
	CONSTRAINT pk_friends PRIMARY KEY (player_id, friend_id)
);
INSERT INTO "friends" VALUES('ACW7KKYBK6CHT7','BPS52N20M91NRP','2026-12-25 08:43:27.006229',NULL);
INSERT INTO "friends" VALUES('BPS52N20M91NRP','ACW7KKYBK6CHT7','2026-12-25 08:43:27.006229','olaoluwa');
INSERT INTO "friends" VALUES('ACW7KKYBK6CHT7','X3TME9FX2C0FP3','2026-12-25 08:43:40.686871','ada');
INSERT INTO "friends" VALUES('BPS52N20M91NRP','X3TME9FX2C0FP3','2026-12-25 08:43:27.006229','ada');
INSERT INTO "friends" VALUES('X3TME9FX2C0FP3','ACW7KKYBK6CHT7','2026-12-25 08:43:40.686871','olaoluwa');
INSERT INTO "friends" VALUES('X3TME9FX2C0FP3','BPS52N20M91NRP','2026-12-25 08:43:27.006229',NULL);
CREATE TABLE handovers (
	match_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	round SMALLINT NOT NULL, 
	seat SMALLINT NOT NULL, 
	from_player_id TEXT, 
	from_bot TEXT, 
	to_player_id TEXT, 
	to_bot TEXT, after_seq BIGINT, 
	CONSTRAINT pk_handovers PRIMARY KEY (match_id, number), 
	CONSTRAINT fk_handovers_from_player_id FOREIGN KEY(from_player_id) REFERENCES players (id), 
	CONSTRAINT fk_handovers_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_handovers_to_player_id FOREIGN KEY(to_player_id) REFERENCES players (id)
);
INSERT INTO "handovers" VALUES('B5MWX5VB1V1EH9SG',0,1,2,'BPS52N20M91NRP',NULL,NULL,'normal',2);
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
INSERT INTO "journal" VALUES(1,2,0,'{"type":"cut","at":25}',0,4);
INSERT INTO "journal" VALUES(1,3,2,'{"type":"capture","card":"JS","cards":["JD"]}',0,1);
INSERT INTO "journal" VALUES(1,4,0,'{"type":"trail","card":"JH"}',0,2);
INSERT INTO "journal" VALUES(1,5,1,'{"type":"trail","card":"2C"}',0,4);
INSERT INTO "journal" VALUES(1,6,2,'{"type":"build","card":"AD","cards":["2C"]}',0,1);
INSERT INTO "journal" VALUES(1,7,0,'{"type":"trail","card":"5C"}',0,2);
INSERT INTO "journal" VALUES(1,8,1,'{"type":"trail","card":"AH"}',0,4);
INSERT INTO "journal" VALUES(1,9,2,'{"type":"capture","card":"3H","cards":["AD","2C"]}',0,1);
INSERT INTO "journal" VALUES(1,10,0,'{"type":"capture","card":"6H","cards":["5C","AH"]}',0,2);
INSERT INTO "journal" VALUES(1,11,1,'{"type":"trail","card":"4D"}',0,4);
INSERT INTO "journal" VALUES(1,12,2,'{"type":"capture","card":"4H","cards":["4D"]}',0,1);
INSERT INTO "journal" VALUES(1,13,0,'{"type":"trail","card":"TD"}',0,2);
INSERT INTO "journal" VALUES(1,14,1,'{"type":"trail","card":"7S"}',0,4);
INSERT INTO "journal" VALUES(1,15,2,'{"type":"capture","card":"XX","cards":["KD","QD","9D","JH","TD","7S"]}',0,1);
INSERT INTO "journal" VALUES(1,16,0,'{"type":"trail","card":"AS"}',0,2);
INSERT INTO "journal" VALUES(1,17,1,'{"type":"build","card":"5D","cards":["AS"]}',0,4);
INSERT INTO "journal" VALUES(1,18,2,'{"type":"trail","card":"2H"}',0,1);
INSERT INTO "journal" VALUES(1,19,0,'{"type":"trail","card":"3C"}',0,2);
INSERT INTO "journal" VALUES(1,20,1,'{"type":"capture","card":"6D","cards":["5D","AS"]}',0,4);
INSERT INTO "journal" VALUES(1,21,2,'{"type":"capture","card":"2D","cards":["2H"]}',0,1);
INSERT INTO "journal" VALUES(1,22,0,'{"type":"trail","card":"8C"}',0,2);
INSERT INTO "journal" VALUES(1,23,1,'{"type":"trail","card":"4C"}',0,4);
INSERT INTO "journal" VALUES(1,24,2,'{"type":"capture","card":"3S","cards":["3C"]}',0,1);
INSERT INTO "journal" VALUES(1,25,0,'{"type":"capture","card":"XX","cards":["8C","4C"]}',0,2);
INSERT INTO "journal" VALUES(1,26,1,'{"type":"trail","card":"6C"}',0,4);
INSERT INTO "journal" VALUES(1,27,2,'{"type":"build","card":"2S","cards":["6C"]}',0,1);
INSERT INTO "journal" VALUES(1,28,0,'{"type":"capture","card":"8D","cards":["2S","6C"]}',0,2);
INSERT INTO "journal" VALUES(1,29,1,'{"type":"trail","card":"9H"}',0,4);
INSERT INTO "journal" VALUES(1,30,2,'{"type":"trail","card":"QC"}',0,1);
INSERT INTO "journal" VALUES(1,31,0,'{"type":"trail","card":"KC"}',0,2);
INSERT INTO "journal" VALUES(1,32,1,'{"type":"capture","card":"9S","cards":["9H"]}',0,4);
INSERT INTO "journal" VALUES(1,33,2,'{"type":"trail","card":"8H"}',0,1);
INSERT INTO "journal" VALUES(1,34,0,'{"type":"capture","card":"8S","cards":["8H"]}',0,2);
INSERT INTO "journal" VALUES(1,35,1,'{"type":"trail","card":"4S"}',0,4);
INSERT INTO "journal" VALUES(1,36,2,'{"type":"trail","card":"TH"}',0,1);
INSERT INTO "journal" VALUES(1,37,0,'{"type":"trail","card":"7C"}',0,2);
INSERT INTO "journal" VALUES(1,38,1,'{"type":"capture","card":"7D","cards":["7C"]}',0,4);
INSERT INTO "journal" VALUES(1,39,2,'{"type":"capture","card":"TC","cards":["TH"]}',0,1);
INSERT INTO "journal" VALUES(1,40,0,'{"type":"capture","card":"KH","cards":["KC"]}',0,2);
INSERT INTO "journal" VALUES(1,41,1,'{"type":"build","card":"6S","cards":["4S"]}',0,4);
INSERT INTO "journal" VALUES(1,42,2,'{"type":"trail","card":"3D"}',0,1);
INSERT INTO "journal" VALUES(1,43,0,'{"type":"capture","card":"QS","cards":["QC"]}',0,2);
INSERT INTO "journal" VALUES(1,44,1,'{"type":"capture","card":"TS","cards":["6S","4S"]}',0,4);
INSERT INTO "journal" VALUES(1,45,2,'{"type":"trail","card":"7H"}',0,1);
INSERT INTO "journal" VALUES(1,46,0,'{"type":"trail","card":"QH"}',0,2);
INSERT INTO "journal" VALUES(1,47,1,'{"type":"trail","card":"JC"}',0,4);
INSERT INTO "journal" VALUES(1,48,2,'{"type":"trail","card":"9C"}',0,1);
INSERT INTO "journal" VALUES(1,49,0,'{"type":"trail","card":"5H"}',0,2);
INSERT INTO "journal" VALUES(1,50,1,'{"type":"trail","card":"KS"}',0,0);
INSERT INTO "journal" VALUES(2,2,1,'{"type":"cut","at":25}',0,2);
INSERT INTO "journal" VALUES(2,3,1,'{"type":"capture","card":"9C","cards":["9D"]}',0,1);
INSERT INTO "journal" VALUES(2,4,0,'{"type":"capture","card":"KC","cards":["KD"]}',0,2);
INSERT INTO "journal" VALUES(2,5,1,'{"type":"trail","card":"TS"}',0,1);
INSERT INTO "journal" VALUES(2,6,0,'{"type":"take_back","moves":2}',0,1);
INSERT INTO "journal" VALUES(3,2,0,'{"type":"cut","at":50}',0,1);
INSERT INTO "journal" VALUES(3,3,0,'{"type":"call","call":"down"}',0,3);
INSERT INTO "journal" VALUES(3,4,0,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,5,1,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,6,1,'{"type":"discard","card":"5D"}',0,1);
INSERT INTO "journal" VALUES(3,7,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,8,0,'{"type":"discard","card":"8C"}',0,2);
INSERT INTO "journal" VALUES(3,9,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,10,1,'{"type":"discard","card":"5C"}',0,1);
INSERT INTO "journal" VALUES(3,11,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,12,0,'{"type":"discard","card":"7H"}',0,2);
INSERT INTO "journal" VALUES(3,13,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,14,1,'{"type":"discard","card":"6C"}',0,1);
INSERT INTO "journal" VALUES(3,15,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,16,0,'{"type":"discard","card":"5H"}',0,2);
INSERT INTO "journal" VALUES(3,17,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,18,1,'{"type":"discard","card":"2C"}',0,1);
INSERT INTO "journal" VALUES(3,19,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,20,0,'{"type":"discard","card":"9H"}',0,2);
INSERT INTO "journal" VALUES(3,21,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,22,1,'{"type":"discard","card":"8D"}',0,1);
INSERT INTO "journal" VALUES(3,23,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,24,0,'{"type":"discard","card":"AS"}',0,2);
INSERT INTO "journal" VALUES(3,25,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,26,1,'{"type":"discard","card":"7H"}',0,1);
INSERT INTO "journal" VALUES(3,27,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,28,0,'{"type":"discard","card":"5D"}',0,2);
INSERT INTO "journal" VALUES(3,29,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,30,1,'{"type":"discard","card":"4D"}',0,1);
INSERT INTO "journal" VALUES(3,31,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,32,0,'{"type":"discard","card":"2S"}',0,2);
INSERT INTO "journal" VALUES(3,33,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,34,1,'{"type":"discard","card":"6S"}',0,1);
INSERT INTO "journal" VALUES(3,35,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,36,0,'{"type":"discard","card":"8C"}',0,2);
INSERT INTO "journal" VALUES(3,37,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,38,1,'{"type":"discard","card":"4C"}',0,1);
INSERT INTO "journal" VALUES(3,39,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,40,0,'{"type":"discard","card":"2D"}',0,2);
INSERT INTO "journal" VALUES(3,41,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,42,1,'{"type":"discard","card":"3H"}',0,1);
INSERT INTO "journal" VALUES(3,43,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,44,0,'{"type":"discard","card":"7S"}',0,2);
INSERT INTO "journal" VALUES(3,45,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,46,1,'{"type":"discard","card":"AH"}',0,1);
INSERT INTO "journal" VALUES(3,47,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,48,0,'{"type":"discard","card":"2H"}',0,2);
INSERT INTO "journal" VALUES(3,49,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,50,1,'{"type":"discard","card":"7D"}',0,1);
INSERT INTO "journal" VALUES(3,51,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,52,0,'{"type":"discard","card":"8D"}',0,2);
INSERT INTO "journal" VALUES(3,53,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,54,1,'{"type":"discard","card":"9D"}',0,1);
INSERT INTO "journal" VALUES(3,55,0,'{"type":"go_out","discard":"2C","tricks":[["4C","4D","4S"],["9D","TD","JD"],["KC","KH","XX=KS"],["3C","3D","3H","3S"]],"lay_offs":[],"pairs":[]}',0,0);
INSERT INTO "journal" VALUES(3,57,1,'{"type":"cut","at":82}',0,2);
INSERT INTO "journal" VALUES(3,58,1,'{"type":"call","call":"opposite"}',0,3);
INSERT INTO "journal" VALUES(3,59,0,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,60,1,'{"type":"keep"}',0,1);
INSERT INTO "journal" VALUES(3,61,0,'{"type":"discard","card":"AD"}',0,2);
INSERT INTO "journal" VALUES(4,2,0,'{"type":"cut","at":25}',0,1);
CREATE TABLE match_players (
	match_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	seat SMALLINT NOT NULL, 
	room_id INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	started_at DATETIME NOT NULL, 
	total INTEGER, 
	won BOOLEAN, 
	doubles SMALLINT, points INTEGER, passed_to TEXT, 
	CONSTRAINT pk_match_players PRIMARY KEY (match_id, player_id), 
	CONSTRAINT fk_match_players_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_match_players_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "match_players" VALUES('B5MWX5VB1V1EH9SG','ACW7KKYBK6CHT7',0,1,'elewenjewe','2026-12-25 08:43:27.006229',15,0,0,15,NULL);
INSERT INTO "match_players" VALUES('B5MWX5VB1V1EH9SG','X3TME9FX2C0FP3',1,1,'elewenjewe','2026-12-25 08:43:27.006229',10,0,0,10,NULL);
INSERT INTO "match_players" VALUES('B5MWX5VB1V1EH9SG','BPS52N20M91NRP',2,1,'elewenjewe','2026-12-25 08:43:27.006229',20,1,0,20,NULL);
INSERT INTO "match_players" VALUES('QXMQVZ826E7DTV80','X3TME9FX2C0FP3',0,2,'elewenjewe','2026-12-25 08:43:36.861076',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "match_players" VALUES('4YP11BCGT25BZ6FK','X3TME9FX2C0FP3',0,3,'conquer','2026-12-25 08:43:37.465841',1,1,0,1,NULL);
INSERT INTO "match_players" VALUES('4YP11BCGT25BZ6FK','ACW7KKYBK6CHT7',1,3,'conquer','2026-12-25 08:43:37.465841',-1,0,0,-1,NULL);
INSERT INTO "match_players" VALUES('7SX8S7J26FX1FFX1','X3TME9FX2C0FP3',0,4,'elewenjewe','2026-12-25 08:43:40.566065',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "match_players" VALUES('7SX8S7J26FX1FFX1','ACW7KKYBK6CHT7',1,4,'elewenjewe','2026-12-25 08:43:40.566065',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "match_players" VALUES('4HHQ421870RMAHH1','X3TME9FX2C0FP3',0,3,'conquer','2026-12-25 08:43:40.686871',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "match_players" VALUES('4HHQ421870RMAHH1','ACW7KKYBK6CHT7',1,3,'conquer','2026-12-25 08:43:40.686871',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE match_seats (
	match_id TEXT NOT NULL, 
	seat SMALLINT NOT NULL, 
	player_id TEXT, 
	bot TEXT, 
	CONSTRAINT pk_match_seats PRIMARY KEY (match_id, seat), 
	CONSTRAINT fk_match_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_match_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "match_seats" VALUES('B5MWX5VB1V1EH9SG',0,'ACW7KKYBK6CHT7',NULL);
INSERT INTO "match_seats" VALUES('B5MWX5VB1V1EH9SG',1,'X3TME9FX2C0FP3',NULL);
INSERT INTO "match_seats" VALUES('B5MWX5VB1V1EH9SG',2,NULL,'normal');
INSERT INTO "match_seats" VALUES('QXMQVZ826E7DTV80',0,'X3TME9FX2C0FP3',NULL);
INSERT INTO "match_seats" VALUES('QXMQVZ826E7DTV80',1,NULL,'easy');
INSERT INTO "match_seats" VALUES('4YP11BCGT25BZ6FK',0,'X3TME9FX2C0FP3',NULL);
INSERT INTO "match_seats" VALUES('4YP11BCGT25BZ6FK',1,'ACW7KKYBK6CHT7',NULL);
INSERT INTO "match_seats" VALUES('7SX8S7J26FX1FFX1',0,'X3TME9FX2C0FP3',NULL);
INSERT INTO "match_seats" VALUES('7SX8S7J26FX1FFX1',1,'ACW7KKYBK6CHT7',NULL);
INSERT INTO "match_seats" VALUES('4HHQ421870RMAHH1',0,'X3TME9FX2C0FP3',NULL);
INSERT INTO "match_seats" VALUES('4HHQ421870RMAHH1',1,'ACW7KKYBK6CHT7',NULL);
CREATE TABLE matches (
	id TEXT NOT NULL, 
	room_id INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	rules JSON NOT NULL, 
	rules_version INTEGER NOT NULL, 
	seed BLOB NOT NULL, 
	status TEXT NOT NULL, 
	first_seq BIGINT NOT NULL, 
	last_seq BIGINT, 
	winners JSON NOT NULL, 
	with_bots BOOLEAN NOT NULL, 
	started_at DATETIME NOT NULL, 
	ended_at DATETIME, chain_id TEXT, first_dealer SMALLINT, practice BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_matches PRIMARY KEY (id), 
	CONSTRAINT fk_matches_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "matches" VALUES('B5MWX5VB1V1EH9SG',1,'elewenjewe','{"rounds": 1, "jokers": true, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": true, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'970BF594CC4CF666FA594031A6E39727AD8A88009DAA6803B40685810B387D7E','finished',1,50,'[2]',0,'2026-12-25 08:43:27.006229','2026-12-25 08:43:29.596738',NULL,NULL,0);
INSERT INTO "matches" VALUES('QXMQVZ826E7DTV80',2,'elewenjewe','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'6EC7C02B98D2C711DD80719F5CBF1B99234A26DD2A0A66EE4DD2D0A796AB597A','abandoned',1,7,'[]',1,'2026-12-25 08:43:36.861076','2026-12-25 08:43:37.159263',NULL,NULL,1);
INSERT INTO "matches" VALUES('4YP11BCGT25BZ6FK',3,'conquer','{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}',1,X'4A828FC41470CD285920D6BF12259EC24FB1C4560B06B91C2FBE402A27C930D6','finished',1,55,'[0]',0,'2026-12-25 08:43:37.465841','2026-12-25 08:43:40.061918',NULL,NULL,0);
INSERT INTO "matches" VALUES('7SX8S7J26FX1FFX1',4,'elewenjewe','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'50E2C512E7B4216193B79A7D1DBB2AFAF22256F13F47F8226D06BC81406CA312','playing',1,NULL,'[]',0,'2026-12-25 08:43:40.566065',NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES('4HHQ421870RMAHH1',3,'conquer','{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}',1,X'3FAFEB83FA230BC8020E2757D69CE5C8AA0E9FF1B37A64D2D66971D884ABC7F1','playing',56,NULL,'[]',0,'2026-12-25 08:43:40.686871',NULL,NULL,NULL,0);
CREATE TABLE meetings (
	player_id TEXT NOT NULL, 
	friend_id TEXT NOT NULL, 
	started_at DATETIME NOT NULL, 
	match_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	room_id INTEGER NOT NULL, 
	CONSTRAINT pk_meetings PRIMARY KEY (player_id, friend_id, started_at, match_id, game)
)
 WITHOUT ROWID

;
INSERT INTO "meetings" VALUES('ACW7KKYBK6CHT7','BPS52N20M91NRP','2026-12-25 08:43:27.006229','B5MWX5VB1V1EH9SG','elewenjewe',1);
INSERT INTO "meetings" VALUES('ACW7KKYBK6CHT7','X3TME9FX2C0FP3','2026-12-25 08:43:27.006229','B5MWX5VB1V1EH9SG','elewenjewe',1);
INSERT INTO "meetings" VALUES('ACW7KKYBK6CHT7','X3TME9FX2C0FP3','2026-12-25 08:43:37.465841','4YP11BCGT25BZ6FK','conquer',3);
INSERT INTO "meetings" VALUES('ACW7KKYBK6CHT7','X3TME9FX2C0FP3','2026-12-25 08:43:40.566065','7SX8S7J26FX1FFX1','elewenjewe',4);
INSERT INTO "meetings" VALUES('ACW7KKYBK6CHT7','X3TME9FX2C0FP3','2026-12-25 08:43:40.686871','4HHQ421870RMAHH1','conquer',3);
INSERT INTO "meetings" VALUES('BPS52N20M91NRP','ACW7KKYBK6CHT7','2026-12-25 08:43:27.006229','B5MWX5VB1V1EH9SG','elewenjewe',1);
INSERT INTO "meetings" VALUES('BPS52N20M91NRP','X3TME9FX2C0FP3','2026-12-25 08:43:27.006229','B5MWX5VB1V1EH9SG','elewenjewe',1);
INSERT INTO "meetings" VALUES('X3TME9FX2C0FP3','ACW7KKYBK6CHT7','2026-12-25 08:43:27.006229','B5MWX5VB1V1EH9SG','elewenjewe',1);
INSERT INTO "meetings" VALUES('X3TME9FX2C0FP3','BPS52N20M91NRP','2026-12-25 08:43:27.006229','B5MWX5VB1V1EH9SG','elewenjewe',1);
INSERT INTO "meetings" VALUES('X3TME9FX2C0FP3','ACW7KKYBK6CHT7','2026-12-25 08:43:37.465841','4YP11BCGT25BZ6FK','conquer',3);
INSERT INTO "meetings" VALUES('X3TME9FX2C0FP3','ACW7KKYBK6CHT7','2026-12-25 08:43:40.566065','7SX8S7J26FX1FFX1','elewenjewe',4);
INSERT INTO "meetings" VALUES('X3TME9FX2C0FP3','ACW7KKYBK6CHT7','2026-12-25 08:43:40.686871','4HHQ421870RMAHH1','conquer',3);
CREATE TABLE passes (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	expires_at DATETIME, used_with TEXT, 
	CONSTRAINT pk_passes PRIMARY KEY (hash), 
	CONSTRAINT fk_passes_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "passes" VALUES('41be059dcf9de173865d5a8fdca94acddfd1550c0fe650496db24aa25c6701f6','X3TME9FX2C0FP3','recovery',NULL,NULL);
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
INSERT INTO "players" VALUES('X3TME9FX2C0FP3','Ada','ada','2026-12-25 08:43:25.773950','2026-12-25 08:43:41.097663',NULL,3,NULL,1,NULL);
INSERT INTO "players" VALUES('ACW7KKYBK6CHT7','Ọláolúwa','olaoluwa','2026-12-25 08:43:25.837431',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "players" VALUES('GFKKBS0MJDR2BF',NULL,NULL,'2026-12-25 08:43:25.889742','2026-12-25 08:43:36.138268','X3TME9FX2C0FP3',NULL,NULL,1,NULL);
INSERT INTO "players" VALUES('BPS52N20M91NRP',NULL,NULL,'2026-12-25 08:43:25.925050','2026-12-25 08:43:35.443782',NULL,NULL,NULL,1,NULL);
INSERT INTO "players" VALUES('MZVA9NW905FXYS','Latecomer','latecomer','2026-12-25 08:43:40.757871',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "players" VALUES('060A81CJVCQFQT','Pest','pest','2026-12-25 08:43:41.310282','2026-12-25 08:43:42.602074',NULL,NULL,NULL,1,'2026-12-25 08:43:42.601779');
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
INSERT INTO "push_subscriptions" VALUES('1177d1b117b5793d4e784d8ef6b1177dfa0c0e0c334ecc89d4c46d6cd070a777','https://push.invalid/1','key','secret','en','localhost','2026-12-25 08:43:25.787437');
CREATE TABLE records (
	player_id TEXT NOT NULL, 
	friend_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	with_bots BOOLEAN NOT NULL, 
	ahead INTEGER NOT NULL, 
	behind INTEGER NOT NULL, 
	level INTEGER NOT NULL, 
	CONSTRAINT pk_records PRIMARY KEY (player_id, friend_id, game, with_bots)
);
INSERT INTO "records" VALUES('ACW7KKYBK6CHT7','BPS52N20M91NRP','elewenjewe',0,0,1,0);
INSERT INTO "records" VALUES('BPS52N20M91NRP','ACW7KKYBK6CHT7','elewenjewe',0,1,0,0);
INSERT INTO "records" VALUES('ACW7KKYBK6CHT7','X3TME9FX2C0FP3','elewenjewe',0,1,0,0);
INSERT INTO "records" VALUES('BPS52N20M91NRP','X3TME9FX2C0FP3','elewenjewe',0,1,0,0);
INSERT INTO "records" VALUES('X3TME9FX2C0FP3','ACW7KKYBK6CHT7','elewenjewe',0,0,1,0);
INSERT INTO "records" VALUES('X3TME9FX2C0FP3','BPS52N20M91NRP','elewenjewe',0,0,1,0);
INSERT INTO "records" VALUES('ACW7KKYBK6CHT7','X3TME9FX2C0FP3','conquer',0,0,1,0);
INSERT INTO "records" VALUES('X3TME9FX2C0FP3','ACW7KKYBK6CHT7','conquer',0,1,0,0);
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
INSERT INTO "reminder_choices" VALUES('X3TME9FX2C0FP3',3,1,1,0);
CREATE TABLE reviews (
	match_id TEXT NOT NULL, 
	round SMALLINT NOT NULL, 
	seat SMALLINT NOT NULL, 
	review JSON NOT NULL, 
	CONSTRAINT pk_reviews PRIMARY KEY (match_id, round, seat), 
	CONSTRAINT fk_reviews_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('B5MWX5VB1V1EH9SG',1,0,'{"moves": [{"number": 18, "loss": 1.01, "better": {"type": "capture", "card": "XX", "cards": ["2H", "5D", "AS"]}, "why": {"code": "coach_missed_scoop", "message": "The \ud83c\udccf could have scooped 2\u2665 5\u2666 A\u2660, instead of playing the 3\u2663.", "params": {"card": "3\u2663", "other": "\ud83c\udccf", "cards": "2\u2665 5\u2666 A\u2660"}}}, {"number": 42, "loss": 1.66, "better": {"type": "build", "card": "QS", "cards": ["QC"]}, "why": {"code": "coach_build", "message": "Building the Q\u2660 onto Q\u2663 would have come to more than this Q\u2660.", "params": {"card": "Q\u2660", "other": "Q\u2660", "cards": "Q\u2663"}}}], "fine": [{"number": 21, "gain": 1.49, "why": {"code": "coach_fine_patience", "message": "The \ud83c\udccf had a bigger scoop at once, but the 8\u2663 came to more.", "params": {"card": "8\u2663", "other": "\ud83c\udccf"}}}]}');
CREATE TABLE room_members (
	room_id INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	colour SMALLINT NOT NULL, 
	joined_at DATETIME NOT NULL, 
	CONSTRAINT pk_room_members PRIMARY KEY (room_id, player_id), 
	CONSTRAINT fk_room_members_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_room_members_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "room_members" VALUES(1,'ACW7KKYBK6CHT7',0,'2026-12-25 08:43:26.005582');
INSERT INTO "room_members" VALUES(1,'X3TME9FX2C0FP3',1,'2026-12-25 08:43:26.322244');
INSERT INTO "room_members" VALUES(1,'BPS52N20M91NRP',2,'2026-12-25 08:43:26.695427');
INSERT INTO "room_members" VALUES(2,'X3TME9FX2C0FP3',0,'2026-12-25 08:43:36.690710');
INSERT INTO "room_members" VALUES(3,'X3TME9FX2C0FP3',0,'2026-12-25 08:43:37.208991');
INSERT INTO "room_members" VALUES(3,'ACW7KKYBK6CHT7',1,'2026-12-25 08:43:37.377937');
INSERT INTO "room_members" VALUES(4,'X3TME9FX2C0FP3',0,'2026-12-25 08:43:40.313896');
INSERT INTO "room_members" VALUES(4,'ACW7KKYBK6CHT7',1,'2026-12-25 08:43:40.451042');
INSERT INTO "room_members" VALUES(3,'MZVA9NW905FXYS',2,'2026-12-25 08:43:40.806227');
INSERT INTO "room_members" VALUES(5,'060A81CJVCQFQT',0,'2026-12-25 08:43:41.351455');
CREATE TABLE room_presence (
	room_id INTEGER NOT NULL, 
	epoch BIGINT NOT NULL, 
	player_ids TEXT NOT NULL, 
	seen_at DATETIME NOT NULL, 
	CONSTRAINT pk_room_presence PRIMARY KEY (room_id)
);
INSERT INTO "room_presence" VALUES(1,1,'','2026-12-25 08:43:36.533181');
INSERT INTO "room_presence" VALUES(2,1,'X3TME9FX2C0FP3','2026-12-25 08:43:37.661167');
INSERT INTO "room_presence" VALUES(3,1,'X3TME9FX2C0FP3 ACW7KKYBK6CHT7 MZVA9NW905FXYS','2026-12-25 08:43:40.866621');
INSERT INTO "room_presence" VALUES(4,1,'','2026-12-25 08:43:40.866621');
CREATE TABLE room_standings (
	room_id INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	with_bots BOOLEAN NOT NULL, 
	matches INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	doubles INTEGER NOT NULL, 
	CONSTRAINT pk_room_standings PRIMARY KEY (room_id, player_id, game, with_bots)
);
INSERT INTO "room_standings" VALUES(1,'ACW7KKYBK6CHT7','elewenjewe',0,1,0,15,0);
INSERT INTO "room_standings" VALUES(1,'BPS52N20M91NRP','elewenjewe',0,1,1,20,0);
INSERT INTO "room_standings" VALUES(1,'X3TME9FX2C0FP3','elewenjewe',0,1,0,10,0);
INSERT INTO "room_standings" VALUES(3,'ACW7KKYBK6CHT7','conquer',0,1,0,-1,0);
INSERT INTO "room_standings" VALUES(3,'X3TME9FX2C0FP3','conquer',0,1,1,1,0);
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
INSERT INTO "rooms" VALUES(1,'371XYTH772G8',1,'2026-12-25 08:43:26.119716','{"game": "elewenjewe", "rules": {"rounds": 1, "jokers": true, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": true, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": null, "hints": true, "host": "ACW7KKYBK6CHT7", "seats": [{"player_id": "ACW7KKYBK6CHT7", "bot": null, "ready": false}, {"player_id": "X3TME9FX2C0FP3", "bot": null, "ready": false}, {"player_id": null, "bot": "normal", "ready": false}, null, null], "admitted": null, "removed": [], "newcomers_knock": false, "paused_by": null, "challenge_seconds": 4, "bot_speed": "normal", "name": null, "owner": "ACW7KKYBK6CHT7", "owner_stood_down": false, "open_table": false, "lowest_gives_way": false, "queue": [], "leaving": [], "arrivals": ["ACW7KKYBK6CHT7", "X3TME9FX2C0FP3"], "gone_since": {}, "takings": [], "last_pass": null, "next_match": null, "first_round": 1, "previous": null, "slow_turn": null, "wake_at": null, "missed_turns": {}}','B5MWX5VB1V1EH9SG','2026-12-25 08:43:26.005582','2026-12-25 08:43:36.546066',NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(2,'GSJYKJ3H9W4P',1,'2026-12-25 08:43:36.764845','{"game": "elewenjewe", "rules": {"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": null, "hints": true, "host": "X3TME9FX2C0FP3", "seats": [{"player_id": "X3TME9FX2C0FP3", "bot": null, "ready": false}, {"player_id": null, "bot": "easy", "ready": false}, null, null, null], "admitted": null, "removed": [], "newcomers_knock": false, "paused_by": null, "challenge_seconds": 4, "bot_speed": "normal", "name": null, "owner": "X3TME9FX2C0FP3", "owner_stood_down": false, "open_table": false, "lowest_gives_way": false, "queue": [], "leaving": [], "arrivals": ["X3TME9FX2C0FP3"], "gone_since": {}, "takings": [], "last_pass": null, "next_match": null, "first_round": 1, "previous": null, "slow_turn": null, "wake_at": null, "missed_turns": {}}','QXMQVZ826E7DTV80','2026-12-25 08:43:36.690710','2026-12-25 08:43:37.159666',NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(3,'58R2XAPEN7ND',1,'2026-12-25 08:43:37.289309','{"game": "conquer", "rules": {"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}, "rules_revision": 1, "turn_seconds": null, "hints": true, "host": "X3TME9FX2C0FP3", "seats": [{"player_id": "X3TME9FX2C0FP3", "bot": null, "ready": false}, {"player_id": "ACW7KKYBK6CHT7", "bot": null, "ready": false}], "admitted": null, "removed": [], "newcomers_knock": true, "paused_by": null, "challenge_seconds": 4, "bot_speed": "normal", "name": "Friday", "owner": "X3TME9FX2C0FP3", "owner_stood_down": false, "open_table": true, "lowest_gives_way": false, "queue": ["MZVA9NW905FXYS"], "leaving": [], "arrivals": ["X3TME9FX2C0FP3", "ACW7KKYBK6CHT7"], "gone_since": {}, "takings": [], "last_pass": null, "next_match": null, "first_round": 1, "previous": null, "slow_turn": null, "wake_at": null, "missed_turns": {}}','4HHQ421870RMAHH1','2026-12-25 08:43:37.208991','2026-12-25 08:43:42.795314','Friday','friday',NULL,NULL);
INSERT INTO "rooms" VALUES(4,'XD3TRTDTF8ED',1,'2026-12-25 08:43:40.388804','{"game": "elewenjewe", "rules": {"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 259200, "hints": true, "host": "X3TME9FX2C0FP3", "seats": [{"player_id": "X3TME9FX2C0FP3", "bot": null, "ready": false}, {"player_id": "ACW7KKYBK6CHT7", "bot": null, "ready": false}], "admitted": null, "removed": [], "newcomers_knock": false, "paused_by": null, "challenge_seconds": 4, "bot_speed": "normal", "name": null, "owner": "X3TME9FX2C0FP3", "owner_stood_down": false, "open_table": false, "lowest_gives_way": false, "queue": [], "leaving": [], "arrivals": ["X3TME9FX2C0FP3", "ACW7KKYBK6CHT7"], "gone_since": {}, "takings": [], "last_pass": null, "next_match": null, "first_round": 1, "previous": null, "slow_turn": {"wait": "7SX8S7J26FX1FFX1 1 X3TME9FX2C0FP3", "due_at": "2026-12-28T08:43:40.618797Z", "paused_at": null, "is_warned": false, "is_missed": false}, "wake_at": "2026-12-27T20:43:40.618797Z", "missed_turns": {}}','7SX8S7J26FX1FFX1','2026-12-25 08:43:40.313896','2026-12-25 08:43:40.619020',NULL,NULL,'2026-12-27 20:43:40.618797',NULL);
INSERT INTO "rooms" VALUES(5,'5XCXAJK5FXTN',1,'2026-12-25 08:43:42.350508','{"game": "elewenjewe", "rules": {"rounds": 3, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 90, "hints": true, "host": "060A81CJVCQFQT", "seats": [{"player_id": "060A81CJVCQFQT", "bot": null, "ready": false}, null, null, null, null], "admitted": null, "removed": [], "newcomers_knock": false, "paused_by": null, "challenge_seconds": 4, "bot_speed": "normal", "name": null, "owner": "060A81CJVCQFQT", "owner_stood_down": false, "open_table": false, "lowest_gives_way": false, "queue": [], "leaving": [], "arrivals": [], "gone_since": {}, "takings": [], "last_pass": null, "next_match": null, "first_round": 1, "previous": null, "slow_turn": null, "wake_at": null, "missed_turns": {}}',NULL,'2026-12-25 08:43:41.351455','2026-12-25 08:43:41.351455',NULL,NULL,NULL,'2026-12-25 08:43:42.350508');
CREATE TABLE "round_scores" (
	match_id TEXT NOT NULL, 
	round SMALLINT NOT NULL, 
	seat SMALLINT NOT NULL, 
	score INTEGER NOT NULL, 
	total INTEGER NOT NULL, 
	penalty INTEGER NOT NULL, 
	is_double BOOLEAN NOT NULL, 
	last_seq BIGINT NOT NULL, 
	player_id TEXT, 
	bot TEXT, 
	room_id INTEGER NOT NULL, 
	season INTEGER NOT NULL, 
	sitting INTEGER NOT NULL, 
	ended_at DATETIME NOT NULL, 
	CONSTRAINT pk_round_scores PRIMARY KEY (match_id, round, seat), 
	CONSTRAINT fk_round_scores_match_id FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "round_scores" VALUES('B5MWX5VB1V1EH9SG',1,0,15,15,0,0,50,'ACW7KKYBK6CHT7',NULL,1,1,1,'2026-12-25 08:43:29.596688');
INSERT INTO "round_scores" VALUES('B5MWX5VB1V1EH9SG',1,1,10,10,0,0,50,'X3TME9FX2C0FP3',NULL,1,1,1,'2026-12-25 08:43:29.596688');
INSERT INTO "round_scores" VALUES('B5MWX5VB1V1EH9SG',1,2,20,20,0,0,50,'BPS52N20M91NRP',NULL,1,1,1,'2026-12-25 08:43:29.596688');
INSERT INTO "round_scores" VALUES('4YP11BCGT25BZ6FK',1,0,1,1,0,0,55,'X3TME9FX2C0FP3',NULL,3,1,1,'2026-12-25 08:43:40.061867');
INSERT INTO "round_scores" VALUES('4YP11BCGT25BZ6FK',1,1,-1,-1,0,0,55,'ACW7KKYBK6CHT7',NULL,3,1,1,'2026-12-25 08:43:40.061867');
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
INSERT INTO "sign_in_requests" VALUES('MHK9N5X5AN5QFP','d73049f2438f3f551feb9dc818d2619f3f4068c11de64e35ae2ebb6f50991264','ACW7KKYBK6CHT7',3,706,'waiting','2026-12-25 08:43:41.128810');
CREATE TABLE site_notices (
	"key" TEXT NOT NULL, 
	text TEXT NOT NULL, 
	posted_at DATETIME NOT NULL, 
	CONSTRAINT pk_site_notices PRIMARY KEY ("key")
);
INSERT INTO "site_notices" VALUES('80B4DVK9REZA','Back at nine','2026-12-25 08:43:42.777277');
CREATE TABLE standings (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	with_bots BOOLEAN NOT NULL, 
	matches INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	doubles INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	best_streak INTEGER NOT NULL, 
	CONSTRAINT pk_standings PRIMARY KEY (player_id, game, with_bots)
);
INSERT INTO "standings" VALUES('ACW7KKYBK6CHT7','elewenjewe',0,1,0,15,0,0,0);
INSERT INTO "standings" VALUES('BPS52N20M91NRP','elewenjewe',0,1,1,20,0,1,1);
INSERT INTO "standings" VALUES('X3TME9FX2C0FP3','elewenjewe',0,1,0,10,0,0,0);
INSERT INTO "standings" VALUES('ACW7KKYBK6CHT7','conquer',0,1,0,-1,0,0,0);
INSERT INTO "standings" VALUES('X3TME9FX2C0FP3','conquer',0,1,1,1,0,1,1);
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
INSERT INTO "tally_entries" VALUES(3,'season','season',2,'2026-12-25 08:43:40.187409','X3TME9FX2C0FP3',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tally_entries" VALUES(3,'book','adjustment',2,'2026-12-25 08:43:40.247262','X3TME9FX2C0FP3','ACW7KKYBK6CHT7',NULL,'conquer',-4,'From the book');
CREATE TABLE tally_lines (
	room_id INTEGER NOT NULL, 
	sitting INTEGER NOT NULL, 
	season INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	line TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	rounds INTEGER NOT NULL, 
	CONSTRAINT pk_tally_lines PRIMARY KEY (room_id, sitting, season, game, line)
);
INSERT INTO "tally_lines" VALUES(1,0,1,'elewenjewe','ACW7KKYBK6CHT7',15,1);
INSERT INTO "tally_lines" VALUES(1,0,1,'elewenjewe','BPS52N20M91NRP',20,1);
INSERT INTO "tally_lines" VALUES(1,1,1,'elewenjewe','ACW7KKYBK6CHT7',15,1);
INSERT INTO "tally_lines" VALUES(1,1,1,'elewenjewe','BPS52N20M91NRP',20,1);
INSERT INTO "tally_lines" VALUES(1,0,1,'elewenjewe','X3TME9FX2C0FP3',10,1);
INSERT INTO "tally_lines" VALUES(1,1,1,'elewenjewe','X3TME9FX2C0FP3',10,1);
INSERT INTO "tally_lines" VALUES(3,0,1,'conquer','ACW7KKYBK6CHT7',-1,1);
INSERT INTO "tally_lines" VALUES(3,0,1,'conquer','X3TME9FX2C0FP3',1,1);
INSERT INTO "tally_lines" VALUES(3,1,1,'conquer','ACW7KKYBK6CHT7',-1,1);
INSERT INTO "tally_lines" VALUES(3,1,1,'conquer','X3TME9FX2C0FP3',1,1);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (hash), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tokens" VALUES('1177d1b117b5793d4e784d8ef6b1177dfa0c0e0c334ecc89d4c46d6cd070a777','X3TME9FX2C0FP3','2026-12-25 08:43:25.787437');
INSERT INTO "tokens" VALUES('75bad27f7dcedc7675376dead72d20b14fb44bd2279737b57ce3029b356143af','ACW7KKYBK6CHT7','2026-12-25 08:43:25.840882');
INSERT INTO "tokens" VALUES('4d2eb10a72ce58714a2711bc0bded1b7e672ae873ef3dc0fe5198958b0724fee','X3TME9FX2C0FP3','2026-12-25 08:43:25.893367');
INSERT INTO "tokens" VALUES('a8de03658870eb5b888de17f2eeeeaf306a2c1f216ae55804bb36c2fce29ffcb','X3TME9FX2C0FP3','2026-12-25 08:43:36.156488');
INSERT INTO "tokens" VALUES('a8a37a8de31ef18144232aa1392acadc142bfc8cc64a2240dc8c943e5b3b8397','MZVA9NW905FXYS','2026-12-25 08:43:40.762467');
INSERT INTO "tokens" VALUES('c19038f9fa82382f9812f3e7112b539af30e9945c01b1da77cebd45ea68aa77a','060A81CJVCQFQT','2026-12-25 08:43:41.315131');
CREATE INDEX ix_friends_player_id_met_at_friend_id_name_key ON friends (player_id, met_at, friend_id, name_key);
CREATE INDEX ix_meetings ON meetings (player_id, started_at, match_id, friend_id, game, room_id);
CREATE INDEX ix_players_changed_at ON players (changed_at);
CREATE INDEX ix_room_standings_player_id ON room_standings (player_id);
CREATE INDEX ix_rooms_epoch_at ON rooms (epoch_at);
CREATE INDEX ix_matches_room_id_game_started_at_id ON matches (room_id, game, started_at, id);
CREATE INDEX ix_matches_room_id_started_at_id ON matches (room_id, started_at, id);
CREATE INDEX ix_matches_status ON matches (status);
CREATE INDEX ix_passes_player_id ON passes (player_id);
CREATE INDEX ix_tokens_player_id ON tokens (player_id);
CREATE INDEX ix_match_players_player_id_game_started_at_match_id ON match_players (player_id, game, started_at, match_id);
CREATE INDEX ix_match_players_player_id_room_id_started_at_match_id_game ON match_players (player_id, room_id, started_at, match_id, game);
CREATE INDEX ix_match_players_player_id_started_at_match_id ON match_players (player_id, started_at, match_id);
CREATE INDEX ix_room_members_player_id ON room_members (player_id);
CREATE INDEX ix_sign_in_requests_created_at ON sign_in_requests (created_at);
CREATE INDEX ix_sign_in_requests_player_id_created_at ON sign_in_requests (player_id, created_at);
CREATE INDEX ix_matches_chain_id ON matches (chain_id);
CREATE INDEX ix_match_players_passed_to ON match_players (passed_to);
CREATE INDEX ix_round_scores_room_id_sitting_ended_at ON round_scores (room_id, sitting, ended_at);
CREATE INDEX ix_tally_lines_line_sitting ON tally_lines (line, sitting);
CREATE INDEX ix_tally_entries_room_id_season ON tally_entries (room_id, season);
CREATE INDEX ix_tally_entries_entered_by ON tally_entries (entered_by);
CREATE INDEX ix_tally_entries_player_id ON tally_entries (player_id);
CREATE INDEX ix_tally_entries_former_id ON tally_entries (former_id);
CREATE INDEX ix_rooms_name_key_id ON rooms (name_key, id);
CREATE INDEX ix_match_seats_player_id ON match_seats (player_id);
CREATE INDEX ix_handovers_from_player_id ON handovers (from_player_id);
CREATE INDEX ix_handovers_to_player_id ON handovers (to_player_id);
CREATE INDEX ix_players_merged_into ON players (merged_into);
CREATE INDEX ix_reminder_choices_room_id ON reminder_choices (room_id);
CREATE INDEX ix_chat_lines_player_id ON chat_lines (player_id);
CREATE INDEX ix_rooms_wake_at ON rooms (wake_at) WHERE wake_at IS NOT NULL;
COMMIT;
