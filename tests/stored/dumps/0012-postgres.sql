SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.chat_lines (
    room_id bigint NOT NULL,
    number bigint NOT NULL,
    player_id text NOT NULL,
    text text NOT NULL,
    code text,
    said_at timestamp with time zone NOT NULL
);
CREATE TABLE public.downtimes (
    began_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone NOT NULL
);
CREATE TABLE public.friends (
    player_id text NOT NULL,
    friend_id text NOT NULL,
    met_at timestamp with time zone NOT NULL,
    name_key text
);
CREATE TABLE public.journal (
    room_id bigint NOT NULL,
    seq bigint NOT NULL,
    seat smallint NOT NULL,
    move text NOT NULL,
    stand_in boolean NOT NULL,
    waiting smallint
);
CREATE TABLE public.matches (
    id text NOT NULL,
    room_id bigint NOT NULL,
    game text NOT NULL,
    status text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    practice boolean DEFAULT false NOT NULL,
    stale boolean DEFAULT false NOT NULL
);
CREATE TABLE public.meetings (
    player_id text NOT NULL,
    friend_id text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    match_id text NOT NULL,
    game text NOT NULL,
    room_id bigint NOT NULL,
    with_bots boolean NOT NULL,
    lead integer
);
CREATE TABLE public.night_answers (
    room_id bigint NOT NULL,
    player_id text NOT NULL,
    night_at timestamp with time zone NOT NULL
);
CREATE TABLE public.nights (
    room_id bigint NOT NULL,
    local_time text NOT NULL,
    time_zone text NOT NULL,
    weekly boolean NOT NULL,
    remind_at timestamp with time zone,
    revision integer NOT NULL,
    changed_at timestamp with time zone NOT NULL
);
CREATE TABLE public.parts (
    id text NOT NULL,
    match_id text NOT NULL,
    rules json NOT NULL,
    rules_version integer NOT NULL,
    seed bytea NOT NULL,
    first_dealer smallint,
    room_id bigint NOT NULL,
    first_seq bigint NOT NULL,
    last_seq bigint,
    waiting smallint NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone
);
CREATE TABLE public.passes (
    hash text NOT NULL,
    player_id text NOT NULL,
    kind text NOT NULL,
    expires_at timestamp with time zone,
    used_with text
);
CREATE TABLE public.players (
    id text NOT NULL,
    name text,
    name_key text,
    created_at timestamp with time zone NOT NULL,
    changed_at timestamp with time zone,
    merged_into text,
    face smallint,
    named_at timestamp with time zone,
    revision integer DEFAULT 0 NOT NULL,
    banned_at timestamp with time zone,
    visited_at timestamp with time zone
);
CREATE TABLE public.push_keys (
    id smallint NOT NULL,
    private_key text NOT NULL,
    public_key text NOT NULL
);
CREATE TABLE public.push_subscriptions (
    device text NOT NULL,
    endpoint text NOT NULL,
    p256dh text NOT NULL,
    auth text NOT NULL,
    language text NOT NULL,
    site text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.puzzle_results (
    player_id text NOT NULL,
    puzzle_id text NOT NULL,
    tries integer NOT NULL,
    last_try text NOT NULL,
    outcome text NOT NULL,
    tried_at timestamp with time zone NOT NULL
);
CREATE TABLE public.puzzles (
    id text NOT NULL,
    game text NOT NULL,
    date date,
    level smallint,
    rules_version integer NOT NULL,
    rules json NOT NULL,
    "position" json NOT NULL,
    goal json NOT NULL
);
CREATE TABLE public.receipts (
    room_id bigint NOT NULL,
    slot smallint NOT NULL,
    digest text NOT NULL,
    at timestamp with time zone NOT NULL
);
CREATE TABLE public.reminder_choices (
    player_id text NOT NULL,
    room_id bigint NOT NULL,
    friends boolean NOT NULL,
    turn boolean NOT NULL,
    "time" boolean NOT NULL
);
CREATE TABLE public.results (
    match_id text NOT NULL,
    number smallint NOT NULL,
    player_id text,
    line text,
    bot text,
    room_id bigint NOT NULL,
    game text NOT NULL,
    with_bots boolean NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    result text,
    points integer,
    doubles smallint
);
CREATE TABLE public.reviews (
    part_id text NOT NULL,
    round smallint NOT NULL,
    seat smallint NOT NULL,
    review json NOT NULL,
    edition smallint DEFAULT '1'::smallint NOT NULL,
    player_id text,
    made_at timestamp with time zone
);
CREATE TABLE public.room_members (
    room_id bigint NOT NULL,
    player_id text NOT NULL,
    colour smallint NOT NULL,
    joined_at timestamp with time zone NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    connected boolean DEFAULT false NOT NULL,
    missed_turns smallint DEFAULT '0'::smallint NOT NULL
);
CREATE TABLE public.rooms (
    id bigint NOT NULL,
    code text NOT NULL,
    epoch bigint NOT NULL,
    epoch_at timestamp with time zone NOT NULL,
    lobby json NOT NULL,
    match_id text,
    created_at timestamp with time zone NOT NULL,
    active_at timestamp with time zone NOT NULL,
    name text,
    name_key text,
    wake_at timestamp with time zone,
    closed_at timestamp with time zone,
    parent_id bigint
);
CREATE SEQUENCE public.rooms_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.rooms_id_seq OWNED BY public.rooms.id;
CREATE TABLE public.rounds (
    match_id text NOT NULL,
    round smallint NOT NULL,
    part_id text NOT NULL,
    last_seq bigint NOT NULL,
    is_double boolean NOT NULL,
    room_id bigint NOT NULL,
    season integer NOT NULL,
    sitting integer NOT NULL,
    ended_at timestamp with time zone NOT NULL
);
CREATE TABLE public.scores (
    match_id text NOT NULL,
    round smallint NOT NULL,
    seat smallint NOT NULL,
    participant text NOT NULL,
    points integer NOT NULL,
    penalty integer NOT NULL
);
CREATE TABLE public.seatings (
    part_id text NOT NULL,
    number integer NOT NULL,
    seat smallint NOT NULL,
    holder text NOT NULL,
    counts_for text NOT NULL,
    round smallint NOT NULL,
    move integer
);
CREATE TABLE public.sign_in_requests (
    id text NOT NULL,
    hash text NOT NULL,
    player_id text NOT NULL,
    room_id bigint NOT NULL,
    number smallint NOT NULL,
    status text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.site (
    id text NOT NULL,
    running_at timestamp with time zone NOT NULL,
    backed_up_at timestamp with time zone
);
CREATE TABLE public.site_notices (
    key text NOT NULL,
    text text NOT NULL,
    posted_at timestamp with time zone NOT NULL
);
CREATE TABLE public.sitting_sums (
    room_id bigint NOT NULL,
    sitting integer NOT NULL,
    season integer NOT NULL,
    game text NOT NULL,
    participant text NOT NULL,
    points integer NOT NULL,
    rounds integer NOT NULL
);
CREATE TABLE public.tally_entries (
    room_id bigint NOT NULL,
    key text NOT NULL,
    kind text NOT NULL,
    season integer NOT NULL,
    entered_at timestamp with time zone NOT NULL,
    entered_by text,
    player_id text,
    former_id text,
    game text,
    points integer,
    note text
);
CREATE TABLE public.tokens (
    hash text NOT NULL,
    player_id text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.tournament_stages (
    tournament_id text NOT NULL,
    stage smallint NOT NULL,
    sitting_out json NOT NULL,
    seated_at timestamp with time zone NOT NULL
);
CREATE TABLE public.tournament_tables (
    tournament_id text NOT NULL,
    stage smallint NOT NULL,
    number smallint NOT NULL,
    room_id bigint NOT NULL,
    players json NOT NULL,
    real_cards boolean NOT NULL,
    is_ended boolean NOT NULL
);
CREATE TABLE public.tournaments (
    id text NOT NULL,
    room_id bigint NOT NULL,
    number integer NOT NULL,
    format text NOT NULL,
    table_size smallint NOT NULL,
    stage_count smallint,
    real_cards boolean NOT NULL,
    organiser text NOT NULL,
    entrants json NOT NULL,
    settings json,
    plan json NOT NULL,
    acts json NOT NULL,
    revision integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    champions json
);
ALTER TABLE ONLY public.rooms ALTER COLUMN id SET DEFAULT nextval('public.rooms_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES
	('0012');
INSERT INTO public.chat_lines VALUES
	(3, 1, 'MN5G2675HP9D5V', 'Ẹ káàbọ̀', NULL, '2026-12-30 07:59:02.533594+00');
INSERT INTO public.friends VALUES
	('CWA1AF6RQGRP03', 'MN5G2675HP9D5V', '2026-12-30 07:58:58.387309+00', 'ada'),
	('CWA1AF6RQGRP03', 'RV8FGRH12QVDWJ', '2026-12-30 07:58:58.387309+00', 'olaoluwa'),
	('MN5G2675HP9D5V', 'CWA1AF6RQGRP03', '2026-12-30 07:58:58.387309+00', NULL),
	('RV8FGRH12QVDWJ', 'CWA1AF6RQGRP03', '2026-12-30 07:58:58.387309+00', NULL),
	('MN5G2675HP9D5V', 'RV8FGRH12QVDWJ', '2026-12-30 07:59:02.689853+00', 'olaoluwa'),
	('RV8FGRH12QVDWJ', 'MN5G2675HP9D5V', '2026-12-30 07:59:02.689853+00', 'ada');
INSERT INTO public.journal VALUES
	(1, 2, 0, '{"type":"cut","at":25}', false, 4),
	(1, 3, 2, '{"type":"capture","card":"KC","cards":["KD"]}', false, 1),
	(1, 4, 0, '{"type":"trail","card":"2S"}', false, 2),
	(1, 5, 1, '{"type":"capture","card":"QS","cards":["QD"]}', false, 4),
	(1, 6, 2, '{"type":"trail","card":"QC"}', false, 1),
	(1, 7, 0, '{"type":"trail","card":"AS"}', false, 2),
	(1, 8, 1, '{"type":"build","card":"8H","cards":["9D","AS"]}', false, 4),
	(1, 9, 2, '{"type":"trail","card":"4H"}', false, 1),
	(1, 10, 0, '{"type":"trail","card":"KH"}', false, 2),
	(1, 11, 1, '{"type":"capture","card":"9H","cards":["8H","9D","AS"]}', false, 4),
	(1, 12, 2, '{"type":"trail","card":"TC"}', false, 1),
	(1, 13, 0, '{"type":"trail","card":"7H"}', false, 2),
	(1, 14, 1, '{"type":"trail","card":"8S"}', false, 4),
	(1, 15, 2, '{"type":"capture","card":"8D","cards":["8S"]}', false, 1),
	(1, 16, 0, '{"type":"capture","card":"2H","cards":["2S"]}', false, 2),
	(1, 17, 1, '{"type":"capture","card":"XX","cards":["JD","QC","4H","KH","TC","7H"]}', false, 4),
	(1, 18, 2, '{"type":"trail","card":"JS"}', false, 1),
	(1, 19, 0, '{"type":"trail","card":"2D"}', false, 2),
	(1, 20, 1, '{"type":"build","card":"3D","cards":["2D"]}', false, 4),
	(1, 21, 2, '{"type":"capture","card":"JC","cards":["JS"]}', false, 1),
	(1, 22, 0, '{"type":"trail","card":"AD"}', false, 2),
	(1, 23, 1, '{"type":"capture","card":"5D","cards":["3D","2D"]}', false, 4),
	(1, 24, 2, '{"type":"trail","card":"8C"}', false, 1),
	(1, 25, 0, '{"type":"trail","card":"3H"}', false, 2),
	(1, 26, 1, '{"type":"capture","card":"3C","cards":["3H"]}', false, 4),
	(1, 27, 2, '{"type":"build","card":"5H","cards":["AD"]}', false, 1),
	(1, 28, 0, '{"type":"trail","card":"4C"}', false, 2),
	(1, 29, 1, '{"type":"capture","card":"6S","cards":["5H","AD"]}', false, 4),
	(1, 30, 2, '{"type":"build","card":"6C","cards":["4C"]}', false, 1),
	(1, 31, 0, '{"type":"trail","card":"4S"}', false, 2),
	(1, 32, 1, '{"type":"capture","card":"4D","cards":["4S"]}', false, 4),
	(1, 33, 2, '{"type":"capture","card":"TH","cards":["6C","4C"]}', false, 1),
	(1, 34, 0, '{"type":"trail","card":"5S"}', false, 2),
	(1, 35, 1, '{"type":"capture","card":"5C","cards":["5S"]}', false, 4),
	(1, 36, 2, '{"type":"trail","card":"JH"}', false, 1),
	(1, 37, 0, '{"type":"trail","card":"7C"}', false, 2),
	(1, 38, 1, '{"type":"trail","card":"9C"}', false, 4),
	(1, 39, 2, '{"type":"capture","card":"7S","cards":["7C"]}', false, 1),
	(1, 40, 0, '{"type":"build","card":"AH","cards":["9C"]}', false, 2),
	(1, 41, 1, '{"type":"capture","card":"TD","cards":["AH","9C"]}', false, 4),
	(1, 42, 2, '{"type":"trail","card":"AC"}', false, 1),
	(1, 43, 0, '{"type":"trail","card":"KS"}', false, 2),
	(1, 44, 1, '{"type":"capture","card":"9S","cards":["8C","AC"]}', false, 4),
	(1, 45, 2, '{"type":"trail","card":"QH"}', false, 1),
	(1, 46, 0, '{"type":"trail","card":"6D"}', false, 2),
	(1, 47, 1, '{"type":"capture","card":"6H","cards":["6D"]}', false, 4),
	(1, 48, 2, '{"type":"trail","card":"7D"}', false, 1),
	(1, 49, 0, '{"type":"trail","card":"TS"}', false, 2),
	(1, 50, 1, '{"type":"capture","card":"XX","cards":["JH","KS","QH","7D","TS"]}', false, 0),
	(2, 2, 0, '{"type":"cut","at":25}', false, 1),
	(2, 3, 0, '{"type":"capture","card":"QS","cards":["QD"]}', false, 2),
	(2, 4, 1, '{"type":"capture","card":"9C","cards":["9D"]}', false, 1),
	(2, 5, 0, '{"type":"take_back","moves":2}', false, 1),
	(3, 2, 1, '{"type":"cut","at":50}', false, 2),
	(3, 3, 1, '{"type":"call","call":"down"}', false, 3),
	(3, 4, 0, '{"type":"keep"}', false, 2),
	(3, 5, 1, '{"type":"keep"}', false, 1),
	(3, 6, 0, '{"type":"discard","card":"9D"}', false, 2),
	(3, 7, 1, '{"type":"draw"}', false, 2),
	(3, 8, 1, '{"type":"discard","card":"2D"}', false, 1),
	(3, 9, 0, '{"type":"draw"}', false, 1),
	(3, 10, 0, '{"type":"discard","card":"2S"}', false, 2),
	(3, 11, 1, '{"type":"draw"}', false, 2),
	(3, 12, 1, '{"type":"discard","card":"5H"}', false, 1),
	(3, 13, 0, '{"type":"draw"}', false, 1),
	(3, 14, 0, '{"type":"discard","card":"2H"}', false, 2),
	(3, 15, 1, '{"type":"draw"}', false, 2),
	(3, 16, 1, '{"type":"discard","card":"6C"}', false, 1),
	(3, 17, 0, '{"type":"take","tricks":[["5D","5H","5S"],["JD","JH","JS"]]}', false, 1),
	(3, 18, 0, '{"type":"meld","tricks":[["6C","7C","8C"]]}', false, 1),
	(3, 19, 0, '{"type":"discard","card":"8H"}', false, 2),
	(3, 20, 1, '{"type":"draw"}', false, 2),
	(3, 21, 1, '{"type":"discard","card":"4C"}', false, 1),
	(3, 22, 0, '{"type":"draw"}', false, 1),
	(3, 23, 0, '{"type":"discard","card":"2H"}', false, 2),
	(3, 24, 1, '{"type":"draw"}', false, 2),
	(3, 25, 1, '{"type":"discard","card":"8H"}', false, 1),
	(3, 26, 0, '{"type":"draw"}', false, 1),
	(3, 27, 0, '{"type":"discard","card":"AH"}', false, 2),
	(3, 28, 1, '{"type":"draw"}', false, 2),
	(3, 29, 1, '{"type":"discard","card":"3C"}', false, 1),
	(3, 30, 0, '{"type":"draw"}', false, 1),
	(3, 31, 0, '{"type":"discard","card":"TH"}', false, 2),
	(3, 32, 1, '{"type":"draw"}', false, 2),
	(3, 33, 1, '{"type":"discard","card":"7D"}', false, 1),
	(3, 34, 0, '{"type":"draw"}', false, 1),
	(3, 35, 0, '{"type":"discard","card":"KD"}', false, 2),
	(3, 36, 1, '{"type":"draw"}', false, 2),
	(3, 37, 1, '{"type":"go_out","discard":"QS","tricks":[["XX=QC","QH","QS"]],"lay_offs":[],"pairs":[["7S","7S"],["KH","KH"],["3H","3H"],["9H","9H"],["JC","JC"]]}', false, 0),
	(4, 2, 0, '{"type":"cut","at":25}', false, 1),
	(3, 39, 0, '{"type":"cut","at":50}', false, 1),
	(3, 40, 0, '{"type":"call","call":"down"}', false, 3),
	(3, 41, 0, '{"type":"keep"}', false, 2),
	(3, 42, 1, '{"type":"keep"}', false, 2),
	(3, 43, 1, '{"type":"discard","card":"JH"}', false, 1);
INSERT INTO public.matches VALUES
	('NCGT13WD5BKP9Q0A', 1, 'elewenjewe', 'finished', '2026-12-30 07:58:58.387309+00', '2026-12-30 07:58:58.805706+00', false, false),
	('Q14P4JY6Z8MZ7R81', 2, 'elewenjewe', 'abandoned', '2026-12-30 07:59:01.936344+00', '2026-12-30 07:59:01.981016+00', true, false),
	('SJ89X169X2VY98HV', 3, 'conquer', 'finished', '2026-12-30 07:59:02.069104+00', '2026-12-30 07:59:02.498055+00', false, false),
	('NC70PN9372WQZXF0', 4, 'elewenjewe', 'playing', '2026-12-30 07:59:02.64906+00', NULL, false, false),
	('VM2PYNJT4Q1ZKTE7', 3, 'conquer', 'playing', '2026-12-30 07:59:02.689853+00', NULL, false, false);
INSERT INTO public.meetings VALUES
	('MN5G2675HP9D5V', 'CWA1AF6RQGRP03', '2026-12-30 07:58:58.387309+00', 'NCGT13WD5BKP9Q0A', 'elewenjewe', 1, false, 28),
	('MN5G2675HP9D5V', 'RV8FGRH12QVDWJ', '2026-12-30 07:58:58.387309+00', 'NCGT13WD5BKP9Q0A', 'elewenjewe', 1, false, 37),
	('CWA1AF6RQGRP03', 'MN5G2675HP9D5V', '2026-12-30 07:58:58.387309+00', 'NCGT13WD5BKP9Q0A', 'elewenjewe', 1, false, -28),
	('CWA1AF6RQGRP03', 'RV8FGRH12QVDWJ', '2026-12-30 07:58:58.387309+00', 'NCGT13WD5BKP9Q0A', 'elewenjewe', 1, false, 9),
	('RV8FGRH12QVDWJ', 'MN5G2675HP9D5V', '2026-12-30 07:58:58.387309+00', 'NCGT13WD5BKP9Q0A', 'elewenjewe', 1, false, -37),
	('RV8FGRH12QVDWJ', 'CWA1AF6RQGRP03', '2026-12-30 07:58:58.387309+00', 'NCGT13WD5BKP9Q0A', 'elewenjewe', 1, false, -9),
	('RV8FGRH12QVDWJ', 'MN5G2675HP9D5V', '2026-12-30 07:59:02.069104+00', 'SJ89X169X2VY98HV', 'conquer', 3, false, 4),
	('MN5G2675HP9D5V', 'RV8FGRH12QVDWJ', '2026-12-30 07:59:02.069104+00', 'SJ89X169X2VY98HV', 'conquer', 3, false, -4),
	('MN5G2675HP9D5V', 'RV8FGRH12QVDWJ', '2026-12-30 07:59:02.64906+00', 'NC70PN9372WQZXF0', 'elewenjewe', 4, false, NULL),
	('RV8FGRH12QVDWJ', 'MN5G2675HP9D5V', '2026-12-30 07:59:02.64906+00', 'NC70PN9372WQZXF0', 'elewenjewe', 4, false, NULL),
	('MN5G2675HP9D5V', 'RV8FGRH12QVDWJ', '2026-12-30 07:59:02.689853+00', 'VM2PYNJT4Q1ZKTE7', 'conquer', 3, false, NULL),
	('RV8FGRH12QVDWJ', 'MN5G2675HP9D5V', '2026-12-30 07:59:02.689853+00', 'VM2PYNJT4Q1ZKTE7', 'conquer', 3, false, NULL);
INSERT INTO public.night_answers VALUES
	(3, 'MN5G2675HP9D5V', '2026-12-30 07:59:01.997651+00');
INSERT INTO public.nights VALUES
	(3, '2027-03-02T19:30', 'Africa/Lagos', true, NULL, 1, '2026-12-30 07:59:01.997651+00');
INSERT INTO public.parts VALUES
	('NCGT13WD5BKP9Q0A', 'NCGT13WD5BKP9Q0A', '{"rounds":1,"jokers":true,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":true,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\xc25fce0db20919c7011cd41366103ad47cfdb6d45b01255539b0e47b710d430b', NULL, 1, 1, 50, 1, '2026-12-30 07:58:58.387309+00', '2026-12-30 07:58:58.805557+00'),
	('Q14P4JY6Z8MZ7R81', 'Q14P4JY6Z8MZ7R81', '{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\xc1737bd4223b5347204474d3934a0043867153d49150781b67f5efbef7123136', NULL, 2, 1, 6, 1, '2026-12-30 07:59:01.936344+00', '2026-12-30 07:59:01.980889+00'),
	('SJ89X169X2VY98HV', 'SJ89X169X2VY98HV', '{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false}', 1, '\x424cfff30b609a23baae73ef00e1e7ca9886b881baa55864f5c34d1852359c41', NULL, 3, 1, 37, 2, '2026-12-30 07:59:02.069104+00', '2026-12-30 07:59:02.497951+00'),
	('NC70PN9372WQZXF0', 'NC70PN9372WQZXF0', '{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\x3419abead7110a5402443af076ee2bfdba7770d57a65018dce1788f7bd189500', NULL, 4, 1, NULL, 1, '2026-12-30 07:59:02.64906+00', NULL),
	('VM2PYNJT4Q1ZKTE7', 'VM2PYNJT4Q1ZKTE7', '{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false}', 1, '\x09ce504891dd6ff3b344a71b3b29555102419c78b7b15d11d90f0114f8ddfb58', NULL, 3, 38, NULL, 1, '2026-12-30 07:59:02.689853+00', NULL);
INSERT INTO public.passes VALUES
	('32778c17df8fae17de4839e547edbb6db7cf94fd88772e9f6e4534950a870a9b', 'MN5G2675HP9D5V', 'recovery', NULL, NULL);
INSERT INTO public.players VALUES
	('SPWQ6JEB5SBFVJ', NULL, NULL, '2026-12-30 07:58:57.979978+00', '2026-12-30 07:59:01.710471+00', 'MN5G2675HP9D5V', NULL, NULL, 1, NULL, NULL),
	('CWA1AF6RQGRP03', NULL, NULL, '2026-12-30 07:58:57.994185+00', '2026-12-30 07:59:01.627731+00', NULL, NULL, NULL, 1, NULL, NULL),
	('RV8FGRH12QVDWJ', 'Ọláolúwa', 'olaoluwa', '2026-12-30 07:58:57.965693+00', NULL, NULL, NULL, NULL, 0, NULL, NULL),
	('JQ9MEJ33EQY8NZ', 'Latecomer', 'latecomer', '2026-12-30 07:59:02.705917+00', NULL, NULL, NULL, NULL, 0, NULL, NULL),
	('MN5G2675HP9D5V', 'Ada', 'ada', '2026-12-30 07:58:57.939574+00', '2026-12-30 07:59:02.752893+00', NULL, 3, NULL, 1, NULL, NULL),
	('9D04C6RMPH8BG7', 'Pest', 'pest', '2026-12-30 07:59:02.935094+00', '2026-12-30 07:59:03.225008+00', NULL, NULL, NULL, 1, '2026-12-30 07:59:03.225017+00', NULL);
INSERT INTO public.push_keys VALUES
	(1, 'private', 'public');
INSERT INTO public.push_subscriptions VALUES
	('ecb3cb6b3530938784a1e906f33a9bc71d264ace99386117eb90c0f45b0f8c8a', 'https://push.invalid/1', 'key', 'secret', 'en', 'localhost', '2026-12-30 07:58:57.949182+00');
INSERT INTO public.puzzle_results VALUES
	('MN5G2675HP9D5V', 'P', 1, '', 'solved', '2026-12-30 07:58:57.949182+00');
INSERT INTO public.puzzles VALUES
	('P', 'conquer', NULL, 1, 1, '{}', '{}', '{}');
INSERT INTO public.receipts VALUES
	(1, 0, '5e10964ac4141e3b 32059653627d37ef', '2026-12-30 07:58:58.35802+00'),
	(1, 1, 'f965a395a8b5f0ff 32059653627d37ef', '2026-12-30 07:58:58.367169+00'),
	(1, 2, '5e10964ac4141e3b 0638677847541f6d', '2026-12-30 07:58:58.374209+00'),
	(1, 3, 'f965a395a8b5f0ff 0638677847541f6d', '2026-12-30 07:58:58.382188+00'),
	(1, 4, '25ba25a4318d2c1c adf8fb34e87129fc', '2026-12-30 07:58:58.388313+00'),
	(1, 5, 'f965a395a8b5f0ff 9a1b74adfb184f10', '2026-12-30 07:58:58.450433+00'),
	(2, 0, 'de68b8c8287c6c7c 53ae442a21984d73', '2026-12-30 07:59:01.933071+00'),
	(2, 1, 'de68b8c8287c6c7c c40412daf8dcc384', '2026-12-30 07:59:01.937209+00'),
	(2, 2, 'de68b8c8287c6c7c 9a52c726350446c7', '2026-12-30 07:59:01.974138+00'),
	(2, 3, 'de68b8c8287c6c7c aba25872a8bf5c5a', '2026-12-30 07:59:01.981056+00'),
	(3, 0, '25ba25a4318d2c1c 32059653627d37ef', '2026-12-30 07:59:02.057338+00'),
	(3, 1, '25ba25a4318d2c1c 0638677847541f6d', '2026-12-30 07:59:02.065795+00'),
	(3, 2, 'de68b8c8287c6c7c adf8fb34e87129fc', '2026-12-30 07:59:02.069865+00'),
	(3, 3, 'de68b8c8287c6c7c cf3aa42485f2a1aa', '2026-12-30 07:59:02.513086+00'),
	(3, 4, 'de68b8c8287c6c7c 59546d5277692e53', '2026-12-30 07:59:02.518038+00'),
	(3, 5, 'de68b8c8287c6c7c 45c3cb59908c3e72', '2026-12-30 07:59:02.525055+00'),
	(3, 6, 'de68b8c8287c6c7c 4c628a24cf4bc961', '2026-12-30 07:59:02.533716+00'),
	(4, 0, '25ba25a4318d2c1c 32059653627d37ef', '2026-12-30 07:59:02.633117+00'),
	(4, 1, '25ba25a4318d2c1c 0638677847541f6d', '2026-12-30 07:59:02.642061+00'),
	(4, 2, 'de68b8c8287c6c7c adf8fb34e87129fc', '2026-12-30 07:59:02.649662+00'),
	(3, 7, '25ba25a4318d2c1c 46e1d6b7e8633e0a', '2026-12-30 07:59:02.677732+00'),
	(3, 8, 'de68b8c8287c6c7c f08a3cc0db45e70c', '2026-12-30 07:59:02.690655+00'),
	(3, 9, '0d75b5e1f6d5093d a9e511b54aea269c', '2026-12-30 07:59:02.723155+00'),
	(3, 10, 'de68b8c8287c6c7c 23b6294131acce74', '2026-12-30 07:59:03.357214+00');
INSERT INTO public.reminder_choices VALUES
	('MN5G2675HP9D5V', 3, true, true, false);
INSERT INTO public.results VALUES
	('NCGT13WD5BKP9Q0A', 0, 'MN5G2675HP9D5V', 'MN5G2675HP9D5V', NULL, 1, 'elewenjewe', false, '2026-12-30 07:58:58.387309+00', '2026-12-30 07:58:58.805706+00', 'won', 39, 0),
	('NCGT13WD5BKP9Q0A', 1, 'CWA1AF6RQGRP03', 'CWA1AF6RQGRP03', NULL, 1, 'elewenjewe', false, '2026-12-30 07:58:58.387309+00', '2026-12-30 07:58:58.805706+00', 'lost', 11, 0),
	('NCGT13WD5BKP9Q0A', 2, 'RV8FGRH12QVDWJ', 'RV8FGRH12QVDWJ', NULL, 1, 'elewenjewe', false, '2026-12-30 07:58:58.387309+00', '2026-12-30 07:58:58.805706+00', 'lost', 2, 0),
	('Q14P4JY6Z8MZ7R81', 0, 'MN5G2675HP9D5V', 'MN5G2675HP9D5V', NULL, 2, 'elewenjewe', true, '2026-12-30 07:59:01.936344+00', '2026-12-30 07:59:01.981016+00', NULL, NULL, NULL),
	('Q14P4JY6Z8MZ7R81', 1, NULL, NULL, 'easy', 2, 'elewenjewe', true, '2026-12-30 07:59:01.936344+00', '2026-12-30 07:59:01.981016+00', NULL, NULL, NULL),
	('SJ89X169X2VY98HV', 0, 'RV8FGRH12QVDWJ', 'RV8FGRH12QVDWJ', NULL, 3, 'conquer', false, '2026-12-30 07:59:02.069104+00', '2026-12-30 07:59:02.498055+00', 'won', 2, 1),
	('SJ89X169X2VY98HV', 1, 'MN5G2675HP9D5V', 'MN5G2675HP9D5V', NULL, 3, 'conquer', false, '2026-12-30 07:59:02.069104+00', '2026-12-30 07:59:02.498055+00', 'lost', -2, 0),
	('NC70PN9372WQZXF0', 0, 'MN5G2675HP9D5V', 'MN5G2675HP9D5V', NULL, 4, 'elewenjewe', false, '2026-12-30 07:59:02.64906+00', NULL, NULL, NULL, NULL),
	('NC70PN9372WQZXF0', 1, 'RV8FGRH12QVDWJ', 'RV8FGRH12QVDWJ', NULL, 4, 'elewenjewe', false, '2026-12-30 07:59:02.64906+00', NULL, NULL, NULL, NULL),
	('VM2PYNJT4Q1ZKTE7', 0, 'MN5G2675HP9D5V', 'MN5G2675HP9D5V', NULL, 3, 'conquer', false, '2026-12-30 07:59:02.689853+00', NULL, NULL, NULL, NULL),
	('VM2PYNJT4Q1ZKTE7', 1, 'RV8FGRH12QVDWJ', 'RV8FGRH12QVDWJ', NULL, 3, 'conquer', false, '2026-12-30 07:59:02.689853+00', NULL, NULL, NULL, NULL);
INSERT INTO public.reviews VALUES
	('NCGT13WD5BKP9Q0A', 1, 0, '{"moves": [{"number": 6, "loss": 0.71, "better": {"type": "trail", "card": "KH"}, "why": {"code": "coach_safer_trail", "message": "The A\u2660 gave the others more to scoop than trailing the K\u2665.", "params": {"card": "A\u2660", "other": "K\u2665"}}}], "fine": []}', 1, NULL, NULL);
INSERT INTO public.room_members VALUES
	(1, 'RV8FGRH12QVDWJ', 0, '2026-12-30 07:58:58.076633+00', '2026-12-30 07:58:58.837927+00', false, 0),
	(2, 'MN5G2675HP9D5V', 0, '2026-12-30 07:59:01.881781+00', '2026-12-30 07:59:01.933272+00', true, 0),
	(3, 'MN5G2675HP9D5V', 0, '2026-12-30 07:59:01.997651+00', '2026-12-30 07:59:02.047665+00', true, 0),
	(3, 'RV8FGRH12QVDWJ', 1, '2026-12-30 07:59:02.047421+00', '2026-12-30 07:59:02.04768+00', true, 0),
	(1, 'MN5G2675HP9D5V', 1, '2026-12-30 07:58:58.297646+00', '2026-12-30 07:58:58.841895+00', false, 0),
	(1, 'CWA1AF6RQGRP03', 2, '2026-12-30 07:58:58.349666+00', '2026-12-30 07:59:02.262475+00', false, 0),
	(4, 'MN5G2675HP9D5V', 0, '2026-12-30 07:59:02.546717+00', '2026-12-30 07:59:02.670769+00', false, 0),
	(4, 'RV8FGRH12QVDWJ', 1, '2026-12-30 07:59:02.623023+00', '2026-12-30 07:59:02.673937+00', false, 0),
	(3, 'JQ9MEJ33EQY8NZ', 2, '2026-12-30 07:59:02.717745+00', '2026-12-30 07:59:02.718009+00', true, 0),
	(5, '9D04C6RMPH8BG7', 0, '2026-12-30 07:59:02.943558+00', '2026-12-30 07:59:02.943558+00', false, 0);
INSERT INTO public.rooms VALUES
	(2, 'CW2476R8NSR5', 1, '2026-12-30 07:59:01.910048+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"MN5G2675HP9D5V","bot":null,"character":0,"ready":false},{"player_id":null,"bot":"easy","character":1,"ready":false},null,null,null],"queue":[],"leaving":[],"arrivals":["MN5G2675HP9D5V"]},"roles":{"host":"MN5G2675HP9D5V","owner":"MN5G2675HP9D5V","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false,"first_came":{}},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null}', 'Q14P4JY6Z8MZ7R81', '2026-12-30 07:59:01.881781+00', '2026-12-30 07:59:01.981174+00', NULL, NULL, NULL, NULL, NULL),
	(4, 'PEFBBX6E0F9Z', 1, '2026-12-30 07:59:02.574456+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":259200,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"MN5G2675HP9D5V","bot":null,"character":0,"ready":false},{"player_id":"RV8FGRH12QVDWJ","bot":null,"character":0,"ready":false}],"queue":[],"leaving":[],"arrivals":["MN5G2675HP9D5V","RV8FGRH12QVDWJ"]},"roles":{"host":"MN5G2675HP9D5V","owner":"MN5G2675HP9D5V","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false,"first_came":{}},"clock":{"paused_by":null,"turn":{"wait":"NC70PN9372WQZXF0 1 MN5G2675HP9D5V","due_at":"2027-01-02T07:59:02.665285Z","paused_at":null,"is_warned":false,"is_missed":false},"wake_at":"2027-01-01T19:59:02.665285Z"},"interval":null}', 'NC70PN9372WQZXF0', '2026-12-30 07:59:02.546717+00', '2026-12-30 07:59:02.665455+00', NULL, NULL, '2027-01-01 19:59:02.665285+00', NULL, NULL),
	(5, 'Y9HBX6TSZZVG', 1, '2026-12-30 07:59:03.051733+00', '{"settings": {"game": "elewenjewe", "rules": {"rounds": 3, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 90, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "9D04C6RMPH8BG7", "bot": null, "character": 0, "ready": false}, null, null, null, null], "queue": [], "leaving": [], "arrivals": []}, "roles": {"host": "9D04C6RMPH8BG7", "owner": "9D04C6RMPH8BG7", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false, "first_came": {}}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}', NULL, '2026-12-30 07:59:02.943558+00', '2026-12-30 07:59:02.943558+00', NULL, NULL, NULL, '2026-12-30 07:59:03.051733+00', NULL),
	(3, 'ZVSN7CMCBYET', 1, '2026-12-30 07:59:02.021648+00', '{"settings":{"game":"conquer","rules":{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":"Friday","open_table":true,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"MN5G2675HP9D5V","bot":null,"character":0,"ready":false},{"player_id":"RV8FGRH12QVDWJ","bot":null,"character":0,"ready":false}],"queue":["JQ9MEJ33EQY8NZ"],"leaving":[],"arrivals":["MN5G2675HP9D5V","RV8FGRH12QVDWJ"]},"roles":{"host":"MN5G2675HP9D5V","owner":"MN5G2675HP9D5V","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":true,"first_came":{}},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null}', 'VM2PYNJT4Q1ZKTE7', '2026-12-30 07:59:01.997651+00', '2026-12-30 07:59:03.357377+00', 'Friday', 'friday', NULL, NULL, NULL),
	(1, 'GJ7KSEKK342N', 1, '2026-12-30 07:58:58.113894+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":true,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":true,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"RV8FGRH12QVDWJ","bot":null,"character":0,"ready":false},{"player_id":"MN5G2675HP9D5V","bot":null,"character":0,"ready":false},{"player_id":null,"bot":"normal","character":2,"ready":false},null,null],"queue":[],"leaving":[],"arrivals":["RV8FGRH12QVDWJ","MN5G2675HP9D5V"]},"roles":{"host":"RV8FGRH12QVDWJ","owner":"RV8FGRH12QVDWJ","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false,"first_came":{}},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null}', 'NCGT13WD5BKP9Q0A', '2026-12-30 07:58:58.076633+00', '2026-12-30 07:59:02.248948+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.rounds VALUES
	('NCGT13WD5BKP9Q0A', 1, 'NCGT13WD5BKP9Q0A', 50, false, 1, 1, 1, '2026-12-30 07:58:58.805401+00'),
	('SJ89X169X2VY98HV', 1, 'SJ89X169X2VY98HV', 37, true, 3, 1, 1, '2026-12-30 07:59:02.497852+00');
INSERT INTO public.scores VALUES
	('NCGT13WD5BKP9Q0A', 1, 0, 'RV8FGRH12QVDWJ', 2, 0),
	('NCGT13WD5BKP9Q0A', 1, 1, 'SPWQ6JEB5SBFVJ', 39, 0),
	('NCGT13WD5BKP9Q0A', 1, 2, 'CWA1AF6RQGRP03', 11, 0),
	('SJ89X169X2VY98HV', 1, 0, 'MN5G2675HP9D5V', -2, 0),
	('SJ89X169X2VY98HV', 1, 1, 'RV8FGRH12QVDWJ', 2, 0);
INSERT INTO public.seatings VALUES
	('NCGT13WD5BKP9Q0A', 0, 0, 'RV8FGRH12QVDWJ', 'RV8FGRH12QVDWJ', 0, NULL),
	('NCGT13WD5BKP9Q0A', 1, 1, 'SPWQ6JEB5SBFVJ', 'SPWQ6JEB5SBFVJ', 0, NULL),
	('NCGT13WD5BKP9Q0A', 2, 2, 'CWA1AF6RQGRP03', 'CWA1AF6RQGRP03', 0, NULL),
	('NCGT13WD5BKP9Q0A', 3, 2, 'normal/2', 'normal/2', 1, 2),
	('Q14P4JY6Z8MZ7R81', 0, 0, 'MN5G2675HP9D5V', 'MN5G2675HP9D5V', 0, NULL),
	('Q14P4JY6Z8MZ7R81', 1, 1, 'easy/1', 'easy/1', 0, NULL),
	('SJ89X169X2VY98HV', 0, 0, 'MN5G2675HP9D5V', 'MN5G2675HP9D5V', 0, NULL),
	('SJ89X169X2VY98HV', 1, 1, 'RV8FGRH12QVDWJ', 'RV8FGRH12QVDWJ', 0, NULL),
	('NC70PN9372WQZXF0', 0, 0, 'MN5G2675HP9D5V', 'MN5G2675HP9D5V', 0, NULL),
	('NC70PN9372WQZXF0', 1, 1, 'RV8FGRH12QVDWJ', 'RV8FGRH12QVDWJ', 0, NULL),
	('VM2PYNJT4Q1ZKTE7', 0, 0, 'MN5G2675HP9D5V', 'MN5G2675HP9D5V', 0, NULL),
	('VM2PYNJT4Q1ZKTE7', 1, 1, 'RV8FGRH12QVDWJ', 'RV8FGRH12QVDWJ', 0, NULL);
INSERT INTO public.sign_in_requests VALUES
	('6Y18Z9G88BB76V', 'b0ab7ec84baa89a8df08d1cd975d647a16c92a2ce51b001702126c43c9717fd1', 'RV8FGRH12QVDWJ', 3, 353, 'waiting', '2026-12-30 07:59:02.762746+00');
INSERT INTO public.site VALUES
	('5d2c438d', '2026-12-30 07:58:57.43991+00', NULL);
INSERT INTO public.site_notices VALUES
	('7WVBBH3W9X19', 'Back at nine', '2026-12-30 07:59:03.343212+00');
INSERT INTO public.tally_entries VALUES
	(3, 'season', 'season', 2, '2026-12-30 07:59:02.518009+00', 'MN5G2675HP9D5V', NULL, NULL, NULL, NULL, NULL),
	(3, 'book', 'adjustment', 2, '2026-12-30 07:59:02.525006+00', 'MN5G2675HP9D5V', 'RV8FGRH12QVDWJ', NULL, 'conquer', -4, 'From the book');
INSERT INTO public.tokens VALUES
	('ecb3cb6b3530938784a1e906f33a9bc71d264ace99386117eb90c0f45b0f8c8a', 'MN5G2675HP9D5V', '2026-12-30 07:58:57.949182+00'),
	('3e4aed14fbf6172f14f1dfb6ab53e1ad41019080caef19f4da743585dd8a8800', 'RV8FGRH12QVDWJ', '2026-12-30 07:58:57.969518+00'),
	('bb0c56234af3de403909755664326fb677a0cfc85b5acef38002593c4340105e', 'MN5G2675HP9D5V', '2026-12-30 07:58:57.985602+00'),
	('9f307b45b244fba4bb676bb6e7435dbaf751e5e5702e3ae6dbed0102a8291161', 'MN5G2675HP9D5V', '2026-12-30 07:59:01.773595+00'),
	('3d785ac08e54b9d680921f64200475e2d05a128070cd6f4a9defcc3803e5af58', 'JQ9MEJ33EQY8NZ', '2026-12-30 07:59:02.707226+00'),
	('4acb71ba661adff0b1a1f207b8c1945ae7dc4a773e60a58e2efb22bdff3a42d2', '9D04C6RMPH8BG7', '2026-12-30 07:59:02.936256+00');
INSERT INTO public.tournament_stages VALUES
	('T', 1, '[]', '2026-12-30 07:59:01.997651+00');
INSERT INTO public.tournament_tables VALUES
	('T', 1, 1, 3, '[]', false, true);
INSERT INTO public.tournaments VALUES
	('T', 3, 1, 'league', 4, 3, false, 'MN5G2675HP9D5V', '[]', NULL, '[]', '[]', 1, '2026-12-30 07:59:01.997651+00', '2026-12-30 07:59:01.997651+00', '2026-12-30 07:59:01.997651+00', NULL);
SELECT pg_catalog.setval('public.rooms_id_seq', 5, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT pk_chat_lines PRIMARY KEY (room_id, number);
ALTER TABLE ONLY public.downtimes
    ADD CONSTRAINT pk_downtimes PRIMARY KEY (began_at);
ALTER TABLE ONLY public.friends
    ADD CONSTRAINT pk_friends PRIMARY KEY (player_id, friend_id);
ALTER TABLE ONLY public.journal
    ADD CONSTRAINT pk_journal PRIMARY KEY (room_id, seq);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT pk_matches PRIMARY KEY (id);
ALTER TABLE ONLY public.meetings
    ADD CONSTRAINT pk_meetings PRIMARY KEY (player_id, friend_id, started_at, match_id, game);
ALTER TABLE ONLY public.night_answers
    ADD CONSTRAINT pk_night_answers PRIMARY KEY (room_id, player_id);
ALTER TABLE ONLY public.nights
    ADD CONSTRAINT pk_nights PRIMARY KEY (room_id);
ALTER TABLE ONLY public.parts
    ADD CONSTRAINT pk_parts PRIMARY KEY (id);
ALTER TABLE ONLY public.passes
    ADD CONSTRAINT pk_passes PRIMARY KEY (hash);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (id);
ALTER TABLE ONLY public.push_keys
    ADD CONSTRAINT pk_push_keys PRIMARY KEY (id);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT pk_push_subscriptions PRIMARY KEY (device);
ALTER TABLE ONLY public.puzzle_results
    ADD CONSTRAINT pk_puzzle_results PRIMARY KEY (player_id, puzzle_id);
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT pk_puzzles PRIMARY KEY (id);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT pk_receipts PRIMARY KEY (room_id, slot);
ALTER TABLE ONLY public.reminder_choices
    ADD CONSTRAINT pk_reminder_choices PRIMARY KEY (player_id, room_id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT pk_results PRIMARY KEY (match_id, number);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT pk_reviews PRIMARY KEY (part_id, round, seat);
ALTER TABLE ONLY public.room_members
    ADD CONSTRAINT pk_room_members PRIMARY KEY (room_id, player_id);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT pk_rooms PRIMARY KEY (id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT pk_rounds PRIMARY KEY (match_id, round);
ALTER TABLE ONLY public.scores
    ADD CONSTRAINT pk_scores PRIMARY KEY (match_id, round, seat);
ALTER TABLE ONLY public.seatings
    ADD CONSTRAINT pk_seatings PRIMARY KEY (part_id, number);
ALTER TABLE ONLY public.sign_in_requests
    ADD CONSTRAINT pk_sign_in_requests PRIMARY KEY (id);
ALTER TABLE ONLY public.site
    ADD CONSTRAINT pk_site PRIMARY KEY (id);
ALTER TABLE ONLY public.site_notices
    ADD CONSTRAINT pk_site_notices PRIMARY KEY (key);
ALTER TABLE ONLY public.sitting_sums
    ADD CONSTRAINT pk_sitting_sums PRIMARY KEY (room_id, sitting, season, game, participant);
ALTER TABLE ONLY public.tally_entries
    ADD CONSTRAINT pk_tally_entries PRIMARY KEY (room_id, key);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (hash);
ALTER TABLE ONLY public.tournament_stages
    ADD CONSTRAINT pk_tournament_stages PRIMARY KEY (tournament_id, stage);
ALTER TABLE ONLY public.tournament_tables
    ADD CONSTRAINT pk_tournament_tables PRIMARY KEY (tournament_id, stage, number);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT pk_tournaments PRIMARY KEY (id);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT uq_push_subscriptions_endpoint UNIQUE (endpoint);
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT uq_puzzles_game_date UNIQUE (game, date);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT uq_rooms_code UNIQUE (code);
ALTER TABLE ONLY public.sign_in_requests
    ADD CONSTRAINT uq_sign_in_requests_hash UNIQUE (hash);
CREATE INDEX ix_chat_lines_player_id ON public.chat_lines USING btree (player_id);
CREATE INDEX ix_friends_player_id_met_at_friend_id_name_key ON public.friends USING btree (player_id, met_at, friend_id, name_key);
CREATE INDEX ix_matches_room_id_game_started_at_id ON public.matches USING btree (room_id, game, started_at, id);
CREATE INDEX ix_matches_room_id_started_at_id ON public.matches USING btree (room_id, started_at, id);
CREATE INDEX ix_matches_stale ON public.matches USING btree (started_at) WHERE stale;
CREATE INDEX ix_matches_status ON public.matches USING btree (status);
CREATE INDEX ix_meetings ON public.meetings USING btree (player_id, started_at, match_id, friend_id, game, room_id);
CREATE INDEX ix_meetings_leads ON public.meetings USING btree (player_id, friend_id, game, with_bots, lead);
CREATE INDEX ix_nights_changed_at ON public.nights USING btree (changed_at);
CREATE INDEX ix_nights_remind_at ON public.nights USING btree (remind_at);
CREATE INDEX ix_parts_match_id ON public.parts USING btree (match_id);
CREATE INDEX ix_passes_player_id ON public.passes USING btree (player_id);
CREATE INDEX ix_players_changed_at ON public.players USING btree (changed_at);
CREATE INDEX ix_players_merged_into ON public.players USING btree (merged_into);
CREATE INDEX ix_puzzle_results_puzzle_id ON public.puzzle_results USING btree (puzzle_id);
CREATE INDEX ix_puzzles_game_level_date_id ON public.puzzles USING btree (game, level, date, id);
CREATE INDEX ix_reminder_choices_room_id ON public.reminder_choices USING btree (room_id);
CREATE INDEX ix_results_in_room ON public.results USING btree (line, room_id, game, with_bots, result, points, doubles);
CREATE INDEX ix_results_of_player ON public.results USING btree (player_id, game, with_bots, ended_at, result, points, doubles);
CREATE INDEX ix_results_player_id_game_started_at_match_id ON public.results USING btree (player_id, game, started_at, match_id);
CREATE INDEX ix_results_player_id_room_id_started_at_match_id_game ON public.results USING btree (player_id, room_id, started_at, match_id, game);
CREATE INDEX ix_results_player_id_started_at_match_id ON public.results USING btree (player_id, started_at, match_id);
CREATE INDEX ix_reviews_player_id_made_at ON public.reviews USING btree (player_id, made_at);
CREATE INDEX ix_room_members_player_id ON public.room_members USING btree (player_id);
CREATE INDEX ix_rooms_epoch_at ON public.rooms USING btree (epoch_at);
CREATE INDEX ix_rooms_name_key_id ON public.rooms USING btree (name_key, id);
CREATE INDEX ix_rooms_parent_id ON public.rooms USING btree (parent_id);
CREATE INDEX ix_rooms_wake_at ON public.rooms USING btree (wake_at) WHERE (wake_at IS NOT NULL);
CREATE INDEX ix_rounds_room_id_sitting_ended_at ON public.rounds USING btree (room_id, sitting, ended_at);
CREATE INDEX ix_sign_in_requests_created_at ON public.sign_in_requests USING btree (created_at);
CREATE INDEX ix_sign_in_requests_player_id_created_at ON public.sign_in_requests USING btree (player_id, created_at);
CREATE INDEX ix_tally_entries_entered_by ON public.tally_entries USING btree (entered_by);
CREATE INDEX ix_tally_entries_former_id ON public.tally_entries USING btree (former_id);
CREATE INDEX ix_tally_entries_player_id ON public.tally_entries USING btree (player_id);
CREATE INDEX ix_tally_entries_room_id_season ON public.tally_entries USING btree (room_id, season);
CREATE INDEX ix_tokens_player_id ON public.tokens USING btree (player_id);
CREATE INDEX ix_tournament_tables_room_id ON public.tournament_tables USING btree (room_id);
CREATE INDEX ix_tournaments_changed_at ON public.tournaments USING btree (changed_at);
CREATE UNIQUE INDEX ix_tournaments_room_id_number ON public.tournaments USING btree (room_id, number);
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT fk_chat_lines_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT fk_chat_lines_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT fk_matches_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.night_answers
    ADD CONSTRAINT fk_night_answers_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.nights
    ADD CONSTRAINT fk_nights_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.parts
    ADD CONSTRAINT fk_parts_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.passes
    ADD CONSTRAINT fk_passes_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT fk_players_merged_into FOREIGN KEY (merged_into) REFERENCES public.players(id);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT fk_push_subscriptions_device FOREIGN KEY (device) REFERENCES public.tokens(hash) ON DELETE CASCADE;
ALTER TABLE ONLY public.puzzle_results
    ADD CONSTRAINT fk_puzzle_results_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.puzzle_results
    ADD CONSTRAINT fk_puzzle_results_puzzle_id FOREIGN KEY (puzzle_id) REFERENCES public.puzzles(id);
ALTER TABLE ONLY public.reminder_choices
    ADD CONSTRAINT fk_reminder_choices_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.reminder_choices
    ADD CONSTRAINT fk_reminder_choices_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT fk_reviews_part_id FOREIGN KEY (part_id) REFERENCES public.parts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.room_members
    ADD CONSTRAINT fk_room_members_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.room_members
    ADD CONSTRAINT fk_room_members_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT fk_rounds_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.scores
    ADD CONSTRAINT fk_scores_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.seatings
    ADD CONSTRAINT fk_seatings_part_id FOREIGN KEY (part_id) REFERENCES public.parts(id);
ALTER TABLE ONLY public.sign_in_requests
    ADD CONSTRAINT fk_sign_in_requests_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.sign_in_requests
    ADD CONSTRAINT fk_sign_in_requests_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.tally_entries
    ADD CONSTRAINT fk_tally_entries_entered_by FOREIGN KEY (entered_by) REFERENCES public.players(id);
ALTER TABLE ONLY public.tally_entries
    ADD CONSTRAINT fk_tally_entries_former_id FOREIGN KEY (former_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tally_entries
    ADD CONSTRAINT fk_tally_entries_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tally_entries
    ADD CONSTRAINT fk_tally_entries_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tournament_stages
    ADD CONSTRAINT fk_tournament_stages_tournament_id FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id);
ALTER TABLE ONLY public.tournament_tables
    ADD CONSTRAINT fk_tournament_tables_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.tournament_tables
    ADD CONSTRAINT fk_tournament_tables_tournament_id FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT fk_tournaments_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
