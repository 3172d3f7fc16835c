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
	(3, 1, '3G3C14D7GN63M0', 'Ẹ káàbọ̀', NULL, '2026-12-30 07:23:33.142894+00');
INSERT INTO public.friends VALUES
	('3G3C14D7GN63M0', '5GZ8SSVAWDXNM3', '2026-12-30 07:23:31.991287+00', NULL),
	('5GZ8SSVAWDXNM3', '3G3C14D7GN63M0', '2026-12-30 07:23:31.991287+00', 'ada'),
	('5GZ8SSVAWDXNM3', 'ZDJCF48G6X6Q36', '2026-12-30 07:23:31.991287+00', 'olaoluwa'),
	('ZDJCF48G6X6Q36', '5GZ8SSVAWDXNM3', '2026-12-30 07:23:31.991287+00', NULL),
	('3G3C14D7GN63M0', 'ZDJCF48G6X6Q36', '2026-12-30 07:23:33.180259+00', 'olaoluwa'),
	('ZDJCF48G6X6Q36', '3G3C14D7GN63M0', '2026-12-30 07:23:33.180259+00', 'ada');
INSERT INTO public.journal VALUES
	(1, 2, 0, '{"type":"cut","at":25}', false, 4),
	(1, 3, 2, '{"type":"capture","card":"JH","cards":["JD"]}', false, 1),
	(1, 4, 0, '{"type":"capture","card":"QH","cards":["QD"]}', false, 2),
	(1, 5, 1, '{"type":"trail","card":"QC"}', false, 4),
	(1, 6, 2, '{"type":"trail","card":"3H"}', false, 1),
	(1, 7, 0, '{"type":"trail","card":"AS"}', false, 2),
	(1, 8, 1, '{"type":"capture","card":"4C","cards":["3H","AS"]}', false, 4),
	(1, 9, 2, '{"type":"trail","card":"4D"}', false, 1),
	(1, 10, 0, '{"type":"capture","card":"XX","cards":["KD","9D","QC","4D"]}', false, 2),
	(1, 11, 1, '{"type":"trail","card":"5D"}', false, 4),
	(1, 12, 2, '{"type":"trail","card":"6H"}', false, 1),
	(1, 13, 0, '{"type":"capture","card":"XX","cards":["5D","6H"]}', false, 2),
	(1, 14, 1, '{"type":"trail","card":"7S"}', false, 4),
	(1, 15, 2, '{"type":"trail","card":"KH"}', false, 1),
	(1, 16, 0, '{"type":"trail","card":"5C"}', false, 2),
	(1, 17, 1, '{"type":"build","card":"AC","cards":["7S"]}', false, 4),
	(1, 18, 2, '{"type":"capture","card":"KC","cards":["KH"]}', false, 1),
	(1, 19, 0, '{"type":"capture","card":"8C","cards":["AC","7S"]}', false, 2),
	(1, 20, 1, '{"type":"trail","card":"8D"}', false, 4),
	(1, 21, 2, '{"type":"trail","card":"2C"}', false, 1),
	(1, 22, 0, '{"type":"capture","card":"5S","cards":["5C"]}', false, 2),
	(1, 23, 1, '{"type":"capture","card":"2H","cards":["2C"]}', false, 4),
	(1, 24, 2, '{"type":"trail","card":"6S"}', false, 1),
	(1, 25, 0, '{"type":"capture","card":"6C","cards":["6S"]}', false, 2),
	(1, 26, 1, '{"type":"capture","card":"8H","cards":["8D"]}', false, 4),
	(1, 27, 2, '{"type":"trail","card":"5H"}', false, 1),
	(1, 28, 0, '{"type":"trail","card":"9S"}', false, 2),
	(1, 29, 1, '{"type":"capture","card":"9C","cards":["9S"]}', false, 4),
	(1, 30, 2, '{"type":"trail","card":"7D"}', false, 1),
	(1, 31, 0, '{"type":"build","card":"3D","cards":["7D"]}', false, 2),
	(1, 32, 1, '{"type":"trail","card":"3S"}', false, 4),
	(1, 33, 2, '{"type":"capture","card":"8S","cards":["5H","3S"]}', false, 1),
	(1, 34, 0, '{"type":"capture","card":"TH","cards":["3D","7D"]}', false, 2),
	(1, 35, 1, '{"type":"trail","card":"3C"}', false, 4),
	(1, 36, 2, '{"type":"trail","card":"TC"}', false, 1),
	(1, 37, 0, '{"type":"trail","card":"9H"}', false, 2),
	(1, 38, 1, '{"type":"trail","card":"JS"}', false, 4),
	(1, 39, 2, '{"type":"capture","card":"TD","cards":["TC"]}', false, 1),
	(1, 40, 0, '{"type":"build","card":"7H","cards":["3C"]}', false, 2),
	(1, 41, 1, '{"type":"trail","card":"AH"}', false, 4),
	(1, 42, 2, '{"type":"trail","card":"2S"}', false, 1),
	(1, 43, 0, '{"type":"capture","card":"TS","cards":["7H","3C"]}', false, 2),
	(1, 44, 1, '{"type":"capture","card":"AD","cards":["AH"]}', false, 4),
	(1, 45, 2, '{"type":"capture","card":"2D","cards":["2S"]}', false, 1),
	(1, 46, 0, '{"type":"trail","card":"QS"}', false, 2),
	(1, 47, 1, '{"type":"trail","card":"4S"}', false, 4),
	(1, 48, 2, '{"type":"trail","card":"KS"}', false, 1),
	(1, 49, 0, '{"type":"capture","card":"4H","cards":["4S"]}', false, 2),
	(1, 50, 1, '{"type":"trail","card":"6D"}', false, 0),
	(2, 2, 1, '{"type":"cut","at":33}', false, 2),
	(2, 3, 1, '{"type":"capture","card":"9S","cards":["9D"]}', false, 1),
	(2, 4, 0, '{"type":"capture","card":"JS","cards":["JD"]}', false, 2),
	(2, 5, 1, '{"type":"trail","card":"7C"}', false, 1),
	(2, 6, 0, '{"type":"take_back","moves":2}', false, 1),
	(3, 2, 0, '{"type":"cut","at":50}', false, 1),
	(3, 3, 0, '{"type":"call","call":"down"}', false, 3),
	(3, 4, 0, '{"type":"keep"}', false, 2),
	(3, 5, 1, '{"type":"keep"}', false, 2),
	(3, 6, 1, '{"type":"discard","card":"AD"}', false, 1),
	(3, 7, 0, '{"type":"draw"}', false, 1),
	(3, 8, 0, '{"type":"discard","card":"TD"}', false, 2),
	(3, 9, 1, '{"type":"draw"}', false, 2),
	(3, 10, 1, '{"type":"discard","card":"2S"}', false, 1),
	(3, 11, 0, '{"type":"draw"}', false, 1),
	(3, 12, 0, '{"type":"discard","card":"3S"}', false, 2),
	(3, 13, 1, '{"type":"draw"}', false, 2),
	(3, 14, 1, '{"type":"discard","card":"2D"}', false, 1),
	(3, 15, 0, '{"type":"draw"}', false, 1),
	(3, 16, 0, '{"type":"discard","card":"8S"}', false, 2),
	(3, 17, 1, '{"type":"draw"}', false, 2),
	(3, 18, 1, '{"type":"discard","card":"TH"}', false, 1),
	(3, 19, 0, '{"type":"draw"}', false, 1),
	(3, 20, 0, '{"type":"discard","card":"8H"}', false, 2),
	(3, 21, 1, '{"type":"draw"}', false, 2),
	(3, 22, 1, '{"type":"discard","card":"TH"}', false, 1),
	(3, 23, 0, '{"type":"draw"}', false, 1),
	(3, 24, 0, '{"type":"discard","card":"7D"}', false, 2),
	(3, 25, 1, '{"type":"draw"}', false, 2),
	(3, 26, 1, '{"type":"discard","card":"KC"}', false, 1),
	(3, 27, 0, '{"type":"go_out","discard":"QH","tricks":[["6C","6D","6H"],["JC","QC","KC"],["AH","2H","3H","4H"],["KD","KH","KS"]],"lay_offs":[],"pairs":[]}', false, 0),
	(4, 2, 1, '{"type":"cut","at":25}', false, 2),
	(3, 29, 0, '{"type":"cut","at":85}', false, 1),
	(3, 30, 0, '{"type":"call","call":"down"}', false, 3),
	(3, 31, 0, '{"type":"keep"}', false, 2),
	(3, 32, 1, '{"type":"keep"}', false, 2),
	(3, 33, 1, '{"type":"discard","card":"9H"}', false, 1);
INSERT INTO public.matches VALUES
	('YY3319FN2Y6611XP', 1, 'elewenjewe', 'finished', '2026-12-30 07:23:31.991287+00', '2026-12-30 07:23:32.070808+00', false, false),
	('SM46X76N80VQFW29', 2, 'elewenjewe', 'abandoned', '2026-12-30 07:23:33.007295+00', '2026-12-30 07:23:33.019912+00', true, false),
	('YSDHWH13SJWTGN14', 3, 'conquer', 'finished', '2026-12-30 07:23:33.046168+00', '2026-12-30 07:23:33.130001+00', false, false),
	('SEJ9KC9NZ878N48S', 4, 'elewenjewe', 'playing', '2026-12-30 07:23:33.167479+00', NULL, false, false),
	('TSKAFNBRF699FZB5', 3, 'conquer', 'playing', '2026-12-30 07:23:33.180259+00', NULL, false, false);
INSERT INTO public.meetings VALUES
	('ZDJCF48G6X6Q36', '3G3C14D7GN63M0', '2026-12-30 07:23:31.991287+00', 'YY3319FN2Y6611XP', 'elewenjewe', 1, false, 14),
	('ZDJCF48G6X6Q36', '5GZ8SSVAWDXNM3', '2026-12-30 07:23:31.991287+00', 'YY3319FN2Y6611XP', 'elewenjewe', 1, false, 14),
	('3G3C14D7GN63M0', 'ZDJCF48G6X6Q36', '2026-12-30 07:23:31.991287+00', 'YY3319FN2Y6611XP', 'elewenjewe', 1, false, -14),
	('3G3C14D7GN63M0', '5GZ8SSVAWDXNM3', '2026-12-30 07:23:31.991287+00', 'YY3319FN2Y6611XP', 'elewenjewe', 1, false, 0),
	('5GZ8SSVAWDXNM3', 'ZDJCF48G6X6Q36', '2026-12-30 07:23:31.991287+00', 'YY3319FN2Y6611XP', 'elewenjewe', 1, false, -14),
	('5GZ8SSVAWDXNM3', '3G3C14D7GN63M0', '2026-12-30 07:23:31.991287+00', 'YY3319FN2Y6611XP', 'elewenjewe', 1, false, 0),
	('3G3C14D7GN63M0', 'ZDJCF48G6X6Q36', '2026-12-30 07:23:33.046168+00', 'YSDHWH13SJWTGN14', 'conquer', 3, false, 2),
	('ZDJCF48G6X6Q36', '3G3C14D7GN63M0', '2026-12-30 07:23:33.046168+00', 'YSDHWH13SJWTGN14', 'conquer', 3, false, -2),
	('3G3C14D7GN63M0', 'ZDJCF48G6X6Q36', '2026-12-30 07:23:33.167479+00', 'SEJ9KC9NZ878N48S', 'elewenjewe', 4, false, NULL),
	('ZDJCF48G6X6Q36', '3G3C14D7GN63M0', '2026-12-30 07:23:33.167479+00', 'SEJ9KC9NZ878N48S', 'elewenjewe', 4, false, NULL),
	('3G3C14D7GN63M0', 'ZDJCF48G6X6Q36', '2026-12-30 07:23:33.180259+00', 'TSKAFNBRF699FZB5', 'conquer', 3, false, NULL),
	('ZDJCF48G6X6Q36', '3G3C14D7GN63M0', '2026-12-30 07:23:33.180259+00', 'TSKAFNBRF699FZB5', 'conquer', 3, false, NULL);
INSERT INTO public.parts VALUES
	('YY3319FN2Y6611XP', 'YY3319FN2Y6611XP', '{"rounds":1,"jokers":true,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":true,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\x28df65f556dc00bced018feb3b4f11cddf4d6fa60fd139a4919c4c82f16f970f', NULL, 1, 50, 1, '2026-12-30 07:23:31.991287+00', '2026-12-30 07:23:32.070731+00'),
	('SM46X76N80VQFW29', 'SM46X76N80VQFW29', '{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\xd3aaf6f73634cdf9ac794f6f955ff6f3947ae33864841c1e117897fa6795bac1', NULL, 1, 7, 2, '2026-12-30 07:23:33.007295+00', '2026-12-30 07:23:33.019835+00'),
	('YSDHWH13SJWTGN14', 'YSDHWH13SJWTGN14', '{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false}', 1, '\x3d1080df1fa6f2c7a697fe0e98337d543acee41c3c8195273dea1a7d20c057f3', NULL, 1, 27, 1, '2026-12-30 07:23:33.046168+00', '2026-12-30 07:23:33.129927+00'),
	('SEJ9KC9NZ878N48S', 'SEJ9KC9NZ878N48S', '{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\xd07a52483e24d06f33c6fd0a283cdab77712a40859cc30a83e1867ca06aac6a0', NULL, 1, NULL, 2, '2026-12-30 07:23:33.167479+00', NULL),
	('TSKAFNBRF699FZB5', 'TSKAFNBRF699FZB5', '{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false}', 1, '\x579623e60a28fcd88ecbd2732936826a6b1becd74d91008802651732c52197ca', NULL, 28, NULL, 1, '2026-12-30 07:23:33.180259+00', NULL);
INSERT INTO public.passes VALUES
	('07c6306be7d40016c8c4574ade4f4ea1dc0699b1137aabdd4506d68724c3593f', '3G3C14D7GN63M0', 'recovery', NULL, NULL);
INSERT INTO public.players VALUES
	('2BF8H2EZ9Z808C', NULL, NULL, '2026-12-30 07:23:31.886909+00', '2026-12-30 07:23:32.953398+00', '3G3C14D7GN63M0', NULL, NULL, 1, NULL),
	('5GZ8SSVAWDXNM3', NULL, NULL, '2026-12-30 07:23:31.893267+00', '2026-12-30 07:23:32.925586+00', NULL, NULL, NULL, 1, NULL),
	('ZDJCF48G6X6Q36', 'Ọláolúwa', 'olaoluwa', '2026-12-30 07:23:31.881479+00', NULL, NULL, NULL, NULL, 0, NULL),
	('7M4RMN6Z9HBV5A', 'Latecomer', 'latecomer', '2026-12-30 07:23:33.190078+00', NULL, NULL, NULL, NULL, 0, NULL),
	('3G3C14D7GN63M0', 'Ada', 'ada', '2026-12-30 07:23:31.873849+00', '2026-12-30 07:23:33.215962+00', NULL, 3, NULL, 1, NULL),
	('JHXPQS97R2T48K', 'Pest', 'pest', '2026-12-30 07:23:33.253741+00', '2026-12-30 07:23:33.403695+00', NULL, NULL, NULL, 1, '2026-12-30 07:23:33.403701+00');
INSERT INTO public.push_keys VALUES
	(1, 'private', 'public');
INSERT INTO public.push_subscriptions VALUES
	('9a2af05917f0a09ccae9e5fc6546dd11864b37ddce158b4a3a12663ac9561c4f', 'https://push.invalid/1', 'key', 'secret', 'en', 'localhost', '2026-12-30 07:23:31.87626+00');
INSERT INTO public.receipts VALUES
	(1, 0, '9b50bf975f9b82f8 32059653627d37ef', '2026-12-30 07:23:31.983228+00'),
	(1, 1, '2db45d30c6b0100c 32059653627d37ef', '2026-12-30 07:23:31.986038+00'),
	(1, 2, '9b50bf975f9b82f8 0638677847541f6d', '2026-12-30 07:23:31.98781+00'),
	(1, 3, '2db45d30c6b0100c 0638677847541f6d', '2026-12-30 07:23:31.989545+00'),
	(1, 4, '2601a16262f5604b adf8fb34e87129fc', '2026-12-30 07:23:31.991782+00'),
	(1, 5, '2db45d30c6b0100c 9a1b74adfb184f10', '2026-12-30 07:23:32.00543+00'),
	(2, 0, 'fb2f8f13f54a2cd6 53ae442a21984d73', '2026-12-30 07:23:33.00525+00'),
	(2, 1, 'fb2f8f13f54a2cd6 c40412daf8dcc384', '2026-12-30 07:23:33.008062+00'),
	(2, 2, 'fb2f8f13f54a2cd6 ff173f1d5771e857', '2026-12-30 07:23:33.017647+00'),
	(2, 3, 'fb2f8f13f54a2cd6 39bb3800674bc385', '2026-12-30 07:23:33.019941+00'),
	(3, 0, '2601a16262f5604b 32059653627d37ef', '2026-12-30 07:23:33.043035+00'),
	(3, 1, '2601a16262f5604b 0638677847541f6d', '2026-12-30 07:23:33.044696+00'),
	(3, 2, 'fb2f8f13f54a2cd6 adf8fb34e87129fc', '2026-12-30 07:23:33.046641+00'),
	(3, 3, 'fb2f8f13f54a2cd6 caea9aaa9651a436', '2026-12-30 07:23:33.136161+00'),
	(3, 4, 'fb2f8f13f54a2cd6 59546d5277692e53', '2026-12-30 07:23:33.138556+00'),
	(3, 5, 'fb2f8f13f54a2cd6 45c3cb59908c3e72', '2026-12-30 07:23:33.141058+00'),
	(3, 6, 'fb2f8f13f54a2cd6 4c628a24cf4bc961', '2026-12-30 07:23:33.142985+00'),
	(4, 0, '2601a16262f5604b 32059653627d37ef', '2026-12-30 07:23:33.164228+00'),
	(4, 1, '2601a16262f5604b 0638677847541f6d', '2026-12-30 07:23:33.165946+00'),
	(4, 2, 'fb2f8f13f54a2cd6 adf8fb34e87129fc', '2026-12-30 07:23:33.167866+00'),
	(3, 7, '2601a16262f5604b 866d2e319c3a9b63', '2026-12-30 07:23:33.178084+00'),
	(3, 8, 'fb2f8f13f54a2cd6 377a07db691d3ce7', '2026-12-30 07:23:33.18064+00'),
	(3, 9, 'fad14de4f39ee595 a9e511b54aea269c', '2026-12-30 07:23:33.199077+00'),
	(3, 10, 'fb2f8f13f54a2cd6 ebd16e4b7290758b', '2026-12-30 07:23:33.467431+00');
INSERT INTO public.reminder_choices VALUES
	('3G3C14D7GN63M0', 3, true, true, false);
INSERT INTO public.results VALUES
	('YY3319FN2Y6611XP', 0, 'ZDJCF48G6X6Q36', 'ZDJCF48G6X6Q36', NULL, 1, 'elewenjewe', false, '2026-12-30 07:23:31.991287+00', '2026-12-30 07:23:32.070808+00', 'won', 25, 0),
	('YY3319FN2Y6611XP', 1, '3G3C14D7GN63M0', '3G3C14D7GN63M0', NULL, 1, 'elewenjewe', false, '2026-12-30 07:23:31.991287+00', '2026-12-30 07:23:32.070808+00', 'lost', 11, 0),
	('YY3319FN2Y6611XP', 2, '5GZ8SSVAWDXNM3', '5GZ8SSVAWDXNM3', NULL, 1, 'elewenjewe', false, '2026-12-30 07:23:31.991287+00', '2026-12-30 07:23:32.070808+00', 'lost', 11, 0),
	('SM46X76N80VQFW29', 0, '3G3C14D7GN63M0', '3G3C14D7GN63M0', NULL, 2, 'elewenjewe', true, '2026-12-30 07:23:33.007295+00', '2026-12-30 07:23:33.019912+00', NULL, NULL, NULL),
	('SM46X76N80VQFW29', 1, NULL, NULL, 'easy', 2, 'elewenjewe', true, '2026-12-30 07:23:33.007295+00', '2026-12-30 07:23:33.019912+00', NULL, NULL, NULL),
	('YSDHWH13SJWTGN14', 0, '3G3C14D7GN63M0', '3G3C14D7GN63M0', NULL, 3, 'conquer', false, '2026-12-30 07:23:33.046168+00', '2026-12-30 07:23:33.130001+00', 'won', 1, 0),
	('YSDHWH13SJWTGN14', 1, 'ZDJCF48G6X6Q36', 'ZDJCF48G6X6Q36', NULL, 3, 'conquer', false, '2026-12-30 07:23:33.046168+00', '2026-12-30 07:23:33.130001+00', 'lost', -1, 0),
	('SEJ9KC9NZ878N48S', 0, '3G3C14D7GN63M0', '3G3C14D7GN63M0', NULL, 4, 'elewenjewe', false, '2026-12-30 07:23:33.167479+00', NULL, NULL, NULL, NULL),
	('SEJ9KC9NZ878N48S', 1, 'ZDJCF48G6X6Q36', 'ZDJCF48G6X6Q36', NULL, 4, 'elewenjewe', false, '2026-12-30 07:23:33.167479+00', NULL, NULL, NULL, NULL),
	('TSKAFNBRF699FZB5', 0, '3G3C14D7GN63M0', '3G3C14D7GN63M0', NULL, 3, 'conquer', false, '2026-12-30 07:23:33.180259+00', NULL, NULL, NULL, NULL),
	('TSKAFNBRF699FZB5', 1, 'ZDJCF48G6X6Q36', 'ZDJCF48G6X6Q36', NULL, 3, 'conquer', false, '2026-12-30 07:23:33.180259+00', NULL, NULL, NULL, NULL);
INSERT INTO public.reviews VALUES
	('YY3319FN2Y6611XP', 1, 0, '{"moves": [{"number": 6, "loss": 1.59, "better": {"type": "capture", "card": "XX", "cards": ["KD", "9D", "QC", "3H"]}, "why": {"code": "coach_missed_scoop", "message": "The \ud83c\udccf could have scooped K\u2666 9\u2666 Q\u2663 3\u2665, instead of playing the A\u2660.", "params": {"card": "A\u2660", "other": "\ud83c\udccf", "cards": "K\u2666 9\u2666 Q\u2663 3\u2665"}}}], "fine": []}');
INSERT INTO public.room_members VALUES
	(1, '5GZ8SSVAWDXNM3', 2, '2026-12-30 07:23:31.980877+00', '2026-12-30 07:23:31.981024+00', true, 0),
	(1, 'ZDJCF48G6X6Q36', 0, '2026-12-30 07:23:31.908801+00', '2026-12-30 07:23:32.077457+00', false, 0),
	(1, '3G3C14D7GN63M0', 1, '2026-12-30 07:23:31.968052+00', '2026-12-30 07:23:32.112319+00', false, 0),
	(2, '3G3C14D7GN63M0', 0, '2026-12-30 07:23:32.993579+00', '2026-12-30 07:23:33.005405+00', true, 0),
	(3, '3G3C14D7GN63M0', 0, '2026-12-30 07:23:33.026562+00', '2026-12-30 07:23:33.040852+00', true, 0),
	(3, 'ZDJCF48G6X6Q36', 1, '2026-12-30 07:23:33.040696+00', '2026-12-30 07:23:33.040863+00', true, 0),
	(4, '3G3C14D7GN63M0', 0, '2026-12-30 07:23:33.148482+00', '2026-12-30 07:23:33.176688+00', false, 0),
	(4, 'ZDJCF48G6X6Q36', 1, '2026-12-30 07:23:33.162014+00', '2026-12-30 07:23:33.177895+00', false, 0),
	(3, '7M4RMN6Z9HBV5A', 2, '2026-12-30 07:23:33.196339+00', '2026-12-30 07:23:33.196513+00', true, 0),
	(5, 'JHXPQS97R2T48K', 0, '2026-12-30 07:23:33.258529+00', '2026-12-30 07:23:33.258529+00', false, 0);
INSERT INTO public.rooms VALUES
	(2, 'ACRNHWMT5KYA', 1, '2026-12-30 07:23:32.999981+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"3G3C14D7GN63M0","bot":null,"character":0,"ready":false},{"player_id":null,"bot":"easy","character":1,"ready":false},null,null,null],"queue":[],"leaving":[],"arrivals":["3G3C14D7GN63M0"]},"roles":{"host":"3G3C14D7GN63M0","owner":"3G3C14D7GN63M0","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null}', 'SM46X76N80VQFW29', '2026-12-30 07:23:32.993579+00', '2026-12-30 07:23:33.020038+00', NULL, NULL, NULL, NULL),
	(4, '8CTS7NN0D1CC', 1, '2026-12-30 07:23:33.154551+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":259200,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"3G3C14D7GN63M0","bot":null,"character":0,"ready":false},{"player_id":"ZDJCF48G6X6Q36","bot":null,"character":0,"ready":false}],"queue":[],"leaving":[],"arrivals":["3G3C14D7GN63M0","ZDJCF48G6X6Q36"]},"roles":{"host":"3G3C14D7GN63M0","owner":"3G3C14D7GN63M0","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false},"clock":{"paused_by":null,"turn":{"wait":"SEJ9KC9NZ878N48S 1 ZDJCF48G6X6Q36","due_at":"2027-01-02T07:23:33.174606Z","paused_at":null,"is_warned":false,"is_missed":false},"wake_at":"2027-01-01T19:23:33.174606Z"},"interval":null}', 'SEJ9KC9NZ878N48S', '2026-12-30 07:23:33.148482+00', '2026-12-30 07:23:33.174679+00', NULL, NULL, '2027-01-01 19:23:33.174606+00', NULL),
	(5, '52GA49AE3RJS', 1, '2026-12-30 07:23:33.31162+00', '{"settings": {"game": "elewenjewe", "rules": {"rounds": 3, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 90, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "JHXPQS97R2T48K", "bot": null, "character": 0, "ready": false}, null, null, null, null], "queue": [], "leaving": [], "arrivals": []}, "roles": {"host": "JHXPQS97R2T48K", "owner": "JHXPQS97R2T48K", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}', NULL, '2026-12-30 07:23:33.258529+00', '2026-12-30 07:23:33.258529+00', NULL, NULL, NULL, '2026-12-30 07:23:33.31162+00'),
	(3, '76SPEFMC2BYQ', 1, '2026-12-30 07:23:33.032867+00', '{"settings":{"game":"conquer","rules":{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":"Friday","open_table":true,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"3G3C14D7GN63M0","bot":null,"character":0,"ready":false},{"player_id":"ZDJCF48G6X6Q36","bot":null,"character":0,"ready":false}],"queue":["7M4RMN6Z9HBV5A"],"leaving":[],"arrivals":["3G3C14D7GN63M0","ZDJCF48G6X6Q36"]},"roles":{"host":"3G3C14D7GN63M0","owner":"3G3C14D7GN63M0","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":true},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null}', 'TSKAFNBRF699FZB5', '2026-12-30 07:23:33.026562+00', '2026-12-30 07:23:33.467549+00', 'Friday', 'friday', NULL, NULL),
	(1, '364CZSB6WFEZ', 1, '2026-12-30 07:23:31.918287+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":true,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":true,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"ZDJCF48G6X6Q36","bot":null,"character":0,"ready":false},{"player_id":"2BF8H2EZ9Z808C","bot":null,"character":0,"ready":false},{"player_id":null,"bot":"normal","character":2,"ready":false},null,null],"queue":[],"leaving":[],"arrivals":["ZDJCF48G6X6Q36","2BF8H2EZ9Z808C"]},"roles":{"host":"ZDJCF48G6X6Q36","owner":"ZDJCF48G6X6Q36","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null}', 'YY3319FN2Y6611XP', '2026-12-30 07:23:31.908801+00', '2026-12-30 07:23:32.070942+00', NULL, NULL, NULL, NULL);
INSERT INTO public.rounds VALUES
	('YY3319FN2Y6611XP', 1, 'YY3319FN2Y6611XP', 50, false, 1, 1, 1, '2026-12-30 07:23:32.070646+00'),
	('YSDHWH13SJWTGN14', 1, 'YSDHWH13SJWTGN14', 27, false, 3, 1, 1, '2026-12-30 07:23:33.129851+00');
INSERT INTO public.scores VALUES
	('YY3319FN2Y6611XP', 1, 0, 'ZDJCF48G6X6Q36', 25, 0),
	('YY3319FN2Y6611XP', 1, 1, '2BF8H2EZ9Z808C', 11, 0),
	('YY3319FN2Y6611XP', 1, 2, '5GZ8SSVAWDXNM3', 11, 0),
	('YSDHWH13SJWTGN14', 1, 0, '3G3C14D7GN63M0', 1, 0),
	('YSDHWH13SJWTGN14', 1, 1, 'ZDJCF48G6X6Q36', -1, 0);
INSERT INTO public.seatings VALUES
	('YY3319FN2Y6611XP', 0, 0, 'ZDJCF48G6X6Q36', 'ZDJCF48G6X6Q36', 0, NULL),
	('YY3319FN2Y6611XP', 1, 1, '2BF8H2EZ9Z808C', '2BF8H2EZ9Z808C', 0, NULL),
	('YY3319FN2Y6611XP', 2, 2, '5GZ8SSVAWDXNM3', '5GZ8SSVAWDXNM3', 0, NULL),
	('YY3319FN2Y6611XP', 3, 2, 'normal/2', 'normal/2', 1, 2),
	('SM46X76N80VQFW29', 0, 0, '3G3C14D7GN63M0', '3G3C14D7GN63M0', 0, NULL),
	('SM46X76N80VQFW29', 1, 1, 'easy/1', 'easy/1', 0, NULL),
	('YSDHWH13SJWTGN14', 0, 0, '3G3C14D7GN63M0', '3G3C14D7GN63M0', 0, NULL),
	('YSDHWH13SJWTGN14', 1, 1, 'ZDJCF48G6X6Q36', 'ZDJCF48G6X6Q36', 0, NULL),
	('SEJ9KC9NZ878N48S', 0, 0, '3G3C14D7GN63M0', '3G3C14D7GN63M0', 0, NULL),
	('SEJ9KC9NZ878N48S', 1, 1, 'ZDJCF48G6X6Q36', 'ZDJCF48G6X6Q36', 0, NULL),
	('TSKAFNBRF699FZB5', 0, 0, '3G3C14D7GN63M0', '3G3C14D7GN63M0', 0, NULL),
	('TSKAFNBRF699FZB5', 1, 1, 'ZDJCF48G6X6Q36', 'ZDJCF48G6X6Q36', 0, NULL);
INSERT INTO public.sign_in_requests VALUES
	('DH6E1E2T9KEXBN', '311455a439d94d3cbfafd0fc595db4b1b535095f640a1064508b20b8e78b6793', 'ZDJCF48G6X6Q36', 3, 182, 'waiting', '2026-12-30 07:23:33.221637+00');
INSERT INTO public.site_notices VALUES
	('HM0P8GKGAR6Q', 'Back at nine', '2026-12-30 07:23:33.459765+00');
INSERT INTO public.tally_entries VALUES
	(3, 'season', 'season', 2, '2026-12-30 07:23:33.138533+00', '3G3C14D7GN63M0', NULL, NULL, NULL, NULL, NULL),
	(3, 'book', 'adjustment', 2, '2026-12-30 07:23:33.141031+00', '3G3C14D7GN63M0', 'ZDJCF48G6X6Q36', NULL, 'conquer', -4, 'From the book');
INSERT INTO public.tokens VALUES
	('9a2af05917f0a09ccae9e5fc6546dd11864b37ddce158b4a3a12663ac9561c4f', '3G3C14D7GN63M0', '2026-12-30 07:23:31.87626+00'),
	('10cba70b1d7c7e39b93d858e098d004633a99e3a54aca60a97a383c51f9ad0f2', 'ZDJCF48G6X6Q36', '2026-12-30 07:23:31.882362+00'),
	('0703582c49a03ef1f4ad2af61fe1ab90ce17c20db26e61b4fcef1ffd8f716f8a', '3G3C14D7GN63M0', '2026-12-30 07:23:31.888981+00'),
	('3d710c14736e9015aa693ac976650f384fb0e12ece8dcdd67a4d2938d3635830', '3G3C14D7GN63M0', '2026-12-30 07:23:32.966428+00'),
	('13eb4d9b6ed2836d4a5e11f42294b6d9b5fd24f9bd82b234d3d65a1f3e22a734', '7M4RMN6Z9HBV5A', '2026-12-30 07:23:33.190869+00'),
	('2d9c7236a33466928a850a79f9a3a35c447ab132d6af947056936856f710fa0e', 'JHXPQS97R2T48K', '2026-12-30 07:23:33.254502+00');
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
