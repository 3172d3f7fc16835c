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
CREATE TABLE friends (
	player_id TEXT NOT NULL, 
	friend_id TEXT NOT NULL, 
	met_at DATETIME NOT NULL, 
	name_key TEXT, 
	CONSTRAINT pk_friends PRIMARY KEY (player_id, friend_id)
);
INSERT INTO "friends" VALUES('GN03D0KSE6TQ7H','Q26MA72AC33GPX','2026-12-30 07:22:39.529365','ada');
INSERT INTO "friends" VALUES('Q26MA72AC33GPX','GN03D0KSE6TQ7H','2026-12-30 07:22:39.529365','bola');
INSERT INTO "friends" VALUES('GN03D0KSE6TQ7H','NVA594S87H9K6F','2026-12-30 07:22:37.507250','chidi');
INSERT INTO "friends" VALUES('NVA594S87H9K6F','GN03D0KSE6TQ7H','2026-12-30 07:22:37.507250','bola');
INSERT INTO "friends" VALUES('NVA594S87H9K6F','Q26MA72AC33GPX','2026-12-30 07:22:40.370523','ada');
INSERT INTO "friends" VALUES('Q26MA72AC33GPX','NVA594S87H9K6F','2026-12-30 07:22:40.370523','chidi');
INSERT INTO "friends" VALUES('6FGNPPCSVMAZ9M','GN03D0KSE6TQ7H','2026-12-30 07:22:39.529365','bola');
INSERT INTO "friends" VALUES('6FGNPPCSVMAZ9M','Q26MA72AC33GPX','2026-12-30 07:22:39.529365','ada');
INSERT INTO "friends" VALUES('GN03D0KSE6TQ7H','6FGNPPCSVMAZ9M','2026-12-30 07:22:39.529365','dayo');
INSERT INTO "friends" VALUES('Q26MA72AC33GPX','6FGNPPCSVMAZ9M','2026-12-30 07:22:39.529365','dayo');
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
INSERT INTO "handovers" VALUES('JG4BT2B1G3WGHFX6',0,2,1,'GN03D0KSE6TQ7H',NULL,NULL,'normal',50);
INSERT INTO "handovers" VALUES('JG4BT2B1G3WGHFX6',1,2,1,NULL,'normal','NVA594S87H9K6F',NULL,50);
INSERT INTO "handovers" VALUES('2H56KD7Z0C81FB29',0,2,1,'GN03D0KSE6TQ7H',NULL,NULL,'normal',50);
INSERT INTO "handovers" VALUES('2H56KD7Z0C81FB29',1,2,1,NULL,'normal','6FGNPPCSVMAZ9M',NULL,52);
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
INSERT INTO "journal" VALUES(1,2,1,'{"type":"cut","at":25}',0,2);
INSERT INTO "journal" VALUES(1,3,1,'{"type":"capture","card":"KC","cards":["KD"]}',0,1);
INSERT INTO "journal" VALUES(1,4,0,'{"type":"trail","card":"5D"}',0,2);
INSERT INTO "journal" VALUES(1,5,1,'{"type":"capture","card":"5H","cards":["5D"]}',0,1);
INSERT INTO "journal" VALUES(1,6,0,'{"type":"trail","card":"3D"}',0,2);
INSERT INTO "journal" VALUES(1,7,1,'{"type":"trail","card":"8H"}',0,1);
INSERT INTO "journal" VALUES(1,8,0,'{"type":"trail","card":"4S"}',0,2);
INSERT INTO "journal" VALUES(1,9,1,'{"type":"trail","card":"TC"}',0,1);
INSERT INTO "journal" VALUES(1,10,0,'{"type":"trail","card":"4H"}',0,2);
INSERT INTO "journal" VALUES(1,11,1,'{"type":"capture","card":"QS","cards":["QD"]}',0,1);
INSERT INTO "journal" VALUES(1,12,0,'{"type":"trail","card":"3C"}',0,2);
INSERT INTO "journal" VALUES(1,13,1,'{"type":"capture","card":"6S","cards":["3D","3C"]}',0,1);
INSERT INTO "journal" VALUES(1,14,0,'{"type":"trail","card":"7S"}',0,2);
INSERT INTO "journal" VALUES(1,15,1,'{"type":"trail","card":"6D"}',0,1);
INSERT INTO "journal" VALUES(1,16,0,'{"type":"trail","card":"8S"}',0,2);
INSERT INTO "journal" VALUES(1,17,1,'{"type":"capture","card":"6H","cards":["6D"]}',0,1);
INSERT INTO "journal" VALUES(1,18,0,'{"type":"trail","card":"7C"}',0,2);
INSERT INTO "journal" VALUES(1,19,1,'{"type":"trail","card":"3S"}',0,1);
INSERT INTO "journal" VALUES(1,20,0,'{"type":"trail","card":"8D"}',0,2);
INSERT INTO "journal" VALUES(1,21,1,'{"type":"capture","card":"TH","cards":["TC","7S","3S"]}',0,1);
INSERT INTO "journal" VALUES(1,22,0,'{"type":"trail","card":"5C"}',0,2);
INSERT INTO "journal" VALUES(1,23,1,'{"type":"trail","card":"QC"}',0,1);
INSERT INTO "journal" VALUES(1,24,0,'{"type":"trail","card":"4D"}',0,2);
INSERT INTO "journal" VALUES(1,25,1,'{"type":"trail","card":"TS"}',0,1);
INSERT INTO "journal" VALUES(1,26,0,'{"type":"trail","card":"2D"}',0,2);
INSERT INTO "journal" VALUES(1,27,1,'{"type":"capture","card":"2S","cards":["2D"]}',0,1);
INSERT INTO "journal" VALUES(1,28,0,'{"type":"trail","card":"JS"}',0,2);
INSERT INTO "journal" VALUES(1,29,1,'{"type":"capture","card":"JC","cards":["JD","JS"]}',0,1);
INSERT INTO "journal" VALUES(1,30,0,'{"type":"trail","card":"5S"}',0,2);
INSERT INTO "journal" VALUES(1,31,1,'{"type":"capture","card":"QH","cards":["QC"]}',0,1);
INSERT INTO "journal" VALUES(1,32,0,'{"type":"trail","card":"9C"}',0,2);
INSERT INTO "journal" VALUES(1,33,1,'{"type":"trail","card":"AD"}',0,1);
INSERT INTO "journal" VALUES(1,34,0,'{"type":"trail","card":"JH"}',0,2);
INSERT INTO "journal" VALUES(1,35,1,'{"type":"capture","card":"9H","cards":["9D","8H","4S","4H","5C","5S","9C","AD"]}',0,1);
INSERT INTO "journal" VALUES(1,36,0,'{"type":"trail","card":"AH"}',0,2);
INSERT INTO "journal" VALUES(1,37,1,'{"type":"capture","card":"9S","cards":["8S","AH"]}',0,1);
INSERT INTO "journal" VALUES(1,38,0,'{"type":"trail","card":"7D"}',0,2);
INSERT INTO "journal" VALUES(1,39,1,'{"type":"capture","card":"7H","cards":["7C","7D"]}',0,1);
INSERT INTO "journal" VALUES(1,40,0,'{"type":"trail","card":"2H"}',0,2);
INSERT INTO "journal" VALUES(1,41,1,'{"type":"trail","card":"AC"}',0,1);
INSERT INTO "journal" VALUES(1,42,0,'{"type":"trail","card":"6C"}',0,2);
INSERT INTO "journal" VALUES(1,43,1,'{"type":"capture","card":"8C","cards":["8D","2H","6C"]}',0,1);
INSERT INTO "journal" VALUES(1,44,0,'{"type":"trail","card":"3H"}',0,2);
INSERT INTO "journal" VALUES(1,45,1,'{"type":"capture","card":"4C","cards":["4D","AC","3H"]}',0,1);
INSERT INTO "journal" VALUES(1,46,0,'{"type":"trail","card":"KS"}',0,2);
INSERT INTO "journal" VALUES(1,47,1,'{"type":"trail","card":"AS"}',0,1);
INSERT INTO "journal" VALUES(1,48,0,'{"type":"trail","card":"KH"}',0,2);
INSERT INTO "journal" VALUES(1,49,1,'{"type":"trail","card":"2C"}',0,1);
INSERT INTO "journal" VALUES(1,50,0,'{"type":"trail","card":"TD"}',0,1);
INSERT INTO "journal" VALUES(2,2,2,'{"type":"cut","at":26}',0,1);
INSERT INTO "journal" VALUES(2,3,0,'{"type":"capture","card":"QH","cards":["QD"]}',0,2);
INSERT INTO "journal" VALUES(2,4,1,'{"type":"capture","card":"9C","cards":["9D"]}',0,4);
INSERT INTO "journal" VALUES(2,5,2,'{"type":"capture","card":"KC","cards":["KD"]}',0,8);
INSERT INTO "journal" VALUES(2,6,3,'{"type":"trail","card":"3H"}',0,1);
INSERT INTO "journal" VALUES(2,7,0,'{"type":"trail","card":"6S"}',0,2);
INSERT INTO "journal" VALUES(2,8,1,'{"type":"trail","card":"4C"}',0,4);
INSERT INTO "journal" VALUES(2,9,2,'{"type":"capture","card":"TC","cards":["6S","4C"]}',0,8);
INSERT INTO "journal" VALUES(2,10,3,'{"type":"trail","card":"4S"}',0,1);
INSERT INTO "journal" VALUES(2,11,0,'{"type":"trail","card":"2H"}',0,2);
INSERT INTO "journal" VALUES(2,12,1,'{"type":"trail","card":"QS"}',0,4);
INSERT INTO "journal" VALUES(2,13,2,'{"type":"capture","card":"6H","cards":["4S","2H"]}',0,8);
INSERT INTO "journal" VALUES(2,14,3,'{"type":"trail","card":"5D"}',0,1);
INSERT INTO "journal" VALUES(2,15,0,'{"type":"capture","card":"8C","cards":["3H","5D"]}',0,2);
INSERT INTO "journal" VALUES(2,16,1,'{"type":"trail","card":"TS"}',0,4);
INSERT INTO "journal" VALUES(2,17,2,'{"type":"trail","card":"5C"}',0,8);
INSERT INTO "journal" VALUES(2,18,3,'{"type":"trail","card":"8S"}',0,1);
INSERT INTO "journal" VALUES(2,19,0,'{"type":"capture","card":"JC","cards":["JD"]}',0,2);
INSERT INTO "journal" VALUES(2,20,1,'{"type":"trail","card":"7C"}',0,4);
INSERT INTO "journal" VALUES(2,21,2,'{"type":"capture","card":"QC","cards":["QS"]}',0,8);
INSERT INTO "journal" VALUES(2,22,3,'{"type":"capture","card":"7D","cards":["7C"]}',0,1);
INSERT INTO "journal" VALUES(2,23,0,'{"type":"capture","card":"5S","cards":["5C"]}',0,2);
INSERT INTO "journal" VALUES(2,24,1,'{"type":"trail","card":"6C"}',0,4);
INSERT INTO "journal" VALUES(2,25,2,'{"type":"trail","card":"AD"}',0,8);
INSERT INTO "journal" VALUES(2,26,3,'{"type":"capture","card":"9H","cards":["8S","AD"]}',0,1);
INSERT INTO "journal" VALUES(2,27,0,'{"type":"trail","card":"2D"}',0,2);
INSERT INTO "journal" VALUES(2,28,1,'{"type":"trail","card":"4H"}',0,4);
INSERT INTO "journal" VALUES(2,29,2,'{"type":"trail","card":"7H"}',0,8);
INSERT INTO "journal" VALUES(2,30,3,'{"type":"capture","card":"2S","cards":["2D"]}',0,1);
INSERT INTO "journal" VALUES(2,31,0,'{"type":"trail","card":"AH"}',0,2);
INSERT INTO "journal" VALUES(2,32,1,'{"type":"capture","card":"AC","cards":["AH"]}',0,4);
INSERT INTO "journal" VALUES(2,33,2,'{"type":"trail","card":"KS"}',0,8);
INSERT INTO "journal" VALUES(2,34,3,'{"type":"trail","card":"3S"}',0,1);
INSERT INTO "journal" VALUES(2,35,0,'{"type":"capture","card":"TD","cards":["TS","6C","4H","7H","3S"]}',0,2);
INSERT INTO "journal" VALUES(2,36,1,'{"type":"trail","card":"AS"}',0,4);
INSERT INTO "journal" VALUES(2,37,2,'{"type":"capture","card":"KH","cards":["KS"]}',0,8);
INSERT INTO "journal" VALUES(2,38,3,'{"type":"trail","card":"8D"}',0,1);
INSERT INTO "journal" VALUES(2,39,0,'{"type":"trail","card":"JS"}',0,2);
INSERT INTO "journal" VALUES(2,40,1,'{"type":"capture","card":"JH","cards":["JS"]}',0,4);
INSERT INTO "journal" VALUES(2,41,2,'{"type":"capture","card":"9S","cards":["AS","8D"]}',0,8);
INSERT INTO "journal" VALUES(2,42,3,'{"type":"trail","card":"7S"}',0,1);
INSERT INTO "journal" VALUES(2,43,0,'{"type":"trail","card":"4D"}',0,2);
INSERT INTO "journal" VALUES(2,44,1,'{"type":"trail","card":"6D"}',0,4);
INSERT INTO "journal" VALUES(2,45,2,'{"type":"trail","card":"2C"}',0,8);
INSERT INTO "journal" VALUES(2,46,3,'{"type":"capture","card":"TH","cards":["4D","6D"]}',0,1);
INSERT INTO "journal" VALUES(2,47,0,'{"type":"trail","card":"5H"}',0,2);
INSERT INTO "journal" VALUES(2,48,1,'{"type":"trail","card":"8H"}',0,4);
INSERT INTO "journal" VALUES(2,49,2,'{"type":"trail","card":"3D"}',0,8);
INSERT INTO "journal" VALUES(2,50,3,'{"type":"capture","card":"3C","cards":["3D"]}',0,8);
INSERT INTO "journal" VALUES(2,53,2,'{"type":"cut","at":39}',0,2);
INSERT INTO "journal" VALUES(2,54,1,'{"type":"capture","card":"QC","cards":["QD"]}',0,4);
INSERT INTO "journal" VALUES(2,55,2,'{"type":"trail","card":"AD"}',0,1);
INSERT INTO "journal" VALUES(2,56,0,'{"type":"capture","card":"AC","cards":["AD"]}',0,2);
INSERT INTO "journal" VALUES(2,57,1,'{"type":"trail","card":"2S"}',0,4);
INSERT INTO "journal" VALUES(2,58,2,'{"type":"trail","card":"4C"}',0,1);
INSERT INTO "journal" VALUES(2,59,0,'{"type":"capture","card":"4S","cards":["4C"]}',0,2);
INSERT INTO "journal" VALUES(2,60,1,'{"type":"trail","card":"8D"}',0,4);
INSERT INTO "journal" VALUES(2,61,2,'{"type":"capture","card":"TC","cards":["2S","8D"]}',0,1);
INSERT INTO "journal" VALUES(2,62,0,'{"type":"capture","card":"JH","cards":["JD"]}',0,2);
INSERT INTO "journal" VALUES(2,63,1,'{"type":"trail","card":"6S"}',0,4);
INSERT INTO "journal" VALUES(2,64,2,'{"type":"trail","card":"5S"}',0,1);
INSERT INTO "journal" VALUES(2,65,0,'{"type":"trail","card":"7H"}',0,2);
INSERT INTO "journal" VALUES(2,66,1,'{"type":"capture","card":"6H","cards":["6S"]}',0,4);
INSERT INTO "journal" VALUES(2,67,2,'{"type":"capture","card":"5H","cards":["5S"]}',0,1);
INSERT INTO "journal" VALUES(2,68,0,'{"type":"capture","card":"7D","cards":["7H"]}',0,2);
INSERT INTO "journal" VALUES(2,69,1,'{"type":"trail","card":"TS"}',0,4);
INSERT INTO "journal" VALUES(2,70,2,'{"type":"capture","card":"TD","cards":["TS"]}',0,1);
INSERT INTO "journal" VALUES(2,71,0,'{"type":"trail","card":"QS"}',0,2);
INSERT INTO "journal" VALUES(2,72,1,'{"type":"trail","card":"3H"}',0,4);
INSERT INTO "journal" VALUES(2,73,2,'{"type":"capture","card":"KH","cards":["KD"]}',0,1);
INSERT INTO "journal" VALUES(2,74,0,'{"type":"trail","card":"JC"}',0,2);
INSERT INTO "journal" VALUES(2,75,1,'{"type":"trail","card":"4D"}',0,4);
INSERT INTO "journal" VALUES(2,76,2,'{"type":"trail","card":"8C"}',0,1);
INSERT INTO "journal" VALUES(2,77,0,'{"type":"capture","card":"8S","cards":["8C"]}',0,2);
INSERT INTO "journal" VALUES(2,78,1,'{"type":"capture","card":"7C","cards":["3H","4D"]}',0,4);
INSERT INTO "journal" VALUES(2,79,2,'{"type":"trail","card":"AS"}',0,1);
INSERT INTO "journal" VALUES(2,80,0,'{"type":"capture","card":"9C","cards":["9D"]}',0,2);
INSERT INTO "journal" VALUES(2,81,1,'{"type":"trail","card":"3C"}',0,4);
INSERT INTO "journal" VALUES(2,82,2,'{"type":"capture","card":"3D","cards":["3C"]}',0,1);
INSERT INTO "journal" VALUES(2,83,0,'{"type":"trail","card":"5D"}',0,2);
INSERT INTO "journal" VALUES(2,84,1,'{"type":"trail","card":"8H"}',0,4);
INSERT INTO "journal" VALUES(2,85,2,'{"type":"capture","card":"6C","cards":["AS","5D"]}',0,1);
INSERT INTO "journal" VALUES(2,86,0,'{"type":"trail","card":"2H"}',0,2);
INSERT INTO "journal" VALUES(2,87,1,'{"type":"trail","card":"4H"}',0,4);
INSERT INTO "journal" VALUES(2,88,2,'{"type":"trail","card":"7S"}',0,1);
INSERT INTO "journal" VALUES(2,89,0,'{"type":"capture","card":"9S","cards":["2H","7S"]}',0,2);
INSERT INTO "journal" VALUES(2,90,1,'{"type":"trail","card":"6D"}',0,4);
INSERT INTO "journal" VALUES(2,91,2,'{"type":"capture","card":"QH","cards":["QS"]}',0,1);
INSERT INTO "journal" VALUES(2,92,0,'{"type":"trail","card":"2D"}',0,2);
INSERT INTO "journal" VALUES(2,93,1,'{"type":"capture","card":"TH","cards":["8H","2D"]}',0,4);
INSERT INTO "journal" VALUES(2,94,2,'{"type":"capture","card":"JS","cards":["JC"]}',0,1);
INSERT INTO "journal" VALUES(2,95,0,'{"type":"trail","card":"9H"}',0,2);
INSERT INTO "journal" VALUES(2,96,1,'{"type":"trail","card":"3S"}',0,4);
INSERT INTO "journal" VALUES(2,97,2,'{"type":"trail","card":"2C"}',0,1);
INSERT INTO "journal" VALUES(2,98,0,'{"type":"trail","card":"KS"}',0,2);
INSERT INTO "journal" VALUES(2,99,1,'{"type":"trail","card":"AH"}',0,4);
INSERT INTO "journal" VALUES(2,100,2,'{"type":"capture","card":"5C","cards":["4H","3S","2C","AH"]}',0,1);
INSERT INTO "journal" VALUES(2,101,0,'{"type":"capture","card":"KC","cards":["KS"]}',0,1);
INSERT INTO "journal" VALUES(2,108,0,'{"type":"cut","at":34}',0,4);
INSERT INTO "journal" VALUES(2,109,2,'{"type":"trail","card":"AH"}',0,8);
INSERT INTO "journal" VALUES(2,110,3,'{"type":"capture","card":"KC","cards":["KD"]}',0,1);
INSERT INTO "journal" VALUES(2,111,0,'{"type":"capture","card":"AC","cards":["AH"]}',0,2);
INSERT INTO "journal" VALUES(2,112,1,'{"type":"trail","card":"2D"}',0,4);
INSERT INTO "journal" VALUES(2,113,2,'{"type":"trail","card":"6S"}',0,8);
INSERT INTO "journal" VALUES(2,114,3,'{"type":"trail","card":"KH"}',0,1);
INSERT INTO "journal" VALUES(2,115,0,'{"type":"capture","card":"2H","cards":["2D"]}',0,2);
INSERT INTO "journal" VALUES(2,116,1,'{"type":"trail","card":"TH"}',0,4);
INSERT INTO "journal" VALUES(2,117,2,'{"type":"capture","card":"TC","cards":["TH"]}',0,8);
INSERT INTO "journal" VALUES(2,118,3,'{"type":"trail","card":"3C"}',0,1);
INSERT INTO "journal" VALUES(2,119,0,'{"type":"trail","card":"4S"}',0,2);
INSERT INTO "journal" VALUES(2,120,1,'{"type":"trail","card":"AD"}',0,4);
INSERT INTO "journal" VALUES(2,121,2,'{"type":"capture","card":"3S","cards":["3C"]}',0,8);
INSERT INTO "journal" VALUES(2,122,3,'{"type":"capture","card":"5D","cards":["4S","AD"]}',0,1);
INSERT INTO "journal" VALUES(2,123,0,'{"type":"trail","card":"4C"}',0,2);
INSERT INTO "journal" VALUES(2,124,1,'{"type":"trail","card":"5S"}',0,4);
INSERT INTO "journal" VALUES(2,125,2,'{"type":"capture","card":"5H","cards":["5S"]}',0,8);
INSERT INTO "journal" VALUES(2,126,3,'{"type":"capture","card":"TS","cards":["6S","4C"]}',0,1);
INSERT INTO "journal" VALUES(2,127,0,'{"type":"capture","card":"JC","cards":["JD"]}',0,2);
INSERT INTO "journal" VALUES(2,128,1,'{"type":"capture","card":"9H","cards":["9D"]}',0,4);
INSERT INTO "journal" VALUES(2,129,2,'{"type":"trail","card":"JS"}',0,8);
INSERT INTO "journal" VALUES(2,130,3,'{"type":"capture","card":"KS","cards":["KH"]}',0,1);
INSERT INTO "journal" VALUES(2,131,0,'{"type":"trail","card":"5C"}',0,2);
INSERT INTO "journal" VALUES(2,132,1,'{"type":"trail","card":"8C"}',0,4);
INSERT INTO "journal" VALUES(2,133,2,'{"type":"capture","card":"8H","cards":["8C"]}',0,8);
INSERT INTO "journal" VALUES(2,134,3,'{"type":"trail","card":"AS"}',0,1);
INSERT INTO "journal" VALUES(2,135,0,'{"type":"trail","card":"7H"}',0,2);
INSERT INTO "journal" VALUES(2,136,1,'{"type":"capture","card":"6H","cards":["5C","AS"]}',0,4);
INSERT INTO "journal" VALUES(2,137,2,'{"type":"trail","card":"3H"}',0,8);
INSERT INTO "journal" VALUES(2,138,3,'{"type":"trail","card":"9S"}',0,1);
INSERT INTO "journal" VALUES(2,139,0,'{"type":"trail","card":"8D"}',0,2);
INSERT INTO "journal" VALUES(2,140,1,'{"type":"trail","card":"4H"}',0,4);
INSERT INTO "journal" VALUES(2,141,2,'{"type":"capture","card":"3D","cards":["3H"]}',0,8);
INSERT INTO "journal" VALUES(2,142,3,'{"type":"capture","card":"7S","cards":["7H"]}',0,1);
INSERT INTO "journal" VALUES(2,143,0,'{"type":"capture","card":"9C","cards":["9S"]}',0,2);
INSERT INTO "journal" VALUES(2,144,1,'{"type":"capture","card":"QC","cards":["QD"]}',0,4);
INSERT INTO "journal" VALUES(2,145,2,'{"type":"capture","card":"4D","cards":["4H"]}',0,8);
INSERT INTO "journal" VALUES(2,146,3,'{"type":"capture","card":"8S","cards":["8D"]}',0,1);
INSERT INTO "journal" VALUES(2,147,0,'{"type":"capture","card":"JH","cards":["JS"]}',0,2);
INSERT INTO "journal" VALUES(2,148,1,'{"type":"trail","card":"TD"}',0,4);
INSERT INTO "journal" VALUES(2,149,2,'{"type":"trail","card":"2C"}',0,8);
INSERT INTO "journal" VALUES(2,150,3,'{"type":"capture","card":"2S","cards":["2C"]}',0,1);
INSERT INTO "journal" VALUES(2,151,0,'{"type":"trail","card":"7D"}',0,2);
INSERT INTO "journal" VALUES(2,152,1,'{"type":"capture","card":"7C","cards":["7D"]}',0,4);
INSERT INTO "journal" VALUES(2,153,2,'{"type":"trail","card":"QH"}',0,8);
INSERT INTO "journal" VALUES(2,154,3,'{"type":"trail","card":"6C"}',0,1);
INSERT INTO "journal" VALUES(2,155,0,'{"type":"capture","card":"QS","cards":["QH"]}',0,2);
INSERT INTO "journal" VALUES(2,156,1,'{"type":"capture","card":"6D","cards":["6C"]}',0,0);
INSERT INTO "journal" VALUES(3,2,0,'{"type":"cut","at":25}',0,1);
INSERT INTO "journal" VALUES(3,3,0,'{"type":"trail","card":"5S"}',0,2);
INSERT INTO "journal" VALUES(3,4,1,'{"type":"capture","card":"KH","cards":["KD"]}',0,1);
INSERT INTO "journal" VALUES(3,5,0,'{"type":"capture","card":"5H","cards":["5S"]}',0,2);
INSERT INTO "journal" VALUES(3,6,1,'{"type":"capture","card":"9C","cards":["9D"]}',0,1);
INSERT INTO "journal" VALUES(3,7,0,'{"type":"trail","card":"6C"}',0,2);
INSERT INTO "journal" VALUES(3,8,1,'{"type":"trail","card":"4H"}',0,1);
INSERT INTO "journal" VALUES(3,9,0,'{"type":"trail","card":"2C"}',0,2);
INSERT INTO "journal" VALUES(3,10,1,'{"type":"trail","card":"5C"}',0,1);
INSERT INTO "journal" VALUES(3,11,0,'{"type":"capture","card":"7S","cards":["2C","5C"]}',0,2);
INSERT INTO "journal" VALUES(3,12,1,'{"type":"capture","card":"6S","cards":["6C"]}',0,1);
INSERT INTO "journal" VALUES(3,13,0,'{"type":"capture","card":"JS","cards":["JD"]}',0,2);
INSERT INTO "journal" VALUES(3,14,1,'{"type":"trail","card":"AH"}',0,1);
INSERT INTO "journal" VALUES(3,15,0,'{"type":"trail","card":"3C"}',0,2);
INSERT INTO "journal" VALUES(3,16,1,'{"type":"capture","card":"3D","cards":["3C"]}',0,1);
INSERT INTO "journal" VALUES(3,17,0,'{"type":"trail","card":"KC"}',0,2);
INSERT INTO "journal" VALUES(3,18,1,'{"type":"trail","card":"9H"}',0,1);
INSERT INTO "journal" VALUES(3,19,0,'{"type":"capture","card":"AD","cards":["AH"]}',0,2);
INSERT INTO "journal" VALUES(3,20,1,'{"type":"capture","card":"4D","cards":["4H"]}',0,1);
INSERT INTO "journal" VALUES(3,21,0,'{"type":"trail","card":"JC"}',0,2);
INSERT INTO "journal" VALUES(3,22,1,'{"type":"trail","card":"TC"}',0,1);
INSERT INTO "journal" VALUES(3,23,0,'{"type":"trail","card":"4S"}',0,2);
INSERT INTO "journal" VALUES(3,24,1,'{"type":"trail","card":"5D"}',0,1);
INSERT INTO "journal" VALUES(3,25,0,'{"type":"trail","card":"3S"}',0,2);
INSERT INTO "journal" VALUES(3,26,1,'{"type":"trail","card":"6D"}',0,1);
INSERT INTO "journal" VALUES(3,27,0,'{"type":"capture","card":"8D","cards":["5D","3S"]}',0,2);
INSERT INTO "journal" VALUES(3,28,1,'{"type":"capture","card":"TS","cards":["TC"]}',0,1);
INSERT INTO "journal" VALUES(3,29,0,'{"type":"capture","card":"QC","cards":["QD"]}',0,2);
INSERT INTO "journal" VALUES(3,30,1,'{"type":"capture","card":"JH","cards":["JC"]}',0,1);
INSERT INTO "journal" VALUES(3,31,0,'{"type":"capture","card":"4C","cards":["4S"]}',0,2);
INSERT INTO "journal" VALUES(3,32,1,'{"type":"trail","card":"AS"}',0,1);
INSERT INTO "journal" VALUES(3,33,0,'{"type":"trail","card":"8H"}',0,2);
INSERT INTO "journal" VALUES(3,34,1,'{"type":"capture","card":"7D","cards":["6D","AS"]}',0,1);
INSERT INTO "journal" VALUES(3,35,0,'{"type":"capture","card":"KS","cards":["KC"]}',0,2);
INSERT INTO "journal" VALUES(3,36,1,'{"type":"trail","card":"QS"}',0,1);
INSERT INTO "journal" VALUES(3,37,0,'{"type":"capture","card":"8C","cards":["8H"]}',0,2);
INSERT INTO "journal" VALUES(3,38,1,'{"type":"trail","card":"2H"}',0,1);
INSERT INTO "journal" VALUES(3,39,0,'{"type":"trail","card":"TH"}',0,2);
INSERT INTO "journal" VALUES(3,40,1,'{"type":"trail","card":"AC"}',0,1);
INSERT INTO "journal" VALUES(3,41,0,'{"type":"trail","card":"6H"}',0,2);
INSERT INTO "journal" VALUES(3,42,1,'{"type":"capture","card":"3H","cards":["2H","AC"]}',0,1);
INSERT INTO "journal" VALUES(3,43,0,'{"type":"capture","card":"TD","cards":["TH"]}',0,2);
INSERT INTO "journal" VALUES(3,44,1,'{"type":"capture","card":"QH","cards":["QS"]}',0,1);
INSERT INTO "journal" VALUES(3,45,0,'{"type":"trail","card":"2D"}',0,2);
INSERT INTO "journal" VALUES(3,46,1,'{"type":"capture","card":"8S","cards":["6H","2D"]}',0,1);
INSERT INTO "journal" VALUES(3,47,0,'{"type":"trail","card":"7C"}',0,2);
INSERT INTO "journal" VALUES(3,48,1,'{"type":"capture","card":"9S","cards":["9H"]}',0,1);
INSERT INTO "journal" VALUES(3,49,0,'{"type":"capture","card":"7H","cards":["7C"]}',0,2);
INSERT INTO "journal" VALUES(3,50,1,'{"type":"trail","card":"2S"}',0,2);
INSERT INTO "journal" VALUES(3,51,1,'{"type":"cut","at":43}',0,2);
INSERT INTO "journal" VALUES(3,52,1,'{"type":"capture","card":"KS","cards":["KD"]}',0,1);
INSERT INTO "journal" VALUES(3,53,0,'{"type":"capture","card":"9H","cards":["9D"]}',0,2);
INSERT INTO "journal" VALUES(3,54,1,'{"type":"trail","card":"3S"}',0,1);
INSERT INTO "journal" VALUES(3,55,0,'{"type":"trail","card":"KC"}',0,2);
INSERT INTO "journal" VALUES(3,56,1,'{"type":"capture","card":"3C","cards":["3S"]}',0,1);
INSERT INTO "journal" VALUES(3,57,0,'{"type":"trail","card":"5C"}',0,2);
INSERT INTO "journal" VALUES(3,58,1,'{"type":"trail","card":"AH"}',0,1);
INSERT INTO "journal" VALUES(3,59,0,'{"type":"trail","card":"9S"}',0,2);
INSERT INTO "journal" VALUES(3,60,1,'{"type":"capture","card":"6H","cards":["5C","AH"]}',0,1);
INSERT INTO "journal" VALUES(3,61,0,'{"type":"capture","card":"QS","cards":["QD"]}',0,2);
INSERT INTO "journal" VALUES(3,62,1,'{"type":"trail","card":"2H"}',0,1);
INSERT INTO "journal" VALUES(3,63,0,'{"type":"trail","card":"7C"}',0,2);
INSERT INTO "journal" VALUES(3,64,1,'{"type":"trail","card":"8D"}',0,1);
INSERT INTO "journal" VALUES(3,65,0,'{"type":"capture","card":"TH","cards":["2H","8D"]}',0,2);
INSERT INTO "journal" VALUES(3,66,1,'{"type":"trail","card":"6S"}',0,1);
INSERT INTO "journal" VALUES(3,67,0,'{"type":"capture","card":"6C","cards":["6S"]}',0,2);
INSERT INTO "journal" VALUES(3,68,1,'{"type":"capture","card":"7S","cards":["7C"]}',0,1);
INSERT INTO "journal" VALUES(3,69,0,'{"type":"trail","card":"AD"}',0,2);
INSERT INTO "journal" VALUES(3,70,1,'{"type":"trail","card":"5D"}',0,1);
INSERT INTO "journal" VALUES(3,71,0,'{"type":"capture","card":"AS","cards":["AD"]}',0,2);
INSERT INTO "journal" VALUES(3,72,1,'{"type":"capture","card":"5S","cards":["5D"]}',0,1);
INSERT INTO "journal" VALUES(3,73,0,'{"type":"trail","card":"3D"}',0,2);
INSERT INTO "journal" VALUES(3,74,1,'{"type":"trail","card":"4D"}',0,1);
INSERT INTO "journal" VALUES(3,75,0,'{"type":"trail","card":"8H"}',0,2);
INSERT INTO "journal" VALUES(3,76,1,'{"type":"capture","card":"7H","cards":["3D","4D"]}',0,1);
INSERT INTO "journal" VALUES(3,77,0,'{"type":"capture","card":"8S","cards":["8H"]}',0,2);
INSERT INTO "journal" VALUES(3,78,1,'{"type":"capture","card":"JH","cards":["JD"]}',0,1);
INSERT INTO "journal" VALUES(3,79,0,'{"type":"trail","card":"4S"}',0,2);
INSERT INTO "journal" VALUES(3,80,1,'{"type":"trail","card":"QH"}',0,1);
INSERT INTO "journal" VALUES(3,81,0,'{"type":"trail","card":"2D"}',0,2);
INSERT INTO "journal" VALUES(3,82,1,'{"type":"trail","card":"5H"}',0,1);
INSERT INTO "journal" VALUES(3,83,0,'{"type":"capture","card":"6D","cards":["4S","2D"]}',0,2);
INSERT INTO "journal" VALUES(3,84,1,'{"type":"capture","card":"QC","cards":["QH"]}',0,1);
INSERT INTO "journal" VALUES(3,85,0,'{"type":"capture","card":"9C","cards":["9S"]}',0,2);
INSERT INTO "journal" VALUES(3,86,1,'{"type":"trail","card":"TD"}',0,1);
INSERT INTO "journal" VALUES(3,87,0,'{"type":"trail","card":"2C"}',0,2);
INSERT INTO "journal" VALUES(3,88,1,'{"type":"capture","card":"TC","cards":["TD"]}',0,1);
INSERT INTO "journal" VALUES(3,89,0,'{"type":"capture","card":"7D","cards":["5H","2C"]}',0,2);
INSERT INTO "journal" VALUES(3,90,1,'{"type":"trail","card":"TS"}',0,1);
INSERT INTO "journal" VALUES(3,91,0,'{"type":"trail","card":"4C"}',0,2);
INSERT INTO "journal" VALUES(3,92,1,'{"type":"capture","card":"4H","cards":["4C"]}',0,1);
INSERT INTO "journal" VALUES(3,93,0,'{"type":"trail","card":"AC"}',0,2);
INSERT INTO "journal" VALUES(3,94,1,'{"type":"capture","card":"KH","cards":["KC"]}',0,1);
INSERT INTO "journal" VALUES(3,95,0,'{"type":"trail","card":"3H"}',0,2);
INSERT INTO "journal" VALUES(3,96,1,'{"type":"trail","card":"8C"}',0,1);
INSERT INTO "journal" VALUES(3,97,0,'{"type":"trail","card":"2S"}',0,2);
INSERT INTO "journal" VALUES(3,98,1,'{"type":"trail","card":"JS"}',0,1);
INSERT INTO "journal" VALUES(3,99,0,'{"type":"capture","card":"JC","cards":["JS"]}',0,0);
INSERT INTO "journal" VALUES(4,2,0,'{"type":"cut","at":25}',0,1);
INSERT INTO "journal" VALUES(4,3,0,'{"type":"capture","card":"QH","cards":["QD"]}',0,2);
INSERT INTO "journal" VALUES(4,4,1,'{"type":"trail","card":"TD"}',0,1);
INSERT INTO "journal" VALUES(4,5,0,'{"type":"take_back","moves":2}',0,1);
INSERT INTO "journal" VALUES(4,6,0,'{"type":"capture","card":"QH","cards":["QD"]}',0,2);
INSERT INTO "journal" VALUES(4,7,1,'{"type":"trail","card":"5D"}',0,1);
INSERT INTO "journal" VALUES(4,8,0,'{"type":"trail","card":"4H"}',0,2);
INSERT INTO "journal" VALUES(4,9,1,'{"type":"trail","card":"TD"}',0,1);
INSERT INTO "journal" VALUES(4,10,0,'{"type":"trail","card":"6H"}',0,2);
INSERT INTO "journal" VALUES(4,11,1,'{"type":"capture","card":"6D","cards":["6H"]}',0,1);
INSERT INTO "journal" VALUES(4,12,0,'{"type":"trail","card":"6C"}',0,2);
INSERT INTO "journal" VALUES(4,13,1,'{"type":"trail","card":"2D"}',0,1);
INSERT INTO "journal" VALUES(4,14,0,'{"type":"capture","card":"2S","cards":["2D"]}',0,2);
INSERT INTO "journal" VALUES(4,15,1,'{"type":"capture","card":"KC","cards":["KD"]}',0,1);
INSERT INTO "journal" VALUES(4,16,0,'{"type":"capture","card":"9S","cards":["9D"]}',0,2);
INSERT INTO "journal" VALUES(4,17,1,'{"type":"capture","card":"9C","cards":["5D","4H"]}',0,1);
INSERT INTO "journal" VALUES(4,18,0,'{"type":"trail","card":"2H"}',0,2);
INSERT INTO "journal" VALUES(4,19,1,'{"type":"capture","card":"TH","cards":["TD"]}',0,1);
INSERT INTO "journal" VALUES(4,20,0,'{"type":"trail","card":"AD"}',0,2);
INSERT INTO "journal" VALUES(4,21,1,'{"type":"capture","card":"AH","cards":["AD"]}',0,1);
INSERT INTO "journal" VALUES(4,22,0,'{"type":"trail","card":"3H"}',0,2);
INSERT INTO "journal" VALUES(4,23,1,'{"type":"capture","card":"6S","cards":["6C"]}',0,1);
INSERT INTO "journal" VALUES(4,24,0,'{"type":"trail","card":"9H"}',0,2);
INSERT INTO "journal" VALUES(4,25,1,'{"type":"capture","card":"3C","cards":["3H"]}',0,1);
INSERT INTO "journal" VALUES(4,26,0,'{"type":"trail","card":"TS"}',0,2);
INSERT INTO "journal" VALUES(4,27,1,'{"type":"trail","card":"7C"}',0,1);
INSERT INTO "journal" VALUES(4,28,0,'{"type":"trail","card":"AS"}',0,2);
INSERT INTO "journal" VALUES(4,29,1,'{"type":"trail","card":"QS"}',0,1);
INSERT INTO "journal" VALUES(4,30,0,'{"type":"capture","card":"7D","cards":["7C"]}',0,2);
INSERT INTO "journal" VALUES(4,31,1,'{"type":"capture","card":"3D","cards":["2H","AS"]}',0,1);
INSERT INTO "journal" VALUES(4,32,0,'{"type":"trail","card":"KH"}',0,2);
INSERT INTO "journal" VALUES(4,33,1,'{"type":"trail","card":"AC"}',0,1);
INSERT INTO "journal" VALUES(4,34,0,'{"type":"trail","card":"5H"}',0,2);
INSERT INTO "journal" VALUES(4,35,1,'{"type":"trail","card":"4C"}',0,1);
INSERT INTO "journal" VALUES(4,36,0,'{"type":"capture","card":"4S","cards":["4C"]}',0,2);
INSERT INTO "journal" VALUES(4,37,1,'{"type":"trail","card":"8H"}',0,1);
INSERT INTO "journal" VALUES(4,38,0,'{"type":"capture","card":"JH","cards":["JD"]}',0,2);
INSERT INTO "journal" VALUES(4,39,1,'{"type":"capture","card":"5S","cards":["5H"]}',0,1);
INSERT INTO "journal" VALUES(4,40,0,'{"type":"capture","card":"TC","cards":["TS"]}',0,2);
INSERT INTO "journal" VALUES(4,41,1,'{"type":"capture","card":"KS","cards":["KH"]}',0,1);
INSERT INTO "journal" VALUES(4,42,0,'{"type":"trail","card":"5C"}',0,2);
INSERT INTO "journal" VALUES(4,43,1,'{"type":"trail","card":"4D"}',0,1);
INSERT INTO "journal" VALUES(4,44,0,'{"type":"trail","card":"JS"}',0,2);
INSERT INTO "journal" VALUES(4,45,1,'{"type":"trail","card":"2C"}',0,1);
INSERT INTO "journal" VALUES(4,46,0,'{"type":"capture","card":"8S","cards":["AC","8H","5C","2C"]}',0,2);
INSERT INTO "journal" VALUES(4,47,1,'{"type":"capture","card":"QC","cards":["QS"]}',0,1);
INSERT INTO "journal" VALUES(4,48,0,'{"type":"capture","card":"JC","cards":["JS"]}',0,2);
INSERT INTO "journal" VALUES(4,49,1,'{"type":"trail","card":"8C"}',0,1);
INSERT INTO "journal" VALUES(4,50,0,'{"type":"trail","card":"7H"}',0,2);
INSERT INTO "journal" VALUES(4,51,1,'{"type":"capture","card":"8D","cards":["8C"]}',0,1);
INSERT INTO "journal" VALUES(4,52,0,'{"type":"trail","card":"3S"}',0,2);
INSERT INTO "journal" VALUES(4,53,1,'{"type":"capture","card":"7S","cards":["4D","7H","3S"]}',0,2);
INSERT INTO "journal" VALUES(4,56,2,'{"type":"cut","at":9}',0,2);
INSERT INTO "journal" VALUES(4,57,1,'{"type":"capture","card":"9H","cards":["9D"]}',0,4);
INSERT INTO "journal" VALUES(4,58,2,'{"type":"trail","card":"TH"}',0,1);
INSERT INTO "journal" VALUES(4,59,0,'{"type":"capture","card":"QS","cards":["QD"]}',0,2);
INSERT INTO "journal" VALUES(4,60,1,'{"type":"trail","card":"7C"}',0,4);
INSERT INTO "journal" VALUES(4,61,2,'{"type":"trail","card":"3C"}',0,1);
INSERT INTO "journal" VALUES(4,62,0,'{"type":"capture","card":"3D","cards":["3C"]}',0,2);
INSERT INTO "journal" VALUES(4,63,1,'{"type":"capture","card":"7D","cards":["7C"]}',0,4);
INSERT INTO "journal" VALUES(4,64,2,'{"type":"trail","card":"3S"}',0,1);
INSERT INTO "journal" VALUES(4,65,0,'{"type":"capture","card":"KC","cards":["KD"]}',0,2);
INSERT INTO "journal" VALUES(4,66,1,'{"type":"trail","card":"4D"}',0,4);
INSERT INTO "journal" VALUES(4,67,2,'{"type":"trail","card":"2S"}',0,1);
INSERT INTO "journal" VALUES(4,68,0,'{"type":"capture","card":"5H","cards":["3S","2S"]}',0,2);
INSERT INTO "journal" VALUES(4,69,1,'{"type":"capture","card":"4C","cards":["4D"]}',0,4);
INSERT INTO "journal" VALUES(4,70,2,'{"type":"trail","card":"4H"}',0,1);
INSERT INTO "journal" VALUES(4,71,0,'{"type":"trail","card":"KS"}',0,2);
INSERT INTO "journal" VALUES(4,72,1,'{"type":"capture","card":"JC","cards":["JD"]}',0,4);
INSERT INTO "journal" VALUES(4,73,2,'{"type":"trail","card":"QH"}',0,1);
INSERT INTO "journal" VALUES(4,74,0,'{"type":"capture","card":"QC","cards":["QH"]}',0,2);
INSERT INTO "journal" VALUES(4,75,1,'{"type":"capture","card":"KH","cards":["KS"]}',0,4);
INSERT INTO "journal" VALUES(4,76,2,'{"type":"trail","card":"8C"}',0,1);
INSERT INTO "journal" VALUES(4,77,0,'{"type":"capture","card":"8S","cards":["8C"]}',0,2);
INSERT INTO "journal" VALUES(4,78,1,'{"type":"trail","card":"5D"}',0,4);
INSERT INTO "journal" VALUES(4,79,2,'{"type":"trail","card":"6C"}',0,1);
INSERT INTO "journal" VALUES(4,80,0,'{"type":"trail","card":"AD"}',0,2);
INSERT INTO "journal" VALUES(4,81,1,'{"type":"capture","card":"7H","cards":["6C","AD"]}',0,4);
INSERT INTO "journal" VALUES(4,82,2,'{"type":"capture","card":"5S","cards":["5D"]}',0,1);
INSERT INTO "journal" VALUES(4,83,0,'{"type":"capture","card":"TC","cards":["TH"]}',0,2);
INSERT INTO "journal" VALUES(4,84,1,'{"type":"trail","card":"9S"}',0,4);
INSERT INTO "journal" VALUES(4,85,2,'{"type":"trail","card":"5C"}',0,1);
INSERT INTO "journal" VALUES(4,86,0,'{"type":"trail","card":"AH"}',0,2);
INSERT INTO "journal" VALUES(4,87,1,'{"type":"capture","card":"6H","cards":["5C","AH"]}',0,4);
INSERT INTO "journal" VALUES(4,88,2,'{"type":"trail","card":"8H"}',0,1);
INSERT INTO "journal" VALUES(4,89,0,'{"type":"trail","card":"6D"}',0,2);
INSERT INTO "journal" VALUES(4,90,1,'{"type":"trail","card":"JH"}',0,4);
INSERT INTO "journal" VALUES(4,91,2,'{"type":"capture","card":"TD","cards":["4H","6D"]}',0,1);
INSERT INTO "journal" VALUES(4,92,0,'{"type":"capture","card":"JS","cards":["JH"]}',0,2);
INSERT INTO "journal" VALUES(4,93,1,'{"type":"capture","card":"9C","cards":["9S"]}',0,4);
INSERT INTO "journal" VALUES(4,94,2,'{"type":"capture","card":"8D","cards":["8H"]}',0,1);
INSERT INTO "journal" VALUES(4,95,0,'{"type":"trail","card":"AS"}',0,2);
INSERT INTO "journal" VALUES(4,96,1,'{"type":"trail","card":"7S"}',0,4);
INSERT INTO "journal" VALUES(4,97,2,'{"type":"capture","card":"AC","cards":["AS"]}',0,1);
INSERT INTO "journal" VALUES(4,98,0,'{"type":"trail","card":"4S"}',0,2);
INSERT INTO "journal" VALUES(4,99,1,'{"type":"trail","card":"TS"}',0,4);
INSERT INTO "journal" VALUES(4,100,2,'{"type":"trail","card":"2C"}',0,1);
INSERT INTO "journal" VALUES(4,101,0,'{"type":"capture","card":"6S","cards":["4S","2C"]}',0,2);
INSERT INTO "journal" VALUES(4,102,1,'{"type":"trail","card":"2H"}',0,4);
INSERT INTO "journal" VALUES(4,103,2,'{"type":"trail","card":"3H"}',0,1);
INSERT INTO "journal" VALUES(4,104,0,'{"type":"capture","card":"2D","cards":["2H"]}',0,1);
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
INSERT INTO "match_players" VALUES('JG4BT2B1G3WGHFX6','Q26MA72AC33GPX',0,1,'elewenjewe','2026-12-30 07:22:37.507250',0,0,0,0,NULL);
INSERT INTO "match_players" VALUES('JG4BT2B1G3WGHFX6','GN03D0KSE6TQ7H',1,1,'elewenjewe','2026-12-30 07:22:37.507250',NULL,NULL,0,45,NULL);
INSERT INTO "match_players" VALUES('JG4BT2B1G3WGHFX6','NVA594S87H9K6F',1,1,'elewenjewe','2026-12-30 07:22:37.507250',45,1,0,0,NULL);
INSERT INTO "match_players" VALUES('1K0KWH3PRV58GW4M','Q26MA72AC33GPX',0,2,'elewenjewe','2026-12-30 07:22:37.787173',15,1,0,15,NULL);
INSERT INTO "match_players" VALUES('1K0KWH3PRV58GW4M','GN03D0KSE6TQ7H',1,2,'elewenjewe','2026-12-30 07:22:37.787173',6,0,0,6,NULL);
INSERT INTO "match_players" VALUES('NVMEEHCK2Q0KG144','Q26MA72AC33GPX',0,2,'elewenjewe','2026-12-30 07:22:38.430963',17,0,0,17,NULL);
INSERT INTO "match_players" VALUES('5D6T9TBP29F4MNXE','Q26MA72AC33GPX',0,2,'elewenjewe','2026-12-30 07:22:39.025991',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "match_players" VALUES('5D6T9TBP29F4MNXE','GN03D0KSE6TQ7H',3,2,'elewenjewe','2026-12-30 07:22:39.025991',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "match_players" VALUES('TBD3PAHAQMVNPXC6','Q26MA72AC33GPX',0,2,'elewenjewe','2026-12-30 07:22:39.037844',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "match_players" VALUES('TBD3PAHAQMVNPXC6','GN03D0KSE6TQ7H',3,2,'elewenjewe','2026-12-30 07:22:39.037844',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "match_players" VALUES('FB2RTAVTT67QJTQ0','Q26MA72AC33GPX',0,2,'elewenjewe','2026-12-30 07:22:39.049852',12,0,0,12,NULL);
INSERT INTO "match_players" VALUES('FB2RTAVTT67QJTQ0','GN03D0KSE6TQ7H',3,2,'elewenjewe','2026-12-30 07:22:39.049852',16,1,0,16,NULL);
INSERT INTO "match_players" VALUES('2H56KD7Z0C81FB29','Q26MA72AC33GPX',0,3,'elewenjewe','2026-12-30 07:22:39.529365',47,0,0,47,NULL);
INSERT INTO "match_players" VALUES('2H56KD7Z0C81FB29','GN03D0KSE6TQ7H',1,3,'elewenjewe','2026-12-30 07:22:39.529365',NULL,NULL,0,27,'6FGNPPCSVMAZ9M');
INSERT INTO "match_players" VALUES('2H56KD7Z0C81FB29','6FGNPPCSVMAZ9M',1,3,'elewenjewe','2026-12-30 07:22:39.529365',51,1,0,24,NULL);
INSERT INTO "match_players" VALUES('7KBY12JNX60P2362','Q26MA72AC33GPX',0,4,'elewenjewe','2026-12-30 07:22:40.256878',21,0,0,21,NULL);
INSERT INTO "match_players" VALUES('2EZ63J5HX9728CQZ','Q26MA72AC33GPX',0,4,'elewenjewe','2026-12-30 07:22:40.370523',22,1,0,22,NULL);
INSERT INTO "match_players" VALUES('2EZ63J5HX9728CQZ','NVA594S87H9K6F',1,4,'elewenjewe','2026-12-30 07:22:40.370523',18,0,0,18,NULL);
CREATE TABLE match_seats (
	match_id TEXT NOT NULL, 
	seat SMALLINT NOT NULL, 
	player_id TEXT, 
	bot TEXT, 
	CONSTRAINT pk_match_seats PRIMARY KEY (match_id, seat), 
	CONSTRAINT fk_match_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_match_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "match_seats" VALUES('JG4BT2B1G3WGHFX6',0,'Q26MA72AC33GPX',NULL);
INSERT INTO "match_seats" VALUES('JG4BT2B1G3WGHFX6',1,'NVA594S87H9K6F',NULL);
INSERT INTO "match_seats" VALUES('1K0KWH3PRV58GW4M',0,'Q26MA72AC33GPX',NULL);
INSERT INTO "match_seats" VALUES('1K0KWH3PRV58GW4M',1,'GN03D0KSE6TQ7H',NULL);
INSERT INTO "match_seats" VALUES('1K0KWH3PRV58GW4M',2,NULL,'easy');
INSERT INTO "match_seats" VALUES('1K0KWH3PRV58GW4M',3,NULL,'hard');
INSERT INTO "match_seats" VALUES('NVMEEHCK2Q0KG144',0,'Q26MA72AC33GPX',NULL);
INSERT INTO "match_seats" VALUES('NVMEEHCK2Q0KG144',1,NULL,'easy');
INSERT INTO "match_seats" VALUES('NVMEEHCK2Q0KG144',2,NULL,'hard');
INSERT INTO "match_seats" VALUES('5D6T9TBP29F4MNXE',0,'Q26MA72AC33GPX',NULL);
INSERT INTO "match_seats" VALUES('5D6T9TBP29F4MNXE',1,NULL,'easy');
INSERT INTO "match_seats" VALUES('5D6T9TBP29F4MNXE',2,NULL,'hard');
INSERT INTO "match_seats" VALUES('5D6T9TBP29F4MNXE',3,'GN03D0KSE6TQ7H',NULL);
INSERT INTO "match_seats" VALUES('TBD3PAHAQMVNPXC6',0,'Q26MA72AC33GPX',NULL);
INSERT INTO "match_seats" VALUES('TBD3PAHAQMVNPXC6',1,NULL,'easy');
INSERT INTO "match_seats" VALUES('TBD3PAHAQMVNPXC6',2,NULL,'hard');
INSERT INTO "match_seats" VALUES('TBD3PAHAQMVNPXC6',3,'GN03D0KSE6TQ7H',NULL);
INSERT INTO "match_seats" VALUES('FB2RTAVTT67QJTQ0',0,'Q26MA72AC33GPX',NULL);
INSERT INTO "match_seats" VALUES('FB2RTAVTT67QJTQ0',1,NULL,'easy');
INSERT INTO "match_seats" VALUES('FB2RTAVTT67QJTQ0',2,NULL,'hard');
INSERT INTO "match_seats" VALUES('FB2RTAVTT67QJTQ0',3,'GN03D0KSE6TQ7H',NULL);
INSERT INTO "match_seats" VALUES('2H56KD7Z0C81FB29',0,'Q26MA72AC33GPX',NULL);
INSERT INTO "match_seats" VALUES('2H56KD7Z0C81FB29',1,'6FGNPPCSVMAZ9M',NULL);
INSERT INTO "match_seats" VALUES('7KBY12JNX60P2362',0,'Q26MA72AC33GPX',NULL);
INSERT INTO "match_seats" VALUES('7KBY12JNX60P2362',1,NULL,'easy');
INSERT INTO "match_seats" VALUES('2EZ63J5HX9728CQZ',0,'Q26MA72AC33GPX',NULL);
INSERT INTO "match_seats" VALUES('2EZ63J5HX9728CQZ',1,'NVA594S87H9K6F',NULL);
INSERT INTO "match_seats" VALUES('2EZ63J5HX9728CQZ',2,NULL,'easy');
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
INSERT INTO "matches" VALUES('JG4BT2B1G3WGHFX6',1,'elewenjewe','{"rounds": 2, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'DE0CBC85A99E3A331F15539A65DFC1A3B7C467316264094A912F2834D4CCAF38','finished',1,51,'[1]',0,'2026-12-30 07:22:37.507250','2026-12-30 07:22:37.755583',NULL,NULL,0);
INSERT INTO "matches" VALUES('1K0KWH3PRV58GW4M',2,'elewenjewe','{"rounds": 3, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'8CACBE6BF272FE26223D765CE20C25162F5A8AC7B8219ADBD6F99A4B68EE226A','finished',1,51,'[0, 2]',1,'2026-12-30 07:22:37.787173','2026-12-30 07:22:38.423973',NULL,NULL,0);
INSERT INTO "matches" VALUES('NVMEEHCK2Q0KG144',2,'elewenjewe','{"rounds": 2, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'A8A21116706727F16D1189B4A0D52711DCDE13C54D5FFD799850C24E46D1A2E5','finished',52,102,'[2]',1,'2026-12-30 07:22:38.430963','2026-12-30 07:22:39.015366','1K0KWH3PRV58GW4M',0,0);
INSERT INTO "matches" VALUES('5D6T9TBP29F4MNXE',2,'elewenjewe','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'8D40AD3B8BBE0822ACE8DB40533BA0F8045CB2BC3FF1498B2EAED051841C8071','abandoned',103,104,'[]',1,'2026-12-30 07:22:39.025991','2026-12-30 07:22:39.033391','1K0KWH3PRV58GW4M',1,0);
INSERT INTO "matches" VALUES('TBD3PAHAQMVNPXC6',2,'elewenjewe','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'659AF8B94E0F2E1740E90FF051B7EFD89C53D904C7104DF80A041270C310C2FB','abandoned',105,106,'[]',1,'2026-12-30 07:22:39.037844','2026-12-30 07:22:39.045510','1K0KWH3PRV58GW4M',1,0);
INSERT INTO "matches" VALUES('FB2RTAVTT67QJTQ0',2,'elewenjewe','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'AD81D1368CE358E2D6C9F9C2B71F8E74A3AAC3B8267A5C1EFDEE3E6D66502622','finished',107,156,'[3]',1,'2026-12-30 07:22:39.049852','2026-12-30 07:22:39.500023','1K0KWH3PRV58GW4M',1,0);
INSERT INTO "matches" VALUES('2H56KD7Z0C81FB29',3,'elewenjewe','{"rounds": 2, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'C42A4B473DCC2F798AD4D2F44836C0D9EC585DFEA748269702690F471C1602D4','finished',1,99,'[1]',0,'2026-12-30 07:22:39.529365','2026-12-30 07:22:39.725059',NULL,NULL,0);
INSERT INTO "matches" VALUES('7KBY12JNX60P2362',4,'elewenjewe','{"rounds": 3, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'BB79158CE272A36316A2F29692839FACDE5D37F700F951A24D2F5121CD51B21C','finished',1,54,'[1]',1,'2026-12-30 07:22:40.256878','2026-12-30 07:22:40.364610',NULL,NULL,1);
INSERT INTO "matches" VALUES('2EZ63J5HX9728CQZ',4,'elewenjewe','{"rounds": 2, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'AD4B83A1F826227D60AA872F1AFD86BCBC0386C55898DD057D97A61FEAC55057','finished',55,105,'[0]',1,'2026-12-30 07:22:40.370523','2026-12-30 07:22:40.472172','7KBY12JNX60P2362',0,0);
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
INSERT INTO "meetings" VALUES('6FGNPPCSVMAZ9M','GN03D0KSE6TQ7H','2026-12-30 07:22:39.529365','2H56KD7Z0C81FB29','elewenjewe',3);
INSERT INTO "meetings" VALUES('6FGNPPCSVMAZ9M','Q26MA72AC33GPX','2026-12-30 07:22:39.529365','2H56KD7Z0C81FB29','elewenjewe',3);
INSERT INTO "meetings" VALUES('GN03D0KSE6TQ7H','NVA594S87H9K6F','2026-12-30 07:22:37.507250','JG4BT2B1G3WGHFX6','elewenjewe',1);
INSERT INTO "meetings" VALUES('GN03D0KSE6TQ7H','Q26MA72AC33GPX','2026-12-30 07:22:37.507250','JG4BT2B1G3WGHFX6','elewenjewe',1);
INSERT INTO "meetings" VALUES('GN03D0KSE6TQ7H','Q26MA72AC33GPX','2026-12-30 07:22:37.787173','1K0KWH3PRV58GW4M','elewenjewe',2);
INSERT INTO "meetings" VALUES('GN03D0KSE6TQ7H','Q26MA72AC33GPX','2026-12-30 07:22:39.025991','5D6T9TBP29F4MNXE','elewenjewe',2);
INSERT INTO "meetings" VALUES('GN03D0KSE6TQ7H','Q26MA72AC33GPX','2026-12-30 07:22:39.037844','TBD3PAHAQMVNPXC6','elewenjewe',2);
INSERT INTO "meetings" VALUES('GN03D0KSE6TQ7H','Q26MA72AC33GPX','2026-12-30 07:22:39.049852','FB2RTAVTT67QJTQ0','elewenjewe',2);
INSERT INTO "meetings" VALUES('GN03D0KSE6TQ7H','6FGNPPCSVMAZ9M','2026-12-30 07:22:39.529365','2H56KD7Z0C81FB29','elewenjewe',3);
INSERT INTO "meetings" VALUES('GN03D0KSE6TQ7H','Q26MA72AC33GPX','2026-12-30 07:22:39.529365','2H56KD7Z0C81FB29','elewenjewe',3);
INSERT INTO "meetings" VALUES('NVA594S87H9K6F','GN03D0KSE6TQ7H','2026-12-30 07:22:37.507250','JG4BT2B1G3WGHFX6','elewenjewe',1);
INSERT INTO "meetings" VALUES('NVA594S87H9K6F','Q26MA72AC33GPX','2026-12-30 07:22:37.507250','JG4BT2B1G3WGHFX6','elewenjewe',1);
INSERT INTO "meetings" VALUES('NVA594S87H9K6F','Q26MA72AC33GPX','2026-12-30 07:22:40.370523','2EZ63J5HX9728CQZ','elewenjewe',4);
INSERT INTO "meetings" VALUES('Q26MA72AC33GPX','GN03D0KSE6TQ7H','2026-12-30 07:22:37.507250','JG4BT2B1G3WGHFX6','elewenjewe',1);
INSERT INTO "meetings" VALUES('Q26MA72AC33GPX','NVA594S87H9K6F','2026-12-30 07:22:37.507250','JG4BT2B1G3WGHFX6','elewenjewe',1);
INSERT INTO "meetings" VALUES('Q26MA72AC33GPX','GN03D0KSE6TQ7H','2026-12-30 07:22:37.787173','1K0KWH3PRV58GW4M','elewenjewe',2);
INSERT INTO "meetings" VALUES('Q26MA72AC33GPX','GN03D0KSE6TQ7H','2026-12-30 07:22:39.025991','5D6T9TBP29F4MNXE','elewenjewe',2);
INSERT INTO "meetings" VALUES('Q26MA72AC33GPX','GN03D0KSE6TQ7H','2026-12-30 07:22:39.037844','TBD3PAHAQMVNPXC6','elewenjewe',2);
INSERT INTO "meetings" VALUES('Q26MA72AC33GPX','GN03D0KSE6TQ7H','2026-12-30 07:22:39.049852','FB2RTAVTT67QJTQ0','elewenjewe',2);
INSERT INTO "meetings" VALUES('Q26MA72AC33GPX','6FGNPPCSVMAZ9M','2026-12-30 07:22:39.529365','2H56KD7Z0C81FB29','elewenjewe',3);
INSERT INTO "meetings" VALUES('Q26MA72AC33GPX','GN03D0KSE6TQ7H','2026-12-30 07:22:39.529365','2H56KD7Z0C81FB29','elewenjewe',3);
INSERT INTO "meetings" VALUES('Q26MA72AC33GPX','NVA594S87H9K6F','2026-12-30 07:22:40.370523','2EZ63J5HX9728CQZ','elewenjewe',4);
CREATE TABLE passes (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	expires_at DATETIME, used_with TEXT, 
	CONSTRAINT pk_passes PRIMARY KEY (hash), 
	CONSTRAINT fk_passes_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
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
INSERT INTO "players" VALUES('Q26MA72AC33GPX','Ada','ada','2026-12-30 07:22:37.415060',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "players" VALUES('GN03D0KSE6TQ7H','Bola','bola','2026-12-30 07:22:37.420573',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "players" VALUES('NVA594S87H9K6F','Chidi','chidi','2026-12-30 07:22:37.425088',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "players" VALUES('6FGNPPCSVMAZ9M','Dayo','dayo','2026-12-30 07:22:37.428709',NULL,NULL,NULL,NULL,0,NULL);
CREATE TABLE push_keys (
	id SMALLINT NOT NULL, 
	private_key TEXT NOT NULL, 
	public_key TEXT NOT NULL, 
	CONSTRAINT pk_push_keys PRIMARY KEY (id)
);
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
INSERT INTO "records" VALUES('NVA594S87H9K6F','Q26MA72AC33GPX','elewenjewe',0,1,0,0);
INSERT INTO "records" VALUES('Q26MA72AC33GPX','NVA594S87H9K6F','elewenjewe',0,0,1,0);
INSERT INTO "records" VALUES('GN03D0KSE6TQ7H','Q26MA72AC33GPX','elewenjewe',1,1,1,0);
INSERT INTO "records" VALUES('Q26MA72AC33GPX','GN03D0KSE6TQ7H','elewenjewe',1,1,1,0);
INSERT INTO "records" VALUES('6FGNPPCSVMAZ9M','Q26MA72AC33GPX','elewenjewe',0,1,0,0);
INSERT INTO "records" VALUES('Q26MA72AC33GPX','6FGNPPCSVMAZ9M','elewenjewe',0,0,1,0);
INSERT INTO "records" VALUES('NVA594S87H9K6F','Q26MA72AC33GPX','elewenjewe',1,0,1,0);
INSERT INTO "records" VALUES('Q26MA72AC33GPX','NVA594S87H9K6F','elewenjewe',1,1,0,0);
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
CREATE TABLE reviews (
	match_id TEXT NOT NULL, 
	round SMALLINT NOT NULL, 
	seat SMALLINT NOT NULL, 
	review JSON NOT NULL, 
	CONSTRAINT pk_reviews PRIMARY KEY (match_id, round, seat), 
	CONSTRAINT fk_reviews_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
CREATE TABLE room_members (
	room_id INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	colour SMALLINT NOT NULL, 
	joined_at DATETIME NOT NULL, 
	CONSTRAINT pk_room_members PRIMARY KEY (room_id, player_id), 
	CONSTRAINT fk_room_members_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_room_members_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "room_members" VALUES(1,'Q26MA72AC33GPX',0,'2026-12-30 07:22:37.443896');
INSERT INTO "room_members" VALUES(1,'GN03D0KSE6TQ7H',1,'2026-12-30 07:22:37.495667');
INSERT INTO "room_members" VALUES(1,'NVA594S87H9K6F',2,'2026-12-30 07:22:37.748768');
INSERT INTO "room_members" VALUES(2,'Q26MA72AC33GPX',0,'2026-12-30 07:22:37.764365');
INSERT INTO "room_members" VALUES(2,'GN03D0KSE6TQ7H',1,'2026-12-30 07:22:37.776559');
INSERT INTO "room_members" VALUES(3,'Q26MA72AC33GPX',0,'2026-12-30 07:22:39.510288');
INSERT INTO "room_members" VALUES(3,'GN03D0KSE6TQ7H',2,'2026-12-30 07:22:39.638727');
INSERT INTO "room_members" VALUES(3,'6FGNPPCSVMAZ9M',1,'2026-12-30 07:22:39.522642');
INSERT INTO "room_members" VALUES(4,'Q26MA72AC33GPX',0,'2026-12-30 07:22:40.243693');
INSERT INTO "room_members" VALUES(4,'NVA594S87H9K6F',1,'2026-12-30 07:22:40.277194');
CREATE TABLE room_presence (
	room_id INTEGER NOT NULL, 
	epoch BIGINT NOT NULL, 
	player_ids TEXT NOT NULL, 
	seen_at DATETIME NOT NULL, 
	CONSTRAINT pk_room_presence PRIMARY KEY (room_id)
);
INSERT INTO "room_presence" VALUES(1,1,'','2026-12-30 07:22:40.403507');
INSERT INTO "room_presence" VALUES(2,1,'','2026-12-30 07:22:40.403507');
INSERT INTO "room_presence" VALUES(3,1,'','2026-12-30 07:22:40.403507');
INSERT INTO "room_presence" VALUES(4,1,'Q26MA72AC33GPX NVA594S87H9K6F','2026-12-30 07:22:40.403507');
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
INSERT INTO "room_standings" VALUES(1,'GN03D0KSE6TQ7H','elewenjewe',0,1,0,45,0);
INSERT INTO "room_standings" VALUES(1,'NVA594S87H9K6F','elewenjewe',0,1,1,0,0);
INSERT INTO "room_standings" VALUES(1,'Q26MA72AC33GPX','elewenjewe',0,1,0,0,0);
INSERT INTO "room_standings" VALUES(2,'GN03D0KSE6TQ7H','elewenjewe',1,2,1,22,0);
INSERT INTO "room_standings" VALUES(2,'Q26MA72AC33GPX','elewenjewe',1,3,1,44,0);
INSERT INTO "room_standings" VALUES(3,'6FGNPPCSVMAZ9M','elewenjewe',0,2,1,51,0);
INSERT INTO "room_standings" VALUES(3,'Q26MA72AC33GPX','elewenjewe',0,1,0,47,0);
INSERT INTO "room_standings" VALUES(4,'NVA594S87H9K6F','elewenjewe',1,1,0,18,0);
INSERT INTO "room_standings" VALUES(4,'Q26MA72AC33GPX','elewenjewe',1,1,1,22,0);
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
INSERT INTO "rooms" VALUES(1,'JJT1FA99WPW5',1,'2026-12-30 07:22:37.453507','{"game": "elewenjewe", "rules": {"rounds": 2, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": null, "hints": true, "host": "Q26MA72AC33GPX", "seats": [{"player_id": "Q26MA72AC33GPX", "bot": null, "ready": false}, {"player_id": "NVA594S87H9K6F", "bot": null, "ready": false}, null, null, null], "admitted": null, "removed": [], "newcomers_knock": false, "paused_by": null, "challenge_seconds": 4, "bot_speed": "normal", "name": null, "owner": "Q26MA72AC33GPX", "owner_stood_down": false, "open_table": false, "lowest_gives_way": false, "queue": [], "leaving": [], "arrivals": ["Q26MA72AC33GPX", "NVA594S87H9K6F"], "gone_since": {}, "takings": [1], "last_pass": null, "next_match": null, "first_round": 1, "previous": null, "slow_turn": null, "wake_at": null, "missed_turns": {}}','JG4BT2B1G3WGHFX6','2026-12-30 07:22:37.443896','2026-12-30 07:22:37.755778',NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(2,'PTEJTWRHYMP6',1,'2026-12-30 07:22:37.770451','{"game": "elewenjewe", "rules": {"rounds": 3, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": null, "hints": true, "host": "Q26MA72AC33GPX", "seats": [{"player_id": "Q26MA72AC33GPX", "bot": null, "ready": false}, {"player_id": null, "bot": "easy", "ready": false}, {"player_id": null, "bot": "hard", "ready": false}, {"player_id": "GN03D0KSE6TQ7H", "bot": null, "ready": false}, null], "admitted": null, "removed": [], "newcomers_knock": false, "paused_by": null, "challenge_seconds": 4, "bot_speed": "normal", "name": null, "owner": "Q26MA72AC33GPX", "owner_stood_down": false, "open_table": true, "lowest_gives_way": false, "queue": [], "leaving": [], "arrivals": ["Q26MA72AC33GPX", "GN03D0KSE6TQ7H"], "gone_since": {}, "takings": [], "last_pass": null, "next_match": null, "first_round": 3, "previous": null, "slow_turn": null, "wake_at": null, "missed_turns": {}}','FB2RTAVTT67QJTQ0','2026-12-30 07:22:37.764365','2026-12-30 07:22:39.499979',NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(3,'TT9P58ANZG68',1,'2026-12-30 07:22:39.516823','{"game": "elewenjewe", "rules": {"rounds": 2, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": null, "hints": true, "host": "Q26MA72AC33GPX", "seats": [{"player_id": "Q26MA72AC33GPX", "bot": null, "ready": false}, {"player_id": "6FGNPPCSVMAZ9M", "bot": null, "ready": false}, null, null, null], "admitted": null, "removed": [], "newcomers_knock": false, "paused_by": null, "challenge_seconds": 4, "bot_speed": "normal", "name": null, "owner": "Q26MA72AC33GPX", "owner_stood_down": false, "open_table": false, "lowest_gives_way": false, "queue": [], "leaving": [], "arrivals": ["Q26MA72AC33GPX", "6FGNPPCSVMAZ9M"], "gone_since": {}, "takings": [1], "last_pass": ["", "GN03D0KSE6TQ7H", "6FGNPPCSVMAZ9M"], "next_match": null, "first_round": 1, "previous": null, "slow_turn": null, "wake_at": null, "missed_turns": {}}','2H56KD7Z0C81FB29','2026-12-30 07:22:39.510288','2026-12-30 07:22:40.231647',NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(4,'X97APQ78FGZB',1,'2026-12-30 07:22:40.250148','{"game": "elewenjewe", "rules": {"rounds": 3, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": null, "hints": true, "host": "Q26MA72AC33GPX", "seats": [{"player_id": "Q26MA72AC33GPX", "bot": null, "ready": false}, null, {"player_id": null, "bot": "easy", "ready": false}, null, null], "admitted": null, "removed": [], "newcomers_knock": false, "paused_by": null, "challenge_seconds": 4, "bot_speed": "normal", "name": null, "owner": "Q26MA72AC33GPX", "owner_stood_down": false, "open_table": true, "lowest_gives_way": false, "queue": [], "leaving": [], "arrivals": ["Q26MA72AC33GPX"], "gone_since": {}, "takings": [], "last_pass": null, "next_match": {"rounds": 1, "dealer": 1}, "first_round": 2, "previous": null, "slow_turn": null, "wake_at": null, "missed_turns": {}}','2EZ63J5HX9728CQZ','2026-12-30 07:22:40.243693','2026-12-30 07:22:40.472078',NULL,NULL,NULL,NULL);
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
INSERT INTO "round_scores" VALUES('JG4BT2B1G3WGHFX6',1,0,0,0,0,0,50,'Q26MA72AC33GPX',NULL,1,1,1,'2026-12-30 07:22:37.734217');
INSERT INTO "round_scores" VALUES('JG4BT2B1G3WGHFX6',1,1,45,45,0,0,50,'GN03D0KSE6TQ7H',NULL,1,1,1,'2026-12-30 07:22:37.734217');
INSERT INTO "round_scores" VALUES('1K0KWH3PRV58GW4M',1,0,15,15,0,0,50,'Q26MA72AC33GPX',NULL,2,1,1,'2026-12-30 07:22:38.423858');
INSERT INTO "round_scores" VALUES('1K0KWH3PRV58GW4M',1,1,6,6,0,0,50,'GN03D0KSE6TQ7H',NULL,2,1,1,'2026-12-30 07:22:38.423858');
INSERT INTO "round_scores" VALUES('1K0KWH3PRV58GW4M',1,2,15,15,0,0,50,NULL,'easy',2,1,1,'2026-12-30 07:22:38.423858');
INSERT INTO "round_scores" VALUES('1K0KWH3PRV58GW4M',1,3,12,12,0,0,50,NULL,'hard',2,1,1,'2026-12-30 07:22:38.423858');
INSERT INTO "round_scores" VALUES('NVMEEHCK2Q0KG144',1,0,17,17,0,0,101,'Q26MA72AC33GPX',NULL,2,1,1,'2026-12-30 07:22:39.015148');
INSERT INTO "round_scores" VALUES('NVMEEHCK2Q0KG144',1,1,10,10,0,0,101,NULL,'easy',2,1,1,'2026-12-30 07:22:39.015148');
INSERT INTO "round_scores" VALUES('NVMEEHCK2Q0KG144',1,2,23,23,0,0,101,NULL,'hard',2,1,1,'2026-12-30 07:22:39.015148');
INSERT INTO "round_scores" VALUES('FB2RTAVTT67QJTQ0',1,0,12,12,0,0,156,'Q26MA72AC33GPX',NULL,2,1,1,'2026-12-30 07:22:39.499979');
INSERT INTO "round_scores" VALUES('FB2RTAVTT67QJTQ0',1,1,11,11,0,0,156,NULL,'easy',2,1,1,'2026-12-30 07:22:39.499979');
INSERT INTO "round_scores" VALUES('FB2RTAVTT67QJTQ0',1,2,12,12,0,0,156,NULL,'hard',2,1,1,'2026-12-30 07:22:39.499979');
INSERT INTO "round_scores" VALUES('FB2RTAVTT67QJTQ0',1,3,16,16,0,0,156,'GN03D0KSE6TQ7H',NULL,2,1,1,'2026-12-30 07:22:39.499979');
INSERT INTO "round_scores" VALUES('2H56KD7Z0C81FB29',1,0,24,24,0,0,50,'Q26MA72AC33GPX',NULL,3,1,1,'2026-12-30 07:22:39.627180');
INSERT INTO "round_scores" VALUES('2H56KD7Z0C81FB29',1,1,27,27,0,0,50,'6FGNPPCSVMAZ9M',NULL,3,1,1,'2026-12-30 07:22:39.627180');
INSERT INTO "round_scores" VALUES('2H56KD7Z0C81FB29',2,0,23,47,0,0,99,'Q26MA72AC33GPX',NULL,3,1,1,'2026-12-30 07:22:39.725030');
INSERT INTO "round_scores" VALUES('2H56KD7Z0C81FB29',2,1,24,51,0,0,99,'6FGNPPCSVMAZ9M',NULL,3,1,1,'2026-12-30 07:22:39.725030');
INSERT INTO "round_scores" VALUES('7KBY12JNX60P2362',1,0,21,21,0,0,53,'Q26MA72AC33GPX',NULL,4,1,1,'2026-12-30 07:22:40.364415');
INSERT INTO "round_scores" VALUES('7KBY12JNX60P2362',1,1,30,30,0,0,53,NULL,'easy',4,1,1,'2026-12-30 07:22:40.364415');
INSERT INTO "round_scores" VALUES('2EZ63J5HX9728CQZ',1,0,22,22,0,0,104,'Q26MA72AC33GPX',NULL,4,1,1,'2026-12-30 07:22:40.472078');
INSERT INTO "round_scores" VALUES('2EZ63J5HX9728CQZ',1,1,18,18,0,0,104,'NVA594S87H9K6F',NULL,4,1,1,'2026-12-30 07:22:40.472078');
INSERT INTO "round_scores" VALUES('2EZ63J5HX9728CQZ',1,2,9,9,0,0,104,NULL,'easy',4,1,1,'2026-12-30 07:22:40.472078');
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
CREATE TABLE site_notices (
	"key" TEXT NOT NULL, 
	text TEXT NOT NULL, 
	posted_at DATETIME NOT NULL, 
	CONSTRAINT pk_site_notices PRIMARY KEY ("key")
);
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
INSERT INTO "standings" VALUES('GN03D0KSE6TQ7H','elewenjewe',0,2,0,72,0,0,0);
INSERT INTO "standings" VALUES('NVA594S87H9K6F','elewenjewe',0,1,1,0,0,1,1);
INSERT INTO "standings" VALUES('Q26MA72AC33GPX','elewenjewe',0,2,0,47,0,0,0);
INSERT INTO "standings" VALUES('GN03D0KSE6TQ7H','elewenjewe',1,2,1,22,0,1,1);
INSERT INTO "standings" VALUES('Q26MA72AC33GPX','elewenjewe',1,4,2,66,0,1,1);
INSERT INTO "standings" VALUES('6FGNPPCSVMAZ9M','elewenjewe',0,1,1,24,0,1,1);
INSERT INTO "standings" VALUES('NVA594S87H9K6F','elewenjewe',1,1,0,18,0,0,0);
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
INSERT INTO "tally_entries" VALUES(3,'58059a1e4e7fd88a11d5c5bff19e85de','pass',1,'2026-12-30 07:22:40.231457','Q26MA72AC33GPX','6FGNPPCSVMAZ9M','GN03D0KSE6TQ7H',NULL,NULL,NULL);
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
INSERT INTO "tally_lines" VALUES(1,0,1,'elewenjewe','GN03D0KSE6TQ7H',45,1);
INSERT INTO "tally_lines" VALUES(1,0,1,'elewenjewe','Q26MA72AC33GPX',0,1);
INSERT INTO "tally_lines" VALUES(1,1,1,'elewenjewe','GN03D0KSE6TQ7H',45,1);
INSERT INTO "tally_lines" VALUES(1,1,1,'elewenjewe','Q26MA72AC33GPX',0,1);
INSERT INTO "tally_lines" VALUES(2,0,1,'elewenjewe','GN03D0KSE6TQ7H',22,2);
INSERT INTO "tally_lines" VALUES(2,0,1,'elewenjewe','Q26MA72AC33GPX',44,3);
INSERT INTO "tally_lines" VALUES(2,0,1,'elewenjewe','easy/2',15,1);
INSERT INTO "tally_lines" VALUES(2,0,1,'elewenjewe','hard/3',12,1);
INSERT INTO "tally_lines" VALUES(2,1,1,'elewenjewe','GN03D0KSE6TQ7H',22,2);
INSERT INTO "tally_lines" VALUES(2,1,1,'elewenjewe','Q26MA72AC33GPX',44,3);
INSERT INTO "tally_lines" VALUES(2,1,1,'elewenjewe','easy/2',15,1);
INSERT INTO "tally_lines" VALUES(2,1,1,'elewenjewe','hard/3',12,1);
INSERT INTO "tally_lines" VALUES(2,0,1,'elewenjewe','easy/1',21,2);
INSERT INTO "tally_lines" VALUES(2,0,1,'elewenjewe','hard/2',35,2);
INSERT INTO "tally_lines" VALUES(2,1,1,'elewenjewe','easy/1',21,2);
INSERT INTO "tally_lines" VALUES(2,1,1,'elewenjewe','hard/2',35,2);
INSERT INTO "tally_lines" VALUES(3,0,1,'elewenjewe','Q26MA72AC33GPX',47,2);
INSERT INTO "tally_lines" VALUES(3,1,1,'elewenjewe','Q26MA72AC33GPX',47,2);
INSERT INTO "tally_lines" VALUES(3,0,1,'elewenjewe','6FGNPPCSVMAZ9M',51,2);
INSERT INTO "tally_lines" VALUES(3,1,1,'elewenjewe','6FGNPPCSVMAZ9M',51,2);
INSERT INTO "tally_lines" VALUES(4,0,1,'elewenjewe','Q26MA72AC33GPX',43,2);
INSERT INTO "tally_lines" VALUES(4,0,1,'elewenjewe','easy/1',30,1);
INSERT INTO "tally_lines" VALUES(4,1,1,'elewenjewe','Q26MA72AC33GPX',43,2);
INSERT INTO "tally_lines" VALUES(4,1,1,'elewenjewe','easy/1',30,1);
INSERT INTO "tally_lines" VALUES(4,0,1,'elewenjewe','NVA594S87H9K6F',18,1);
INSERT INTO "tally_lines" VALUES(4,0,1,'elewenjewe','easy/2',9,1);
INSERT INTO "tally_lines" VALUES(4,1,1,'elewenjewe','NVA594S87H9K6F',18,1);
INSERT INTO "tally_lines" VALUES(4,1,1,'elewenjewe','easy/2',9,1);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (hash), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tokens" VALUES('00ee56d406d7d3ca2a50fb34b05fc8d0cf41b887c7e30f5ea314aad64ceb2b78','Q26MA72AC33GPX','2026-12-30 07:22:37.416153');
INSERT INTO "tokens" VALUES('f56536d5f28e14856cb9a6d85df4678d79f526975577bef35ae607e6df9a5d96','GN03D0KSE6TQ7H','2026-12-30 07:22:37.420999');
INSERT INTO "tokens" VALUES('10e36be375ce2e5045226bfdee93f07a3821ec8f9adc196dd1f24f1c57af5cdc','NVA594S87H9K6F','2026-12-30 07:22:37.425457');
INSERT INTO "tokens" VALUES('96828eda5fe6ac4810cbf2e4f1a0df1803c5686dbb0c6eb1d5b9934621c2d1e1','6FGNPPCSVMAZ9M','2026-12-30 07:22:37.429058');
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
