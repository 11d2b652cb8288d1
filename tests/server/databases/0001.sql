BEGIN TRANSACTION;
CREATE TABLE earlier_rounds (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	data JSON NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "earlier_rounds" VALUES('4c14db1c349ce2ac0340',1,'{"dealer": 1, "deck": "KH 4C KD JH 7D QD 8S 2H 10C 6S 7C 4S 9S 10D 8H 3D AC 6C 9D 8C KC QS JD AS JS 7H JC 4D 7S 2C 6H KS 3S AH 5D 2D 6D 5H 8D 10H 9C AD 3C 2S 5S 4H QH 5C 9H QC 10S 3H", "salt": "b434afa1bf628d4c003ccd59c34b01c1", "moves": "W-NE S-N KC-SE KH-SW JS-S 9S-W end QD-SE S-SE 10D-SE W-SE QS-SW 7H-S 6C-S 6S-W end 8H-SE 7C-SE JD-SW KD-NW end end 10C-SW end AH-E end 5D-S 9D-SW 8S-SW S-SW JC-S"}');
CREATE TABLE kings_corner_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT kings_corner_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "kings_corner_version" VALUES('0001');
CREATE TABLE presence (
	table_id TEXT NOT NULL, 
	process TEXT NOT NULL, 
	holder TEXT NOT NULL, 
	PRIMARY KEY (table_id, process, holder), 
	FOREIGN KEY(process) REFERENCES processes (id) ON DELETE CASCADE
);
CREATE TABLE processes (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	code TEXT, 
	version BIGINT NOT NULL, 
	bot_due BOOLEAN NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	data JSON NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "tables" VALUES('4c14db1c349ce2ac0340','WJTVJT',22,0,1.79867652578522229195e+09,'{"rules": {"draw": "last", "setup_kings": "stay", "must_play": "kings", "scoring": "chips", "king_penalty": 10, "limit": 100}, "seats": [{"name": "Ann", "level": null, "holders": ["a9612a26ff92f5763fad990b28f9893b6315fe9e7fdc3411789f9b4ad792a92d"], "stand_in": null, "invitation": null}, {"name": "Zo\u00eb", "level": null, "holders": ["c802cfe662d80ce47305fea3a43dab5938426d1f9aac3c6cebb967f2d99a06ca"], "stand_in": null, "invitation": {"secret_hash": "a11a62fd9ddc5e3e4c1f16d7e030410b9d82e9c7999cc2e8da190a37c7d7d47d", "by_owner": false}}, {"name": "Cy", "level": null, "holders": ["346cb2f8a1742a99a4463810dadfb05a1d3047f7af62c85a14931d2dd86fe71d"], "stand_in": "casual", "invitation": null}, {"name": "Casual bot", "level": "casual", "holders": [], "stand_in": null, "invitation": null}], "creator": "a9612a26ff92f5763fad990b28f9893b6315fe9e7fdc3411789f9b4ad792a92d", "host_seat": 0, "hints": true, "agreed_rules": null, "code": "WJTVJT", "next_table": null, "notices": [[1, "Zo\u00eb joined."], [2, "Cy joined."], [3, "Ann asked a bot to play for Cy."], [22, "Ann invited Zo\u00eb back."]], "earlier_rounds": 1, "round": {"dealer": 2, "deck": "JC 8S KD 3S KH 5S 3H 2D 10D 10H 6C KS 9D 3D 2C 4S 9S 9H JH 7H 9C JS 5H 8C 7D AD QH QS 3C KC 10S 2S QC JD 7C AS 4C 5D 4H 8D 10C 2H AH 6S 7S 6H AC 8H 4D QD 5C 6D", "salt": "81bc1a20405883dd96011a5e89451d6a", "moves": "E-NE KH-SE 9D-S JC-E 10D-E 9C-E end 8S-S"}}');
CREATE INDEX tables_due ON tables (id) WHERE bot_due = 1;
COMMIT;
