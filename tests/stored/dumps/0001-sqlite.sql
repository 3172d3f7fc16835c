BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE friends (
	player_id TEXT NOT NULL, 
	friend_id TEXT NOT NULL, 
	met_at DATETIME NOT NULL, 
	name_key TEXT, 
	CONSTRAINT pk_friends PRIMARY KEY (player_id, friend_id)
);
INSERT INTO "friends" VALUES('HKNF3A5PEMF3CC','PCBG6RDT96439V','2026-12-25 02:05:10.173212','olaoluwa');
INSERT INTO "friends" VALUES('PCBG6RDT96439V','HKNF3A5PEMF3CC','2026-12-25 02:05:10.173212',NULL);
INSERT INTO "friends" VALUES('HKNF3A5PEMF3CC','SC5HM0F4MDG9E5','2026-12-25 02:05:10.173212','ada');
INSERT INTO "friends" VALUES('PCBG6RDT96439V','SC5HM0F4MDG9E5','2026-12-25 02:05:13.690860','ada');
INSERT INTO "friends" VALUES('SC5HM0F4MDG9E5','HKNF3A5PEMF3CC','2026-12-25 02:05:10.173212',NULL);
INSERT INTO "friends" VALUES('SC5HM0F4MDG9E5','PCBG6RDT96439V','2026-12-25 02:05:13.690860','olaoluwa');
CREATE TABLE handovers (
	match_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	round SMALLINT NOT NULL, 
	seat SMALLINT NOT NULL, 
	from_player_id TEXT, 
	from_bot TEXT, 
	to_player_id TEXT, 
	to_bot TEXT, 
	CONSTRAINT pk_handovers PRIMARY KEY (match_id, number), 
	CONSTRAINT fk_handovers_from_player_id FOREIGN KEY(from_player_id) REFERENCES players (id), 
	CONSTRAINT fk_handovers_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_handovers_to_player_id FOREIGN KEY(to_player_id) REFERENCES players (id)
);
INSERT INTO "handovers" VALUES('S7QMQFPT9FMAQ5XN',0,1,2,'HKNF3A5PEMF3CC',NULL,NULL,'normal');
CREATE TABLE journal (
	room_id INTEGER NOT NULL, 
	seq BIGINT NOT NULL, 
	seat SMALLINT NOT NULL, 
	move TEXT NOT NULL, 
	stand_in BOOLEAN NOT NULL, 
	CONSTRAINT pk_journal PRIMARY KEY (room_id, seq)
)
 WITHOUT ROWID

;
INSERT INTO "journal" VALUES(1,2,0,'{"type":"cut","at":25}',0);
INSERT INTO "journal" VALUES(1,3,2,'{"type":"capture","card":"QH","cards":["QD"]}',0);
INSERT INTO "journal" VALUES(1,4,0,'{"type":"capture","card":"JS","cards":["JD"]}',0);
INSERT INTO "journal" VALUES(1,5,1,'{"type":"capture","card":"9H","cards":["9D"]}',0);
INSERT INTO "journal" VALUES(1,6,2,'{"type":"trail","card":"JC"}',0);
INSERT INTO "journal" VALUES(1,7,0,'{"type":"trail","card":"2H"}',0);
INSERT INTO "journal" VALUES(1,8,1,'{"type":"trail","card":"AC"}',0);
INSERT INTO "journal" VALUES(1,9,2,'{"type":"trail","card":"6D"}',0);
INSERT INTO "journal" VALUES(1,10,0,'{"type":"capture","card":"7D","cards":["AC","6D"]}',0);
INSERT INTO "journal" VALUES(1,11,1,'{"type":"trail","card":"5S"}',0);
INSERT INTO "journal" VALUES(1,12,2,'{"type":"trail","card":"TH"}',0);
INSERT INTO "journal" VALUES(1,13,0,'{"type":"capture","card":"2D","cards":["2H"]}',0);
INSERT INTO "journal" VALUES(1,14,1,'{"type":"trail","card":"9S"}',0);
INSERT INTO "journal" VALUES(1,15,2,'{"type":"build","card":"3H","cards":["5S"]}',0);
INSERT INTO "journal" VALUES(1,16,0,'{"type":"capture","card":"JH","cards":["JC"]}',0);
INSERT INTO "journal" VALUES(1,17,1,'{"type":"capture","card":"KC","cards":["KD"]}',0);
INSERT INTO "journal" VALUES(1,18,2,'{"type":"capture","card":"8D","cards":["3H","5S"]}',0);
INSERT INTO "journal" VALUES(1,19,0,'{"type":"trail","card":"2C"}',0);
INSERT INTO "journal" VALUES(1,20,1,'{"type":"trail","card":"QS"}',0);
INSERT INTO "journal" VALUES(1,21,2,'{"type":"capture","card":"QC","cards":["QS"]}',0);
INSERT INTO "journal" VALUES(1,22,0,'{"type":"trail","card":"3D"}',0);
INSERT INTO "journal" VALUES(1,23,1,'{"type":"build","card":"4C","cards":["3D"]}',0);
INSERT INTO "journal" VALUES(1,24,2,'{"type":"trail","card":"AD"}',0);
INSERT INTO "journal" VALUES(1,25,0,'{"type":"capture","card":"7C","cards":["4C","3D"]}',0);
INSERT INTO "journal" VALUES(1,26,1,'{"type":"trail","card":"7S"}',0);
INSERT INTO "journal" VALUES(1,27,2,'{"type":"capture","card":"9C","cards":["9S","2C","7S"]}',0);
INSERT INTO "journal" VALUES(1,28,0,'{"type":"capture","card":"AH","cards":["AD"]}',0);
INSERT INTO "journal" VALUES(1,29,1,'{"type":"capture","card":"TD","cards":["TH"]}',0);
INSERT INTO "journal" VALUES(1,30,2,'{"type":"trail","card":"5H"}',0);
INSERT INTO "journal" VALUES(1,31,0,'{"type":"trail","card":"KS"}',0);
INSERT INTO "journal" VALUES(1,32,1,'{"type":"build","card":"3C","cards":["5H"]}',0);
INSERT INTO "journal" VALUES(1,33,2,'{"type":"trail","card":"6S"}',0);
INSERT INTO "journal" VALUES(1,34,0,'{"type":"capture","card":"8C","cards":["3C","5H"]}',0);
INSERT INTO "journal" VALUES(1,35,1,'{"type":"trail","card":"7H"}',0);
INSERT INTO "journal" VALUES(1,36,2,'{"type":"capture","card":"XX","cards":["KS","6S","7H"]}',0);
INSERT INTO "journal" VALUES(1,37,0,'{"type":"trail","card":"6H"}',0);
INSERT INTO "journal" VALUES(1,38,1,'{"type":"trail","card":"8S"}',0);
INSERT INTO "journal" VALUES(1,39,2,'{"type":"capture","card":"8H","cards":["8S"]}',0);
INSERT INTO "journal" VALUES(1,40,0,'{"type":"capture","card":"6C","cards":["6H"]}',0);
INSERT INTO "journal" VALUES(1,41,1,'{"type":"trail","card":"AS"}',0);
INSERT INTO "journal" VALUES(1,42,2,'{"type":"build","card":"4S","cards":["AS"]}',0);
INSERT INTO "journal" VALUES(1,43,0,'{"type":"capture","card":"5D","cards":["4S","AS"]}',0);
INSERT INTO "journal" VALUES(1,44,1,'{"type":"trail","card":"2S"}',0);
INSERT INTO "journal" VALUES(1,45,2,'{"type":"trail","card":"4H"}',0);
INSERT INTO "journal" VALUES(1,46,0,'{"type":"trail","card":"3S"}',0);
INSERT INTO "journal" VALUES(1,47,1,'{"type":"build","card":"4D","cards":["2S","4H"]}',0);
INSERT INTO "journal" VALUES(1,48,2,'{"type":"trail","card":"5C"}',0);
INSERT INTO "journal" VALUES(1,49,0,'{"type":"capture","card":"XX","cards":["3S","5C","4D","2S","4H"]}',0);
INSERT INTO "journal" VALUES(1,50,1,'{"type":"trail","card":"TC"}',0);
INSERT INTO "journal" VALUES(3,2,0,'{"type":"cut","at":50}',0);
INSERT INTO "journal" VALUES(3,3,0,'{"type":"call","call":"down"}',0);
INSERT INTO "journal" VALUES(3,4,0,'{"type":"keep"}',0);
INSERT INTO "journal" VALUES(3,5,1,'{"type":"keep"}',0);
INSERT INTO "journal" VALUES(3,6,1,'{"type":"discard","card":"2D"}',0);
INSERT INTO "journal" VALUES(3,7,0,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,8,0,'{"type":"discard","card":"2S"}',0);
INSERT INTO "journal" VALUES(3,9,1,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,10,1,'{"type":"discard","card":"5D"}',0);
INSERT INTO "journal" VALUES(3,11,0,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,12,0,'{"type":"discard","card":"XX"}',0);
INSERT INTO "journal" VALUES(3,13,1,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,14,1,'{"type":"discard","card":"4C"}',0);
INSERT INTO "journal" VALUES(3,15,0,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,16,0,'{"type":"discard","card":"KH"}',0);
INSERT INTO "journal" VALUES(3,17,1,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,18,1,'{"type":"discard","card":"AC"}',0);
INSERT INTO "journal" VALUES(3,19,0,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,20,0,'{"type":"discard","card":"AS"}',0);
INSERT INTO "journal" VALUES(3,21,1,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,22,1,'{"type":"discard","card":"6H"}',0);
INSERT INTO "journal" VALUES(3,23,0,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,24,0,'{"type":"discard","card":"5H"}',0);
INSERT INTO "journal" VALUES(3,25,1,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,26,1,'{"type":"discard","card":"2H"}',0);
INSERT INTO "journal" VALUES(3,27,0,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,28,0,'{"type":"discard","card":"6S"}',0);
INSERT INTO "journal" VALUES(3,29,1,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,30,1,'{"type":"discard","card":"6C"}',0);
INSERT INTO "journal" VALUES(3,31,0,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,32,0,'{"type":"discard","card":"4D"}',0);
INSERT INTO "journal" VALUES(3,33,1,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,34,1,'{"type":"discard","card":"5C"}',0);
INSERT INTO "journal" VALUES(3,35,0,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,36,0,'{"type":"discard","card":"4S"}',0);
INSERT INTO "journal" VALUES(3,37,1,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,38,1,'{"type":"discard","card":"9C"}',0);
INSERT INTO "journal" VALUES(3,39,0,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,40,0,'{"type":"discard","card":"5H"}',0);
INSERT INTO "journal" VALUES(3,41,1,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,42,1,'{"type":"discard","card":"JD"}',0);
INSERT INTO "journal" VALUES(3,43,0,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,44,0,'{"type":"discard","card":"7D"}',0);
INSERT INTO "journal" VALUES(3,45,1,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,46,1,'{"type":"discard","card":"3H"}',0);
INSERT INTO "journal" VALUES(3,47,0,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,48,0,'{"type":"discard","card":"XX"}',0);
INSERT INTO "journal" VALUES(3,49,1,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,50,1,'{"type":"discard","card":"JS"}',0);
INSERT INTO "journal" VALUES(3,51,0,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,52,0,'{"type":"discard","card":"4C"}',0);
INSERT INTO "journal" VALUES(3,53,1,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,54,1,'{"type":"discard","card":"5C"}',0);
INSERT INTO "journal" VALUES(3,55,0,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,56,0,'{"type":"discard","card":"5S"}',0);
INSERT INTO "journal" VALUES(3,57,1,'{"type":"draw"}',0);
INSERT INTO "journal" VALUES(3,58,1,'{"type":"go_out","discard":"TS","tricks":[["8D","9D","TD"]],"lay_offs":[],"pairs":[["8S","8C"],["KH","KD"],["QH","QH"],["QS","QS"],["8D","XX"]]}',0);
INSERT INTO "journal" VALUES(3,60,0,'{"type":"cut","at":79}',0);
INSERT INTO "journal" VALUES(3,61,0,'{"type":"call","call":"down"}',0);
INSERT INTO "journal" VALUES(3,62,0,'{"type":"keep"}',0);
INSERT INTO "journal" VALUES(3,63,1,'{"type":"keep"}',0);
INSERT INTO "journal" VALUES(3,64,1,'{"type":"meld","tricks":[["6C","6D","6H"],["XX=7C","8C","9C"]]}',0);
INSERT INTO "journal" VALUES(3,65,1,'{"type":"discard","card":"KS"}',0);
CREATE TABLE match_players (
	match_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	seat SMALLINT NOT NULL, 
	room_id INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	started_at DATETIME NOT NULL, 
	total INTEGER, 
	won BOOLEAN, 
	doubles SMALLINT, 
	CONSTRAINT pk_match_players PRIMARY KEY (match_id, player_id), 
	CONSTRAINT fk_match_players_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_match_players_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "match_players" VALUES('S7QMQFPT9FMAQ5XN','PCBG6RDT96439V',0,1,'elewenjewe','2026-12-25 02:05:10.173212',28,1,0);
INSERT INTO "match_players" VALUES('S7QMQFPT9FMAQ5XN','SC5HM0F4MDG9E5',1,1,'elewenjewe','2026-12-25 02:05:10.173212',6,0,0);
INSERT INTO "match_players" VALUES('S7QMQFPT9FMAQ5XN','HKNF3A5PEMF3CC',2,1,'elewenjewe','2026-12-25 02:05:10.173212',17,0,0);
INSERT INTO "match_players" VALUES('PZAD0TBA0RFT6PVG','SC5HM0F4MDG9E5',0,2,'elewenjewe','2026-12-25 02:05:11.673861',NULL,NULL,NULL);
INSERT INTO "match_players" VALUES('VBZNSJCARF8165H7','SC5HM0F4MDG9E5',0,3,'conquer','2026-12-25 02:05:11.775163',-2,0,0);
INSERT INTO "match_players" VALUES('VBZNSJCARF8165H7','PCBG6RDT96439V',1,3,'conquer','2026-12-25 02:05:11.775163',2,1,1);
INSERT INTO "match_players" VALUES('P8T55SMCB8XPXCJH','SC5HM0F4MDG9E5',0,3,'conquer','2026-12-25 02:05:13.690860',NULL,NULL,NULL);
INSERT INTO "match_players" VALUES('P8T55SMCB8XPXCJH','PCBG6RDT96439V',1,3,'conquer','2026-12-25 02:05:13.690860',NULL,NULL,NULL);
CREATE TABLE match_seats (
	match_id TEXT NOT NULL, 
	seat SMALLINT NOT NULL, 
	player_id TEXT, 
	bot TEXT, 
	CONSTRAINT pk_match_seats PRIMARY KEY (match_id, seat), 
	CONSTRAINT fk_match_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_match_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "match_seats" VALUES('S7QMQFPT9FMAQ5XN',0,'PCBG6RDT96439V',NULL);
INSERT INTO "match_seats" VALUES('S7QMQFPT9FMAQ5XN',1,'SC5HM0F4MDG9E5',NULL);
INSERT INTO "match_seats" VALUES('S7QMQFPT9FMAQ5XN',2,NULL,'normal');
INSERT INTO "match_seats" VALUES('PZAD0TBA0RFT6PVG',0,'SC5HM0F4MDG9E5',NULL);
INSERT INTO "match_seats" VALUES('PZAD0TBA0RFT6PVG',1,NULL,'easy');
INSERT INTO "match_seats" VALUES('VBZNSJCARF8165H7',0,'SC5HM0F4MDG9E5',NULL);
INSERT INTO "match_seats" VALUES('VBZNSJCARF8165H7',1,'PCBG6RDT96439V',NULL);
INSERT INTO "match_seats" VALUES('P8T55SMCB8XPXCJH',0,'SC5HM0F4MDG9E5',NULL);
INSERT INTO "match_seats" VALUES('P8T55SMCB8XPXCJH',1,'PCBG6RDT96439V',NULL);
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
	ended_at DATETIME, 
	CONSTRAINT pk_matches PRIMARY KEY (id), 
	CONSTRAINT fk_matches_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "matches" VALUES('S7QMQFPT9FMAQ5XN',1,'elewenjewe','{"rounds": 1, "jokers": true, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": true, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}}',1,X'2650CB0983100E14F02F01B023EF47F2A8B895F14DCE2586970515FEC9715393','finished',1,50,'[0]',0,'2026-12-25 02:05:10.173212','2026-12-25 02:05:11.338327');
INSERT INTO "matches" VALUES('PZAD0TBA0RFT6PVG',2,'elewenjewe','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}}',1,X'EDAE4084757EBFE96B0452A6DFC5C73A92A668E38A84232882F945E9867B19C0','abandoned',1,2,'[]',1,'2026-12-25 02:05:11.673861','2026-12-25 02:05:11.695873');
INSERT INTO "matches" VALUES('VBZNSJCARF8165H7',3,'conquer','{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false}',1,X'18F8FB96E70C9A5A3776159ED88E24B7C299F8D32A01265F07D3657BDC7087CE','finished',1,58,'[1]',0,'2026-12-25 02:05:11.775163','2026-12-25 02:05:13.619144');
INSERT INTO "matches" VALUES('P8T55SMCB8XPXCJH',3,'conquer','{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false}',1,X'831D2F7C6CF072D698B92589F7204351369138E1E721ACA71A9927CD4417A944','playing',59,NULL,'[]',0,'2026-12-25 02:05:13.690860',NULL);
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
INSERT INTO "meetings" VALUES('HKNF3A5PEMF3CC','PCBG6RDT96439V','2026-12-25 02:05:10.173212','S7QMQFPT9FMAQ5XN','elewenjewe',1);
INSERT INTO "meetings" VALUES('HKNF3A5PEMF3CC','SC5HM0F4MDG9E5','2026-12-25 02:05:10.173212','S7QMQFPT9FMAQ5XN','elewenjewe',1);
INSERT INTO "meetings" VALUES('PCBG6RDT96439V','HKNF3A5PEMF3CC','2026-12-25 02:05:10.173212','S7QMQFPT9FMAQ5XN','elewenjewe',1);
INSERT INTO "meetings" VALUES('PCBG6RDT96439V','SC5HM0F4MDG9E5','2026-12-25 02:05:10.173212','S7QMQFPT9FMAQ5XN','elewenjewe',1);
INSERT INTO "meetings" VALUES('PCBG6RDT96439V','SC5HM0F4MDG9E5','2026-12-25 02:05:11.775163','VBZNSJCARF8165H7','conquer',3);
INSERT INTO "meetings" VALUES('PCBG6RDT96439V','SC5HM0F4MDG9E5','2026-12-25 02:05:13.690860','P8T55SMCB8XPXCJH','conquer',3);
INSERT INTO "meetings" VALUES('SC5HM0F4MDG9E5','HKNF3A5PEMF3CC','2026-12-25 02:05:10.173212','S7QMQFPT9FMAQ5XN','elewenjewe',1);
INSERT INTO "meetings" VALUES('SC5HM0F4MDG9E5','PCBG6RDT96439V','2026-12-25 02:05:10.173212','S7QMQFPT9FMAQ5XN','elewenjewe',1);
INSERT INTO "meetings" VALUES('SC5HM0F4MDG9E5','PCBG6RDT96439V','2026-12-25 02:05:11.775163','VBZNSJCARF8165H7','conquer',3);
INSERT INTO "meetings" VALUES('SC5HM0F4MDG9E5','PCBG6RDT96439V','2026-12-25 02:05:13.690860','P8T55SMCB8XPXCJH','conquer',3);
CREATE TABLE passes (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	expires_at DATETIME, 
	CONSTRAINT pk_passes PRIMARY KEY (hash), 
	CONSTRAINT fk_passes_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "passes" VALUES('57abd4f976c351841a1a37c30ef2fa385e67145537d457443cad7ddfc476b82a','SC5HM0F4MDG9E5','recovery',NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	name_key TEXT, 
	created_at DATETIME NOT NULL, 
	changed_at DATETIME, 
	merged_into TEXT, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT fk_players_merged_into FOREIGN KEY(merged_into) REFERENCES players (id)
);
INSERT INTO "players" VALUES('SC5HM0F4MDG9E5','Ada','ada','2026-12-25 02:05:09.888148',NULL,NULL);
INSERT INTO "players" VALUES('PCBG6RDT96439V','Ọláolúwa','olaoluwa','2026-12-25 02:05:09.924114',NULL,NULL);
INSERT INTO "players" VALUES('DZNETB3RXTPW9S',NULL,NULL,'2026-12-25 02:05:09.969691','2026-12-25 02:05:11.621737','SC5HM0F4MDG9E5');
INSERT INTO "players" VALUES('HKNF3A5PEMF3CC',NULL,NULL,'2026-12-25 02:05:09.994073','2026-12-25 02:05:11.479312',NULL);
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
INSERT INTO "records" VALUES('HKNF3A5PEMF3CC','PCBG6RDT96439V','elewenjewe',0,0,1,0);
INSERT INTO "records" VALUES('PCBG6RDT96439V','HKNF3A5PEMF3CC','elewenjewe',0,1,0,0);
INSERT INTO "records" VALUES('HKNF3A5PEMF3CC','SC5HM0F4MDG9E5','elewenjewe',0,1,0,0);
INSERT INTO "records" VALUES('PCBG6RDT96439V','SC5HM0F4MDG9E5','elewenjewe',0,1,0,0);
INSERT INTO "records" VALUES('SC5HM0F4MDG9E5','HKNF3A5PEMF3CC','elewenjewe',0,0,1,0);
INSERT INTO "records" VALUES('SC5HM0F4MDG9E5','PCBG6RDT96439V','elewenjewe',0,0,1,0);
INSERT INTO "records" VALUES('PCBG6RDT96439V','SC5HM0F4MDG9E5','conquer',0,1,0,0);
INSERT INTO "records" VALUES('SC5HM0F4MDG9E5','PCBG6RDT96439V','conquer',0,0,1,0);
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
INSERT INTO "room_standings" VALUES(1,'HKNF3A5PEMF3CC','elewenjewe',0,1,0,17,0);
INSERT INTO "room_standings" VALUES(1,'PCBG6RDT96439V','elewenjewe',0,1,1,28,0);
INSERT INTO "room_standings" VALUES(1,'SC5HM0F4MDG9E5','elewenjewe',0,1,0,6,0);
INSERT INTO "room_standings" VALUES(3,'PCBG6RDT96439V','conquer',0,1,1,2,1);
INSERT INTO "room_standings" VALUES(3,'SC5HM0F4MDG9E5','conquer',0,1,0,-2,0);
CREATE TABLE rooms (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	epoch BIGINT NOT NULL, 
	epoch_at DATETIME NOT NULL, 
	lobby JSON NOT NULL, 
	match_id TEXT, 
	created_at DATETIME NOT NULL, 
	active_at DATETIME NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT uq_rooms_code UNIQUE (code)
);
INSERT INTO "rooms" VALUES(1,'BR468TYP59N5',3,'2026-12-25 02:05:11.977309','{"game": "elewenjewe", "rules": {"rounds": 1, "jokers": true, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": true, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}}, "rules_revision": 1, "turn_seconds": null, "hints": true, "host": "PCBG6RDT96439V", "seats": [{"player_id": "PCBG6RDT96439V", "bot": null, "ready": false}, {"player_id": "SC5HM0F4MDG9E5", "bot": null, "ready": false}, {"player_id": null, "bot": "normal", "ready": false}, null, null], "admitted": null, "removed": [], "paused_by": null}','S7QMQFPT9FMAQ5XN','2026-12-25 02:05:10.030185','2026-12-25 02:05:11.977309');
INSERT INTO "rooms" VALUES(2,'8H0D4C9Z1EPR',1,'2026-12-25 02:05:11.660545','{"game": "elewenjewe", "rules": {"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}}, "rules_revision": 1, "turn_seconds": null, "hints": true, "host": "SC5HM0F4MDG9E5", "seats": [{"player_id": "SC5HM0F4MDG9E5", "bot": null, "ready": false}, {"player_id": null, "bot": "easy", "ready": false}], "admitted": null, "removed": [], "paused_by": null}','PZAD0TBA0RFT6PVG','2026-12-25 02:05:11.637762','2026-12-25 02:05:11.674188');
INSERT INTO "rooms" VALUES(3,'FVQRD25MRM4W',1,'2026-12-25 02:05:11.732244','{"game": "conquer", "rules": {"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false}, "rules_revision": 1, "turn_seconds": null, "hints": true, "host": "SC5HM0F4MDG9E5", "seats": [{"player_id": "SC5HM0F4MDG9E5", "bot": null, "ready": false}, {"player_id": "PCBG6RDT96439V", "bot": null, "ready": false}], "admitted": null, "removed": [], "paused_by": null}','P8T55SMCB8XPXCJH','2026-12-25 02:05:11.709996','2026-12-25 02:05:13.691114');
CREATE TABLE round_scores (
	match_id TEXT NOT NULL, 
	round SMALLINT NOT NULL, 
	seat SMALLINT NOT NULL, 
	score INTEGER NOT NULL, 
	total INTEGER NOT NULL, 
	penalty INTEGER NOT NULL, 
	is_double BOOLEAN NOT NULL, 
	last_seq BIGINT NOT NULL, 
	CONSTRAINT pk_round_scores PRIMARY KEY (match_id, round, seat), 
	CONSTRAINT fk_round_scores_match_id FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "round_scores" VALUES('S7QMQFPT9FMAQ5XN',1,0,28,28,0,0,50);
INSERT INTO "round_scores" VALUES('S7QMQFPT9FMAQ5XN',1,1,6,6,0,0,50);
INSERT INTO "round_scores" VALUES('S7QMQFPT9FMAQ5XN',1,2,17,17,0,0,50);
INSERT INTO "round_scores" VALUES('VBZNSJCARF8165H7',1,0,-2,-2,0,1,58);
INSERT INTO "round_scores" VALUES('VBZNSJCARF8165H7',1,1,2,2,0,1,58);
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
INSERT INTO "standings" VALUES('HKNF3A5PEMF3CC','elewenjewe',0,1,0,17,0,0,0);
INSERT INTO "standings" VALUES('PCBG6RDT96439V','elewenjewe',0,1,1,28,0,1,1);
INSERT INTO "standings" VALUES('SC5HM0F4MDG9E5','elewenjewe',0,1,0,6,0,0,0);
INSERT INTO "standings" VALUES('PCBG6RDT96439V','conquer',0,1,1,2,1,1,1);
INSERT INTO "standings" VALUES('SC5HM0F4MDG9E5','conquer',0,1,0,-2,0,0,0);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (hash), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tokens" VALUES('6ff64f53f1327979ea03704d50d3344571930c8ebf43956a8ea1d3a829a8bcbf','SC5HM0F4MDG9E5','2026-12-25 02:05:09.889721');
INSERT INTO "tokens" VALUES('b96c46063419af98caed1f4f4ede54991949fdf60d968dc83cfa34456fdb7558','PCBG6RDT96439V','2026-12-25 02:05:09.924640');
INSERT INTO "tokens" VALUES('855e97c86e3cba9c07de70f670776b53027d330dffd2ff9b37a6152e5c64a330','SC5HM0F4MDG9E5','2026-12-25 02:05:09.972564');
INSERT INTO "tokens" VALUES('c87daba77a5b9112a1b0270d337d0f491b484d533e1b82beddade1e3f9336875','SC5HM0F4MDG9E5','2026-12-25 02:05:11.626239');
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
COMMIT;
