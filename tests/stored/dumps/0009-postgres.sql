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
    banned_at timestamp with time zone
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
    review json NOT NULL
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
    closed_at timestamp with time zone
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
ALTER TABLE ONLY public.rooms ALTER COLUMN id SET DEFAULT nextval('public.rooms_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES
	('0009');
INSERT INTO public.chat_lines VALUES
	(3, 1, 'VQH8MJYSFTY6AF', 'Ẹ káàbọ̀', NULL, '2026-12-30 07:48:37.040265+00');
INSERT INTO public.friends VALUES
	('AZGPD1B42NCND2', 'E3VS4QEVZ7XSYV', '2026-12-30 07:48:34.640767+00', NULL),
	('E3VS4QEVZ7XSYV', 'AZGPD1B42NCND2', '2026-12-30 07:48:34.640767+00', 'olaoluwa'),
	('E3VS4QEVZ7XSYV', 'VQH8MJYSFTY6AF', '2026-12-30 07:48:34.640767+00', 'ada'),
	('VQH8MJYSFTY6AF', 'E3VS4QEVZ7XSYV', '2026-12-30 07:48:34.640767+00', NULL),
	('AZGPD1B42NCND2', 'VQH8MJYSFTY6AF', '2026-12-30 07:48:37.131438+00', 'ada'),
	('VQH8MJYSFTY6AF', 'AZGPD1B42NCND2', '2026-12-30 07:48:37.131438+00', 'olaoluwa');
INSERT INTO public.journal VALUES
	(1, 2, 0, '{"type":"cut","at":25}', false, 4),
	(1, 3, 2, '{"type":"capture","card":"KC","cards":["KD"]}', false, 1),
	(1, 4, 0, '{"type":"trail","card":"2D"}', false, 2),
	(1, 5, 1, '{"type":"capture","card":"QC","cards":["QD"]}', false, 4),
	(1, 6, 2, '{"type":"build","card":"AS","cards":["2D"]}', false, 1),
	(1, 7, 0, '{"type":"trail","card":"2S"}', false, 2),
	(1, 8, 1, '{"type":"build","card":"5S","cards":["2S"]}', false, 4),
	(1, 9, 2, '{"type":"capture","card":"3D","cards":["AS","2D"]}', false, 1),
	(1, 10, 0, '{"type":"capture","card":"7D","cards":["5S","2S"]}', false, 2),
	(1, 11, 1, '{"type":"trail","card":"4D"}', false, 4),
	(1, 12, 2, '{"type":"trail","card":"6D"}', false, 1),
	(1, 13, 0, '{"type":"capture","card":"TH","cards":["4D","6D"]}', false, 2),
	(1, 14, 1, '{"type":"trail","card":"7H"}', false, 4),
	(1, 15, 2, '{"type":"build","card":"AH","cards":["7H"]}', false, 1),
	(1, 16, 0, '{"type":"capture","card":"8D","cards":["AH","7H"]}', false, 2),
	(1, 17, 1, '{"type":"capture","card":"JH","cards":["JD"]}', false, 4),
	(1, 18, 2, '{"type":"trail","card":"8S"}', false, 1),
	(1, 19, 0, '{"type":"capture","card":"9H","cards":["9D"]}', false, 2),
	(1, 20, 1, '{"type":"capture","card":"8H","cards":["8S"]}', false, 4),
	(1, 21, 2, '{"type":"trail","card":"5H"}', false, 1),
	(1, 22, 0, '{"type":"trail","card":"QH"}', false, 2),
	(1, 23, 1, '{"type":"trail","card":"3C"}', false, 4),
	(1, 24, 2, '{"type":"capture","card":"8C","cards":["5H","3C"]}', false, 1),
	(1, 25, 0, '{"type":"trail","card":"6H"}', false, 2),
	(1, 26, 1, '{"type":"trail","card":"TC"}', false, 4),
	(1, 27, 2, '{"type":"trail","card":"7C"}', false, 1),
	(1, 28, 0, '{"type":"capture","card":"6C","cards":["6H"]}', false, 2),
	(1, 29, 1, '{"type":"trail","card":"AD"}', false, 4),
	(1, 30, 2, '{"type":"capture","card":"7S","cards":["7C"]}', false, 1),
	(1, 31, 0, '{"type":"capture","card":"TS","cards":["TC"]}', false, 2),
	(1, 32, 1, '{"type":"trail","card":"KH"}', false, 4),
	(1, 33, 2, '{"type":"build","card":"2H","cards":["AD"]}', false, 1),
	(1, 34, 0, '{"type":"trail","card":"4C"}', false, 2),
	(1, 35, 1, '{"type":"capture","card":"4S","cards":["4C"]}', false, 4),
	(1, 36, 2, '{"type":"capture","card":"3S","cards":["2H","AD"]}', false, 1),
	(1, 37, 0, '{"type":"trail","card":"5C"}', false, 2),
	(1, 38, 1, '{"type":"trail","card":"2C"}', false, 4),
	(1, 39, 2, '{"type":"trail","card":"JC"}', false, 1),
	(1, 40, 0, '{"type":"capture","card":"5D","cards":["5C"]}', false, 2),
	(1, 41, 1, '{"type":"capture","card":"KS","cards":["KH"]}', false, 4),
	(1, 42, 2, '{"type":"trail","card":"AC"}', false, 1),
	(1, 43, 0, '{"type":"build","card":"6S","cards":["2C","AC"]}', false, 2),
	(1, 44, 1, '{"type":"capture","card":"JS","cards":["JC"]}', false, 4),
	(1, 45, 2, '{"type":"trail","card":"4H"}', false, 1),
	(1, 46, 0, '{"type":"capture","card":"9C","cards":["6S","2C","AC"]}', false, 2),
	(1, 47, 1, '{"type":"trail","card":"3H"}', false, 4),
	(1, 48, 2, '{"type":"capture","card":"XX","cards":["QH","4H","3H"]}', false, 1),
	(1, 49, 0, '{"type":"trail","card":"9S"}', false, 2),
	(1, 50, 1, '{"type":"trail","card":"TD"}', false, 0),
	(2, 2, 1, '{"type":"cut","at":1}', false, 2),
	(2, 3, 1, '{"type":"capture","card":"KH","cards":["KD"]}', false, 1),
	(2, 4, 0, '{"type":"capture","card":"9S","cards":["9D"]}', false, 2),
	(2, 5, 1, '{"type":"trail","card":"3H"}', false, 1),
	(2, 6, 0, '{"type":"take_back","moves":2}', false, 1),
	(3, 2, 1, '{"type":"cut","at":50}', false, 2),
	(3, 3, 1, '{"type":"call","call":"down"}', false, 3),
	(3, 4, 0, '{"type":"keep"}', false, 2),
	(3, 5, 1, '{"type":"keep"}', false, 1),
	(3, 6, 0, '{"type":"discard","card":"5C"}', false, 2),
	(3, 7, 1, '{"type":"draw"}', false, 2),
	(3, 8, 1, '{"type":"discard","card":"3S"}', false, 1),
	(3, 9, 0, '{"type":"draw"}', false, 1),
	(3, 10, 0, '{"type":"discard","card":"AS"}', false, 2),
	(3, 11, 1, '{"type":"draw"}', false, 2),
	(3, 12, 1, '{"type":"discard","card":"AD"}', false, 1),
	(3, 13, 0, '{"type":"draw"}', false, 1),
	(3, 14, 0, '{"type":"discard","card":"2S"}', false, 2),
	(3, 15, 1, '{"type":"draw"}', false, 2),
	(3, 16, 1, '{"type":"discard","card":"7S"}', false, 1),
	(3, 17, 0, '{"type":"draw"}', false, 1),
	(3, 18, 0, '{"type":"discard","card":"6D"}', false, 2),
	(3, 19, 1, '{"type":"draw"}', false, 2),
	(3, 20, 1, '{"type":"discard","card":"4D"}', false, 1),
	(3, 21, 0, '{"type":"draw"}', false, 1),
	(3, 22, 0, '{"type":"discard","card":"2D"}', false, 2),
	(3, 23, 1, '{"type":"draw"}', false, 2),
	(3, 24, 1, '{"type":"discard","card":"2S"}', false, 1),
	(3, 25, 0, '{"type":"draw"}', false, 1),
	(3, 26, 0, '{"type":"discard","card":"3D"}', false, 2),
	(3, 27, 1, '{"type":"draw"}', false, 2),
	(3, 28, 1, '{"type":"discard","card":"9H"}', false, 1),
	(3, 29, 0, '{"type":"draw"}', false, 1),
	(3, 30, 0, '{"type":"discard","card":"6S"}', false, 2),
	(3, 31, 1, '{"type":"draw"}', false, 2),
	(3, 32, 1, '{"type":"discard","card":"JS"}', false, 1),
	(3, 33, 0, '{"type":"draw"}', false, 1),
	(3, 34, 0, '{"type":"discard","card":"3H"}', false, 2),
	(3, 35, 1, '{"type":"draw"}', false, 2),
	(3, 36, 1, '{"type":"discard","card":"4D"}', false, 1),
	(3, 37, 0, '{"type":"draw"}', false, 1),
	(3, 38, 0, '{"type":"discard","card":"KD"}', false, 2),
	(3, 39, 1, '{"type":"draw"}', false, 2),
	(3, 40, 1, '{"type":"discard","card":"QD"}', false, 1),
	(3, 41, 0, '{"type":"take","tricks":[["8C","8D","8S"],["QC","QH","QS"]]}', false, 1),
	(3, 42, 0, '{"type":"lay_off","card":"QD","trick":1}', false, 1),
	(3, 43, 0, '{"type":"discard","card":"QS"}', false, 2),
	(3, 44, 1, '{"type":"draw"}', false, 2),
	(3, 45, 1, '{"type":"go_out","discard":"TD","tricks":[["4H","5H","6H"]],"lay_offs":[],"pairs":[["9S","9S"],["TC","TS"],["6C","6S"],["JH","JH"],["5D","5H"]]}', false, 0),
	(4, 2, 0, '{"type":"cut","at":25}', false, 1),
	(3, 47, 1, '{"type":"cut","at":78}', false, 2),
	(3, 48, 1, '{"type":"call","call":"opposite"}', false, 3),
	(3, 49, 0, '{"type":"keep"}', false, 2),
	(3, 50, 1, '{"type":"keep"}', false, 1),
	(3, 51, 0, '{"type":"meld","tricks":[["6S","7S","8S"],["QH","KH","AH"]]}', false, 1),
	(3, 52, 0, '{"type":"discard","card":"QS"}', false, 2);
INSERT INTO public.matches VALUES
	('6CNCDQ5TQ30A38C3', 1, 'elewenjewe', 'finished', '2026-12-30 07:48:34.640767+00', '2026-12-30 07:48:34.949181+00', false, false),
	('HT82XXBG63HZERA5', 2, 'elewenjewe', 'abandoned', '2026-12-30 07:48:36.616171+00', '2026-12-30 07:48:36.641218+00', true, false),
	('Z97EWFWE29FH9Y5Y', 3, 'conquer', 'finished', '2026-12-30 07:48:36.695115+00', '2026-12-30 07:48:37.014867+00', false, false),
	('ZX818CWHQQFJ9E2N', 4, 'elewenjewe', 'playing', '2026-12-30 07:48:37.102504+00', NULL, false, false),
	('XYMWSZ66WDZ3S2NC', 3, 'conquer', 'playing', '2026-12-30 07:48:37.131438+00', NULL, false, false);
INSERT INTO public.meetings VALUES
	('AZGPD1B42NCND2', 'E3VS4QEVZ7XSYV', '2026-12-30 07:48:34.640767+00', '6CNCDQ5TQ30A38C3', 'elewenjewe', 1, false, 4),
	('AZGPD1B42NCND2', 'VQH8MJYSFTY6AF', '2026-12-30 07:48:34.640767+00', '6CNCDQ5TQ30A38C3', 'elewenjewe', 1, false, 9),
	('E3VS4QEVZ7XSYV', 'AZGPD1B42NCND2', '2026-12-30 07:48:34.640767+00', '6CNCDQ5TQ30A38C3', 'elewenjewe', 1, false, -4),
	('E3VS4QEVZ7XSYV', 'VQH8MJYSFTY6AF', '2026-12-30 07:48:34.640767+00', '6CNCDQ5TQ30A38C3', 'elewenjewe', 1, false, 5),
	('VQH8MJYSFTY6AF', 'AZGPD1B42NCND2', '2026-12-30 07:48:34.640767+00', '6CNCDQ5TQ30A38C3', 'elewenjewe', 1, false, -9),
	('VQH8MJYSFTY6AF', 'E3VS4QEVZ7XSYV', '2026-12-30 07:48:34.640767+00', '6CNCDQ5TQ30A38C3', 'elewenjewe', 1, false, -5),
	('AZGPD1B42NCND2', 'VQH8MJYSFTY6AF', '2026-12-30 07:48:36.695115+00', 'Z97EWFWE29FH9Y5Y', 'conquer', 3, false, 4),
	('VQH8MJYSFTY6AF', 'AZGPD1B42NCND2', '2026-12-30 07:48:36.695115+00', 'Z97EWFWE29FH9Y5Y', 'conquer', 3, false, -4),
	('VQH8MJYSFTY6AF', 'AZGPD1B42NCND2', '2026-12-30 07:48:37.102504+00', 'ZX818CWHQQFJ9E2N', 'elewenjewe', 4, false, NULL),
	('AZGPD1B42NCND2', 'VQH8MJYSFTY6AF', '2026-12-30 07:48:37.102504+00', 'ZX818CWHQQFJ9E2N', 'elewenjewe', 4, false, NULL),
	('VQH8MJYSFTY6AF', 'AZGPD1B42NCND2', '2026-12-30 07:48:37.131438+00', 'XYMWSZ66WDZ3S2NC', 'conquer', 3, false, NULL),
	('AZGPD1B42NCND2', 'VQH8MJYSFTY6AF', '2026-12-30 07:48:37.131438+00', 'XYMWSZ66WDZ3S2NC', 'conquer', 3, false, NULL);
INSERT INTO public.parts VALUES
	('6CNCDQ5TQ30A38C3', '6CNCDQ5TQ30A38C3', '{"rounds":1,"jokers":true,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":true,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\x37f0cf5014c48f2b0d21f4598189c9b48ba9aedb0ec64c2e118fa479f8bf227e', NULL, 1, 1, 50, 1, '2026-12-30 07:48:34.640767+00', '2026-12-30 07:48:34.949028+00'),
	('HT82XXBG63HZERA5', 'HT82XXBG63HZERA5', '{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\x53e6a1f863221a429f79c7f2e8bf19c64192b41aaa3445478627b7c66322bb95', NULL, 2, 1, 7, 2, '2026-12-30 07:48:36.616171+00', '2026-12-30 07:48:36.641055+00'),
	('Z97EWFWE29FH9Y5Y', 'Z97EWFWE29FH9Y5Y', '{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false}', 1, '\x0ee464cab0fef04ba11bc1d8227117aa0878b72b95b4fe0a4f1da2a78e7f1e05', NULL, 3, 1, 45, 2, '2026-12-30 07:48:36.695115+00', '2026-12-30 07:48:37.014738+00'),
	('ZX818CWHQQFJ9E2N', 'ZX818CWHQQFJ9E2N', '{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\xc175903db30c2e575bf505a4b9ead3052e8516883edd979820a23e4595e9d6e1', NULL, 4, 1, NULL, 1, '2026-12-30 07:48:37.102504+00', NULL),
	('XYMWSZ66WDZ3S2NC', 'XYMWSZ66WDZ3S2NC', '{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false}', 1, '\xb924c03c05df3506ed24f68674f6c57b9942fddb9d232a52ce536058259e4ca6', NULL, 3, 46, NULL, 2, '2026-12-30 07:48:37.131438+00', NULL);
INSERT INTO public.passes VALUES
	('ac2dac3881e647e6e1799bae1862d6ea52f3fecb91b8fa0301be640e8a071af0', 'VQH8MJYSFTY6AF', 'recovery', NULL, NULL);
INSERT INTO public.players VALUES
	('RS3Y1B2EJZKJ23', NULL, NULL, '2026-12-30 07:48:34.354094+00', '2026-12-30 07:48:36.478616+00', 'VQH8MJYSFTY6AF', NULL, NULL, 1, NULL),
	('E3VS4QEVZ7XSYV', NULL, NULL, '2026-12-30 07:48:34.36856+00', '2026-12-30 07:48:36.416693+00', NULL, NULL, NULL, 1, NULL),
	('AZGPD1B42NCND2', 'Ọláolúwa', 'olaoluwa', '2026-12-30 07:48:34.340782+00', NULL, NULL, NULL, NULL, 0, NULL),
	('HDHFN25PMJ5K6W', 'Latecomer', 'latecomer', '2026-12-30 07:48:37.149024+00', NULL, NULL, NULL, NULL, 0, NULL),
	('VQH8MJYSFTY6AF', 'Ada', 'ada', '2026-12-30 07:48:34.322664+00', '2026-12-30 07:48:37.205744+00', NULL, 3, NULL, 1, NULL),
	('254QP8WXEJ0PVN', 'Pest', 'pest', '2026-12-30 07:48:37.278255+00', '2026-12-30 07:48:37.552501+00', NULL, NULL, NULL, 1, '2026-12-30 07:48:37.552509+00');
INSERT INTO public.push_keys VALUES
	(1, 'private', 'public');
INSERT INTO public.push_subscriptions VALUES
	('3f0fbb8714e6d9141781401779c18de07013678159a038c8c48251714cbf7e14', 'https://push.invalid/1', 'key', 'secret', 'en', 'localhost', '2026-12-30 07:48:34.32867+00');
INSERT INTO public.receipts VALUES
	(1, 0, 'a23c62b4ed48401f 32059653627d37ef', '2026-12-30 07:48:34.618999+00'),
	(1, 1, '01c65f00b5aa5652 32059653627d37ef', '2026-12-30 07:48:34.625718+00'),
	(1, 2, 'a23c62b4ed48401f 0638677847541f6d', '2026-12-30 07:48:34.630209+00'),
	(1, 3, '01c65f00b5aa5652 0638677847541f6d', '2026-12-30 07:48:34.634818+00'),
	(1, 4, 'de9ed07b12628bad adf8fb34e87129fc', '2026-12-30 07:48:34.64199+00'),
	(1, 5, '01c65f00b5aa5652 9a1b74adfb184f10', '2026-12-30 07:48:34.678599+00'),
	(2, 0, '53af1bf7c01bab34 53ae442a21984d73', '2026-12-30 07:48:36.612451+00'),
	(2, 1, '53af1bf7c01bab34 c40412daf8dcc384', '2026-12-30 07:48:36.617448+00'),
	(2, 2, '53af1bf7c01bab34 ff173f1d5771e857', '2026-12-30 07:48:36.637023+00'),
	(2, 3, '53af1bf7c01bab34 39bb3800674bc385', '2026-12-30 07:48:36.641265+00'),
	(3, 0, 'de9ed07b12628bad 32059653627d37ef', '2026-12-30 07:48:36.688216+00'),
	(3, 1, 'de9ed07b12628bad 0638677847541f6d', '2026-12-30 07:48:36.691567+00'),
	(3, 2, '53af1bf7c01bab34 adf8fb34e87129fc', '2026-12-30 07:48:36.695785+00'),
	(3, 3, '53af1bf7c01bab34 f34815a917a80806', '2026-12-30 07:48:37.02836+00'),
	(3, 4, '53af1bf7c01bab34 59546d5277692e53', '2026-12-30 07:48:37.032609+00'),
	(3, 5, '53af1bf7c01bab34 45c3cb59908c3e72', '2026-12-30 07:48:37.036953+00'),
	(3, 6, '53af1bf7c01bab34 4c628a24cf4bc961', '2026-12-30 07:48:37.040394+00'),
	(4, 0, 'de9ed07b12628bad 32059653627d37ef', '2026-12-30 07:48:37.095214+00'),
	(4, 1, 'de9ed07b12628bad 0638677847541f6d', '2026-12-30 07:48:37.09888+00'),
	(4, 2, '53af1bf7c01bab34 adf8fb34e87129fc', '2026-12-30 07:48:37.103345+00'),
	(3, 7, 'de9ed07b12628bad 4c825bf57b04219d', '2026-12-30 07:48:37.123578+00'),
	(3, 8, '53af1bf7c01bab34 9e231837a7f48fce', '2026-12-30 07:48:37.132133+00'),
	(3, 9, '104f3c70eeb7c0f4 a9e511b54aea269c', '2026-12-30 07:48:37.167978+00'),
	(3, 10, '53af1bf7c01bab34 cc9fcc7941128525', '2026-12-30 07:48:37.680333+00');
INSERT INTO public.reminder_choices VALUES
	('VQH8MJYSFTY6AF', 3, true, true, false);
INSERT INTO public.results VALUES
	('6CNCDQ5TQ30A38C3', 0, 'AZGPD1B42NCND2', 'AZGPD1B42NCND2', NULL, 1, 'elewenjewe', false, '2026-12-30 07:48:34.640767+00', '2026-12-30 07:48:34.949181+00', 'won', 21, 0),
	('6CNCDQ5TQ30A38C3', 1, 'E3VS4QEVZ7XSYV', 'E3VS4QEVZ7XSYV', NULL, 1, 'elewenjewe', false, '2026-12-30 07:48:34.640767+00', '2026-12-30 07:48:34.949181+00', 'lost', 17, 0),
	('6CNCDQ5TQ30A38C3', 2, 'VQH8MJYSFTY6AF', 'VQH8MJYSFTY6AF', NULL, 1, 'elewenjewe', false, '2026-12-30 07:48:34.640767+00', '2026-12-30 07:48:34.949181+00', 'lost', 12, 0),
	('HT82XXBG63HZERA5', 0, 'VQH8MJYSFTY6AF', 'VQH8MJYSFTY6AF', NULL, 2, 'elewenjewe', true, '2026-12-30 07:48:36.616171+00', '2026-12-30 07:48:36.641218+00', NULL, NULL, NULL),
	('HT82XXBG63HZERA5', 1, NULL, NULL, 'easy', 2, 'elewenjewe', true, '2026-12-30 07:48:36.616171+00', '2026-12-30 07:48:36.641218+00', NULL, NULL, NULL),
	('Z97EWFWE29FH9Y5Y', 0, 'AZGPD1B42NCND2', 'AZGPD1B42NCND2', NULL, 3, 'conquer', false, '2026-12-30 07:48:36.695115+00', '2026-12-30 07:48:37.014867+00', 'won', 2, 1),
	('Z97EWFWE29FH9Y5Y', 1, 'VQH8MJYSFTY6AF', 'VQH8MJYSFTY6AF', NULL, 3, 'conquer', false, '2026-12-30 07:48:36.695115+00', '2026-12-30 07:48:37.014867+00', 'lost', -2, 0),
	('ZX818CWHQQFJ9E2N', 0, 'VQH8MJYSFTY6AF', 'VQH8MJYSFTY6AF', NULL, 4, 'elewenjewe', false, '2026-12-30 07:48:37.102504+00', NULL, NULL, NULL, NULL),
	('ZX818CWHQQFJ9E2N', 1, 'AZGPD1B42NCND2', 'AZGPD1B42NCND2', NULL, 4, 'elewenjewe', false, '2026-12-30 07:48:37.102504+00', NULL, NULL, NULL, NULL),
	('XYMWSZ66WDZ3S2NC', 0, 'VQH8MJYSFTY6AF', 'VQH8MJYSFTY6AF', NULL, 3, 'conquer', false, '2026-12-30 07:48:37.131438+00', NULL, NULL, NULL, NULL),
	('XYMWSZ66WDZ3S2NC', 1, 'AZGPD1B42NCND2', 'AZGPD1B42NCND2', NULL, 3, 'conquer', false, '2026-12-30 07:48:37.131438+00', NULL, NULL, NULL, NULL);
INSERT INTO public.reviews VALUES
	('6CNCDQ5TQ30A38C3', 1, 0, '{"moves": [{"number": 30, "loss": 0.77, "better": {"type": "build", "card": "4C", "cards": ["AD"]}, "why": {"code": "coach_build", "message": "Building the 4\u2663 onto A\u2666 would have come to more than this 10\u2660.", "params": {"card": "10\u2660", "other": "4\u2663", "cards": "A\u2666"}}}], "fine": []}');
INSERT INTO public.room_members VALUES
	(1, 'AZGPD1B42NCND2', 0, '2026-12-30 07:48:34.413156+00', '2026-12-30 07:48:34.963584+00', false, 0),
	(2, 'VQH8MJYSFTY6AF', 0, '2026-12-30 07:48:36.588189+00', '2026-12-30 07:48:36.612798+00', true, 0),
	(3, 'AZGPD1B42NCND2', 1, '2026-12-30 07:48:36.684232+00', '2026-12-30 07:48:36.684458+00', true, 0),
	(3, 'VQH8MJYSFTY6AF', 0, '2026-12-30 07:48:36.653652+00', '2026-12-30 07:48:36.684471+00', true, 0),
	(4, 'VQH8MJYSFTY6AF', 0, '2026-12-30 07:48:37.056375+00', '2026-12-30 07:48:37.119373+00', false, 0),
	(4, 'AZGPD1B42NCND2', 1, '2026-12-30 07:48:37.091077+00', '2026-12-30 07:48:37.121839+00', false, 0),
	(3, 'HDHFN25PMJ5K6W', 2, '2026-12-30 07:48:37.162477+00', '2026-12-30 07:48:37.162729+00', true, 0),
	(5, '254QP8WXEJ0PVN', 0, '2026-12-30 07:48:37.287686+00', '2026-12-30 07:48:37.287686+00', false, 0),
	(1, 'VQH8MJYSFTY6AF', 1, '2026-12-30 07:48:34.579446+00', '2026-12-30 07:48:34.967129+00', false, 0),
	(1, 'E3VS4QEVZ7XSYV', 2, '2026-12-30 07:48:34.610124+00', '2026-12-30 07:48:37.374298+00', false, 0);
INSERT INTO public.rooms VALUES
	(2, 'R722160X06SS', 1, '2026-12-30 07:48:36.602754+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"VQH8MJYSFTY6AF","bot":null,"character":0,"ready":false},{"player_id":null,"bot":"easy","character":1,"ready":false},null,null,null],"queue":[],"leaving":[],"arrivals":["VQH8MJYSFTY6AF"]},"roles":{"host":"VQH8MJYSFTY6AF","owner":"VQH8MJYSFTY6AF","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null}', 'HT82XXBG63HZERA5', '2026-12-30 07:48:36.588189+00', '2026-12-30 07:48:36.641411+00', NULL, NULL, NULL, NULL),
	(4, 'TKN83W0Z6HSW', 1, '2026-12-30 07:48:37.072109+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":259200,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"VQH8MJYSFTY6AF","bot":null,"character":0,"ready":false},{"player_id":"AZGPD1B42NCND2","bot":null,"character":0,"ready":false}],"queue":[],"leaving":[],"arrivals":["VQH8MJYSFTY6AF","AZGPD1B42NCND2"]},"roles":{"host":"VQH8MJYSFTY6AF","owner":"VQH8MJYSFTY6AF","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false},"clock":{"paused_by":null,"turn":{"wait":"ZX818CWHQQFJ9E2N 1 VQH8MJYSFTY6AF","due_at":"2027-01-02T07:48:37.115136Z","paused_at":null,"is_warned":false,"is_missed":false},"wake_at":"2027-01-01T19:48:37.115136Z"},"interval":null}', 'ZX818CWHQQFJ9E2N', '2026-12-30 07:48:37.056375+00', '2026-12-30 07:48:37.115305+00', NULL, NULL, '2027-01-01 19:48:37.115136+00', NULL),
	(5, 'JB4WGWRBAJS2', 1, '2026-12-30 07:48:37.3997+00', '{"settings": {"game": "elewenjewe", "rules": {"rounds": 3, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 90, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "254QP8WXEJ0PVN", "bot": null, "character": 0, "ready": false}, null, null, null, null], "queue": [], "leaving": [], "arrivals": []}, "roles": {"host": "254QP8WXEJ0PVN", "owner": "254QP8WXEJ0PVN", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}', NULL, '2026-12-30 07:48:37.287686+00', '2026-12-30 07:48:37.287686+00', NULL, NULL, NULL, '2026-12-30 07:48:37.3997+00'),
	(3, '6QVTAJXGNRW9', 1, '2026-12-30 07:48:36.665627+00', '{"settings":{"game":"conquer","rules":{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":"Friday","open_table":true,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"VQH8MJYSFTY6AF","bot":null,"character":0,"ready":false},{"player_id":"AZGPD1B42NCND2","bot":null,"character":0,"ready":false}],"queue":["HDHFN25PMJ5K6W"],"leaving":[],"arrivals":["VQH8MJYSFTY6AF","AZGPD1B42NCND2"]},"roles":{"host":"VQH8MJYSFTY6AF","owner":"VQH8MJYSFTY6AF","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":true},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null}', 'XYMWSZ66WDZ3S2NC', '2026-12-30 07:48:36.653652+00', '2026-12-30 07:48:37.680667+00', 'Friday', 'friday', NULL, NULL),
	(1, '6FPK2KRDH0WH', 1, '2026-12-30 07:48:34.433742+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":true,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":true,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"AZGPD1B42NCND2","bot":null,"character":0,"ready":false},{"player_id":"VQH8MJYSFTY6AF","bot":null,"character":0,"ready":false},{"player_id":null,"bot":"normal","character":2,"ready":false},null,null],"queue":[],"leaving":[],"arrivals":["AZGPD1B42NCND2","VQH8MJYSFTY6AF"]},"roles":{"host":"AZGPD1B42NCND2","owner":"AZGPD1B42NCND2","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null}', '6CNCDQ5TQ30A38C3', '2026-12-30 07:48:34.413156+00', '2026-12-30 07:48:37.367869+00', NULL, NULL, NULL, NULL);
INSERT INTO public.rounds VALUES
	('6CNCDQ5TQ30A38C3', 1, '6CNCDQ5TQ30A38C3', 50, false, 1, 1, 1, '2026-12-30 07:48:34.948886+00'),
	('Z97EWFWE29FH9Y5Y', 1, 'Z97EWFWE29FH9Y5Y', 45, true, 3, 1, 1, '2026-12-30 07:48:37.014605+00');
INSERT INTO public.scores VALUES
	('6CNCDQ5TQ30A38C3', 1, 0, 'AZGPD1B42NCND2', 21, 0),
	('6CNCDQ5TQ30A38C3', 1, 1, 'RS3Y1B2EJZKJ23', 12, 0),
	('6CNCDQ5TQ30A38C3', 1, 2, 'E3VS4QEVZ7XSYV', 17, 0),
	('Z97EWFWE29FH9Y5Y', 1, 0, 'VQH8MJYSFTY6AF', -2, 0),
	('Z97EWFWE29FH9Y5Y', 1, 1, 'AZGPD1B42NCND2', 2, 0);
INSERT INTO public.seatings VALUES
	('6CNCDQ5TQ30A38C3', 0, 0, 'AZGPD1B42NCND2', 'AZGPD1B42NCND2', 0, NULL),
	('6CNCDQ5TQ30A38C3', 1, 1, 'RS3Y1B2EJZKJ23', 'RS3Y1B2EJZKJ23', 0, NULL),
	('6CNCDQ5TQ30A38C3', 2, 2, 'E3VS4QEVZ7XSYV', 'E3VS4QEVZ7XSYV', 0, NULL),
	('6CNCDQ5TQ30A38C3', 3, 2, 'normal/2', 'normal/2', 1, 2),
	('HT82XXBG63HZERA5', 0, 0, 'VQH8MJYSFTY6AF', 'VQH8MJYSFTY6AF', 0, NULL),
	('HT82XXBG63HZERA5', 1, 1, 'easy/1', 'easy/1', 0, NULL),
	('Z97EWFWE29FH9Y5Y', 0, 0, 'VQH8MJYSFTY6AF', 'VQH8MJYSFTY6AF', 0, NULL),
	('Z97EWFWE29FH9Y5Y', 1, 1, 'AZGPD1B42NCND2', 'AZGPD1B42NCND2', 0, NULL),
	('ZX818CWHQQFJ9E2N', 0, 0, 'VQH8MJYSFTY6AF', 'VQH8MJYSFTY6AF', 0, NULL),
	('ZX818CWHQQFJ9E2N', 1, 1, 'AZGPD1B42NCND2', 'AZGPD1B42NCND2', 0, NULL),
	('XYMWSZ66WDZ3S2NC', 0, 0, 'VQH8MJYSFTY6AF', 'VQH8MJYSFTY6AF', 0, NULL),
	('XYMWSZ66WDZ3S2NC', 1, 1, 'AZGPD1B42NCND2', 'AZGPD1B42NCND2', 0, NULL);
INSERT INTO public.sign_in_requests VALUES
	('80BGZ171SDJ3ZE', 'd8de5d140c72b23301069fe0e19b7f7cc33c20b590aab469fc7316b9f5bd2ced', 'AZGPD1B42NCND2', 3, 389, 'waiting', '2026-12-30 07:48:37.215899+00');
INSERT INTO public.site_notices VALUES
	('D5FK8Q751BCR', 'Back at nine', '2026-12-30 07:48:37.664532+00');
INSERT INTO public.tally_entries VALUES
	(3, 'season', 'season', 2, '2026-12-30 07:48:37.032545+00', 'VQH8MJYSFTY6AF', NULL, NULL, NULL, NULL, NULL),
	(3, 'book', 'adjustment', 2, '2026-12-30 07:48:37.036902+00', 'VQH8MJYSFTY6AF', 'AZGPD1B42NCND2', NULL, 'conquer', -4, 'From the book');
INSERT INTO public.tokens VALUES
	('3f0fbb8714e6d9141781401779c18de07013678159a038c8c48251714cbf7e14', 'VQH8MJYSFTY6AF', '2026-12-30 07:48:34.32867+00'),
	('c924cfc80469a0cc7ba68d5b38fda3d681015f6c10b8114f5724e6fa03f4a80f', 'AZGPD1B42NCND2', '2026-12-30 07:48:34.342177+00'),
	('9141bf22b7c6c0f67bb42fc3d7338fbd1a501cfe4c86043ff5947dff75e8a5d6', 'VQH8MJYSFTY6AF', '2026-12-30 07:48:34.358377+00'),
	('4ab4abb4f867777c96758287f4b9af577e863cc1a9c246c3eaaf65190813206a', 'VQH8MJYSFTY6AF', '2026-12-30 07:48:36.51635+00'),
	('167a609c0f28c20ea13eadf6132d457c3fff5363302a53df7b6e9a39725b74c6', 'HDHFN25PMJ5K6W', '2026-12-30 07:48:37.150477+00'),
	('04005cab62d78b397062d89a095e9be379e4e951fcf95582e5a8c9ffbae21c17', '254QP8WXEJ0PVN', '2026-12-30 07:48:37.279791+00');
SELECT pg_catalog.setval('public.rooms_id_seq', 5, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT pk_chat_lines PRIMARY KEY (room_id, number);
ALTER TABLE ONLY public.friends
    ADD CONSTRAINT pk_friends PRIMARY KEY (player_id, friend_id);
ALTER TABLE ONLY public.journal
    ADD CONSTRAINT pk_journal PRIMARY KEY (room_id, seq);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT pk_matches PRIMARY KEY (id);
ALTER TABLE ONLY public.meetings
    ADD CONSTRAINT pk_meetings PRIMARY KEY (player_id, friend_id, started_at, match_id, game);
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
ALTER TABLE ONLY public.site_notices
    ADD CONSTRAINT pk_site_notices PRIMARY KEY (key);
ALTER TABLE ONLY public.sitting_sums
    ADD CONSTRAINT pk_sitting_sums PRIMARY KEY (room_id, sitting, season, game, participant);
ALTER TABLE ONLY public.tally_entries
    ADD CONSTRAINT pk_tally_entries PRIMARY KEY (room_id, key);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (hash);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT uq_push_subscriptions_endpoint UNIQUE (endpoint);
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
CREATE INDEX ix_parts_match_id ON public.parts USING btree (match_id);
CREATE INDEX ix_passes_player_id ON public.passes USING btree (player_id);
CREATE INDEX ix_players_changed_at ON public.players USING btree (changed_at);
CREATE INDEX ix_players_merged_into ON public.players USING btree (merged_into);
CREATE INDEX ix_reminder_choices_room_id ON public.reminder_choices USING btree (room_id);
CREATE INDEX ix_results_in_room ON public.results USING btree (line, room_id, game, with_bots, result, points, doubles);
CREATE INDEX ix_results_of_player ON public.results USING btree (player_id, game, with_bots, ended_at, result, points, doubles);
CREATE INDEX ix_results_player_id_game_started_at_match_id ON public.results USING btree (player_id, game, started_at, match_id);
CREATE INDEX ix_results_player_id_room_id_started_at_match_id_game ON public.results USING btree (player_id, room_id, started_at, match_id, game);
CREATE INDEX ix_results_player_id_started_at_match_id ON public.results USING btree (player_id, started_at, match_id);
CREATE INDEX ix_room_members_player_id ON public.room_members USING btree (player_id);
CREATE INDEX ix_rooms_epoch_at ON public.rooms USING btree (epoch_at);
CREATE INDEX ix_rooms_name_key_id ON public.rooms USING btree (name_key, id);
CREATE INDEX ix_rooms_wake_at ON public.rooms USING btree (wake_at) WHERE (wake_at IS NOT NULL);
CREATE INDEX ix_rounds_room_id_sitting_ended_at ON public.rounds USING btree (room_id, sitting, ended_at);
CREATE INDEX ix_sign_in_requests_created_at ON public.sign_in_requests USING btree (created_at);
CREATE INDEX ix_sign_in_requests_player_id_created_at ON public.sign_in_requests USING btree (player_id, created_at);
CREATE INDEX ix_tally_entries_entered_by ON public.tally_entries USING btree (entered_by);
CREATE INDEX ix_tally_entries_former_id ON public.tally_entries USING btree (former_id);
CREATE INDEX ix_tally_entries_player_id ON public.tally_entries USING btree (player_id);
CREATE INDEX ix_tally_entries_room_id_season ON public.tally_entries USING btree (room_id, season);
CREATE INDEX ix_tokens_player_id ON public.tokens USING btree (player_id);
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT fk_chat_lines_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT fk_chat_lines_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT fk_matches_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.parts
    ADD CONSTRAINT fk_parts_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.passes
    ADD CONSTRAINT fk_passes_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT fk_players_merged_into FOREIGN KEY (merged_into) REFERENCES public.players(id);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT fk_push_subscriptions_device FOREIGN KEY (device) REFERENCES public.tokens(hash) ON DELETE CASCADE;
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
