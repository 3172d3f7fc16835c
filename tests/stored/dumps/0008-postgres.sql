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
    key text,
    said_at timestamp with time zone NOT NULL
);
CREATE TABLE public.friends (
    player_id text NOT NULL,
    friend_id text NOT NULL,
    met_at timestamp with time zone NOT NULL,
    name_key text
);
CREATE TABLE public.handovers (
    match_id text NOT NULL,
    number integer NOT NULL,
    round smallint NOT NULL,
    seat smallint NOT NULL,
    from_player_id text,
    from_bot text,
    to_player_id text,
    to_bot text,
    after_seq bigint
);
CREATE TABLE public.journal (
    room_id bigint NOT NULL,
    seq bigint NOT NULL,
    seat smallint NOT NULL,
    move text NOT NULL,
    stand_in boolean NOT NULL,
    waiting smallint
);
CREATE TABLE public.match_players (
    match_id text NOT NULL,
    player_id text NOT NULL,
    seat smallint NOT NULL,
    room_id bigint NOT NULL,
    game text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    total integer,
    won boolean,
    doubles smallint,
    points integer,
    passed_to text
);
CREATE TABLE public.match_seats (
    match_id text NOT NULL,
    seat smallint NOT NULL,
    player_id text,
    bot text
);
CREATE TABLE public.matches (
    id text NOT NULL,
    room_id bigint NOT NULL,
    game text NOT NULL,
    rules json NOT NULL,
    rules_version integer NOT NULL,
    seed bytea NOT NULL,
    status text NOT NULL,
    first_seq bigint NOT NULL,
    last_seq bigint,
    winners json NOT NULL,
    with_bots boolean NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    chain_id text,
    first_dealer smallint,
    practice boolean DEFAULT false NOT NULL
);
CREATE TABLE public.meetings (
    player_id text NOT NULL,
    friend_id text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    match_id text NOT NULL,
    game text NOT NULL,
    room_id bigint NOT NULL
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
CREATE TABLE public.records (
    player_id text NOT NULL,
    friend_id text NOT NULL,
    game text NOT NULL,
    with_bots boolean NOT NULL,
    ahead integer NOT NULL,
    behind integer NOT NULL,
    level integer NOT NULL
);
CREATE TABLE public.reminder_choices (
    player_id text NOT NULL,
    room_id bigint NOT NULL,
    friends boolean NOT NULL,
    turn boolean NOT NULL,
    "time" boolean NOT NULL
);
CREATE TABLE public.reviews (
    match_id text NOT NULL,
    round smallint NOT NULL,
    seat smallint NOT NULL,
    review json NOT NULL
);
CREATE TABLE public.room_members (
    room_id bigint NOT NULL,
    player_id text NOT NULL,
    colour smallint NOT NULL,
    joined_at timestamp with time zone NOT NULL
);
CREATE TABLE public.room_presence (
    room_id bigint NOT NULL,
    epoch bigint NOT NULL,
    player_ids text NOT NULL,
    seen_at timestamp with time zone NOT NULL
);
CREATE TABLE public.room_standings (
    room_id bigint NOT NULL,
    player_id text NOT NULL,
    game text NOT NULL,
    with_bots boolean NOT NULL,
    matches integer NOT NULL,
    wins integer NOT NULL,
    points integer NOT NULL,
    doubles integer NOT NULL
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
CREATE TABLE public.round_scores (
    match_id text NOT NULL,
    round smallint NOT NULL,
    seat smallint NOT NULL,
    score integer NOT NULL,
    total integer NOT NULL,
    penalty integer NOT NULL,
    is_double boolean NOT NULL,
    last_seq bigint NOT NULL,
    player_id text,
    bot text,
    room_id bigint NOT NULL,
    season integer NOT NULL,
    sitting integer NOT NULL,
    ended_at timestamp with time zone NOT NULL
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
CREATE TABLE public.standings (
    player_id text NOT NULL,
    game text NOT NULL,
    with_bots boolean NOT NULL,
    matches integer NOT NULL,
    wins integer NOT NULL,
    points integer NOT NULL,
    doubles integer NOT NULL,
    streak integer NOT NULL,
    best_streak integer NOT NULL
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
CREATE TABLE public.tally_lines (
    room_id bigint NOT NULL,
    sitting integer NOT NULL,
    season integer NOT NULL,
    game text NOT NULL,
    line text NOT NULL,
    points integer NOT NULL,
    rounds integer NOT NULL
);
CREATE TABLE public.tokens (
    hash text NOT NULL,
    player_id text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.rooms ALTER COLUMN id SET DEFAULT nextval('public.rooms_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES
	('0008');
INSERT INTO public.chat_lines VALUES
	(3, 1, 'ESG7VVDM3D3DAR', 'Ẹ káàbọ̀', NULL, 'welcome', '2026-12-25 08:43:57.831838+00');
INSERT INTO public.friends VALUES
	('1T5DABK9HYQEV3', '2E39GE9462QHKF', '2026-12-25 08:43:52.754938+00', 'olaoluwa'),
	('2E39GE9462QHKF', '1T5DABK9HYQEV3', '2026-12-25 08:43:52.754938+00', NULL),
	('1T5DABK9HYQEV3', 'ESG7VVDM3D3DAR', '2026-12-25 08:43:52.754938+00', 'ada'),
	('ESG7VVDM3D3DAR', '1T5DABK9HYQEV3', '2026-12-25 08:43:52.754938+00', NULL),
	('2E39GE9462QHKF', 'ESG7VVDM3D3DAR', '2026-12-25 08:43:58.030732+00', 'ada'),
	('ESG7VVDM3D3DAR', '2E39GE9462QHKF', '2026-12-25 08:43:58.030732+00', 'olaoluwa');
INSERT INTO public.handovers VALUES
	('GNZ36CHRQV1225V9', 0, 1, 2, '1T5DABK9HYQEV3', NULL, NULL, 'normal', 2);
INSERT INTO public.journal VALUES
	(1, 2, 1, '{"type":"cut","at":25}', false, 1),
	(1, 3, 0, '{"type":"capture","card":"JS","cards":["JD"]}', false, 2),
	(1, 4, 1, '{"type":"capture","card":"QC","cards":["QD"]}', false, 4),
	(1, 5, 2, '{"type":"trail","card":"3D"}', false, 1),
	(1, 6, 0, '{"type":"trail","card":"5S"}', false, 2),
	(1, 7, 1, '{"type":"build","card":"AS","cards":["9D","3D","5S"]}', false, 4),
	(1, 8, 2, '{"type":"trail","card":"AC"}', false, 1),
	(1, 9, 0, '{"type":"build","card":"4D","cards":["AC"]}', false, 2),
	(1, 10, 1, '{"type":"capture","card":"9H","cards":["AS","9D","3D","5S"]}', false, 4),
	(1, 11, 2, '{"type":"trail","card":"7D"}', false, 1),
	(1, 12, 0, '{"type":"capture","card":"5C","cards":["4D","AC"]}', false, 2),
	(1, 13, 1, '{"type":"trail","card":"QS"}', false, 4),
	(1, 14, 2, '{"type":"capture","card":"XX","cards":["KD","7D","QS"]}', false, 1),
	(1, 15, 0, '{"type":"trail","card":"5H"}', false, 2),
	(1, 16, 1, '{"type":"trail","card":"KC"}', false, 4),
	(1, 17, 2, '{"type":"build","card":"AD","cards":["5H"]}', false, 1),
	(1, 18, 0, '{"type":"trail","card":"7S"}', false, 2),
	(1, 19, 1, '{"type":"capture","card":"7C","cards":["7S"]}', false, 4),
	(1, 20, 2, '{"type":"capture","card":"6S","cards":["AD","5H"]}', false, 1),
	(1, 21, 0, '{"type":"trail","card":"8D"}', false, 2),
	(1, 22, 1, '{"type":"capture","card":"8C","cards":["8D"]}', false, 4),
	(1, 23, 2, '{"type":"trail","card":"AH"}', false, 1),
	(1, 24, 0, '{"type":"trail","card":"TC"}', false, 2),
	(1, 25, 1, '{"type":"trail","card":"4H"}', false, 4),
	(1, 26, 2, '{"type":"trail","card":"JH"}', false, 1),
	(1, 27, 0, '{"type":"capture","card":"4C","cards":["4H"]}', false, 2),
	(1, 28, 1, '{"type":"trail","card":"2C"}', false, 4),
	(1, 29, 2, '{"type":"capture","card":"3S","cards":["AH","2C"]}', false, 1),
	(1, 30, 0, '{"type":"capture","card":"TS","cards":["TC"]}', false, 2),
	(1, 31, 1, '{"type":"trail","card":"4S"}', false, 4),
	(1, 32, 2, '{"type":"build","card":"5D","cards":["4S"]}', false, 1),
	(1, 33, 0, '{"type":"trail","card":"3C"}', false, 2),
	(1, 34, 1, '{"type":"capture","card":"9S","cards":["5D","4S"]}', false, 4),
	(1, 35, 2, '{"type":"trail","card":"9C"}', false, 1),
	(1, 36, 0, '{"type":"trail","card":"6D"}', false, 2),
	(1, 37, 1, '{"type":"capture","card":"6C","cards":["6D"]}', false, 4),
	(1, 38, 2, '{"type":"capture","card":"XX","cards":["KC","JH","3C","9C"]}', false, 1),
	(1, 39, 0, '{"type":"trail","card":"2H"}', false, 2),
	(1, 40, 1, '{"type":"build","card":"8S","cards":["2H"]}', false, 4),
	(1, 41, 2, '{"type":"trail","card":"2S"}', false, 1),
	(1, 42, 0, '{"type":"trail","card":"KS"}', false, 2),
	(1, 43, 1, '{"type":"capture","card":"TH","cards":["8S","2H"]}', false, 4),
	(1, 44, 2, '{"type":"capture","card":"2D","cards":["2S"]}', false, 1),
	(1, 45, 0, '{"type":"trail","card":"3H"}', false, 2),
	(1, 46, 1, '{"type":"trail","card":"JC"}', false, 4),
	(1, 47, 2, '{"type":"trail","card":"6H"}', false, 1),
	(1, 48, 0, '{"type":"trail","card":"7H"}', false, 2),
	(1, 49, 1, '{"type":"capture","card":"TD","cards":["3H","7H"]}', false, 4),
	(1, 50, 2, '{"type":"trail","card":"8H"}', false, 0),
	(2, 2, 1, '{"type":"cut","at":37}', false, 2),
	(2, 3, 1, '{"type":"capture","card":"9C","cards":["9D"]}', false, 1),
	(2, 4, 0, '{"type":"trail","card":"9S"}', false, 2),
	(2, 5, 1, '{"type":"trail","card":"8S"}', false, 1),
	(2, 6, 0, '{"type":"take_back","moves":2}', false, 1),
	(3, 2, 1, '{"type":"cut","at":50}', false, 2),
	(3, 3, 1, '{"type":"call","call":"down"}', false, 3),
	(3, 4, 0, '{"type":"keep"}', false, 2),
	(3, 5, 1, '{"type":"monte"}', false, 1),
	(3, 6, 0, '{"type":"vote","agree":false}', false, 1),
	(3, 7, 0, '{"type":"discard","card":"8C"}', false, 2),
	(3, 8, 1, '{"type":"draw"}', false, 2),
	(3, 9, 1, '{"type":"discard","card":"QD"}', false, 1),
	(3, 10, 0, '{"type":"draw"}', false, 1),
	(3, 11, 0, '{"type":"discard","card":"QH"}', false, 2),
	(3, 12, 1, '{"type":"draw"}', false, 2),
	(3, 13, 1, '{"type":"discard","card":"6C"}', false, 1),
	(3, 14, 0, '{"type":"take","tricks":[["6D","6H","6S"],["KD","KH","KS"]]}', false, 1),
	(3, 15, 0, '{"type":"lay_off","card":"6C","trick":0}', false, 1),
	(3, 16, 0, '{"type":"discard","card":"7S"}', false, 2),
	(3, 17, 1, '{"type":"draw"}', false, 2),
	(3, 18, 1, '{"type":"discard","card":"JD"}', false, 1),
	(3, 19, 0, '{"type":"draw"}', false, 1),
	(3, 20, 0, '{"type":"go_out","discard":"3H","tricks":[["3D","9S=4D","5D"],["TD","TH","TS"]],"lay_offs":[],"pairs":[]}', false, 0),
	(4, 2, 0, '{"type":"cut","at":25}', false, 1),
	(3, 22, 0, '{"type":"cut","at":2}', false, 1),
	(3, 23, 0, '{"type":"call","call":"up"}', false, 3),
	(3, 24, 0, '{"type":"keep"}', false, 2),
	(3, 25, 1, '{"type":"keep"}', false, 2),
	(3, 26, 1, '{"type":"meld","tricks":[["4D","XX=5D","6D"],["QC","QH","QS"]]}', false, 2),
	(3, 27, 1, '{"type":"discard","card":"4C"}', false, 1);
INSERT INTO public.match_players VALUES
	('GNZ36CHRQV1225V9', '2E39GE9462QHKF', 0, 1, 'elewenjewe', '2026-12-25 08:43:52.754938+00', 9, false, 0, 9, NULL),
	('GNZ36CHRQV1225V9', '1T5DABK9HYQEV3', 2, 1, 'elewenjewe', '2026-12-25 08:43:52.754938+00', 17, false, 0, 17, NULL),
	('GNZ36CHRQV1225V9', 'ESG7VVDM3D3DAR', 1, 1, 'elewenjewe', '2026-12-25 08:43:52.754938+00', 22, true, 0, 22, NULL),
	('Z6DG7C99XGX6WJCC', 'ESG7VVDM3D3DAR', 0, 2, 'elewenjewe', '2026-12-25 08:43:57.345041+00', NULL, NULL, NULL, NULL, NULL),
	('74WSM3VK2RWJYWE9', 'ESG7VVDM3D3DAR', 0, 3, 'conquer', '2026-12-25 08:43:57.484037+00', 1, true, 0, 1, NULL),
	('74WSM3VK2RWJYWE9', '2E39GE9462QHKF', 1, 3, 'conquer', '2026-12-25 08:43:57.484037+00', -1, false, 0, -1, NULL),
	('254NNJE3Y2T6BF85', 'ESG7VVDM3D3DAR', 0, 4, 'elewenjewe', '2026-12-25 08:43:57.978955+00', NULL, NULL, NULL, NULL, NULL),
	('254NNJE3Y2T6BF85', '2E39GE9462QHKF', 1, 4, 'elewenjewe', '2026-12-25 08:43:57.978955+00', NULL, NULL, NULL, NULL, NULL),
	('TRZHX2E492DK2JY9', 'ESG7VVDM3D3DAR', 0, 3, 'conquer', '2026-12-25 08:43:58.030732+00', NULL, NULL, NULL, NULL, NULL),
	('TRZHX2E492DK2JY9', '2E39GE9462QHKF', 1, 3, 'conquer', '2026-12-25 08:43:58.030732+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES
	('GNZ36CHRQV1225V9', 0, '2E39GE9462QHKF', NULL),
	('GNZ36CHRQV1225V9', 2, NULL, 'normal'),
	('GNZ36CHRQV1225V9', 1, 'ESG7VVDM3D3DAR', NULL),
	('Z6DG7C99XGX6WJCC', 0, 'ESG7VVDM3D3DAR', NULL),
	('Z6DG7C99XGX6WJCC', 1, NULL, 'easy'),
	('74WSM3VK2RWJYWE9', 0, 'ESG7VVDM3D3DAR', NULL),
	('74WSM3VK2RWJYWE9', 1, '2E39GE9462QHKF', NULL),
	('254NNJE3Y2T6BF85', 0, 'ESG7VVDM3D3DAR', NULL),
	('254NNJE3Y2T6BF85', 1, '2E39GE9462QHKF', NULL),
	('TRZHX2E492DK2JY9', 0, 'ESG7VVDM3D3DAR', NULL),
	('TRZHX2E492DK2JY9', 1, '2E39GE9462QHKF', NULL);
INSERT INTO public.matches VALUES
	('GNZ36CHRQV1225V9', 1, 'elewenjewe', '{"rounds":1,"jokers":true,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":true,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\x74c94af0d3596feba4e6c56c381e1c835c7b2ff56b5f7dc5dc65e19e4bbabeef', 'finished', 1, 50, '[1]', false, '2026-12-25 08:43:52.754938+00', '2026-12-25 08:43:53.178655+00', NULL, NULL, false),
	('Z6DG7C99XGX6WJCC', 2, 'elewenjewe', '{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\xb9f1d99737fcf8f15dce525b02b286050f207bc32e6d62ae09eeaaf4566c4613', 'abandoned', 1, 7, '[]', true, '2026-12-25 08:43:57.345041+00', '2026-12-25 08:43:57.402046+00', NULL, NULL, true),
	('74WSM3VK2RWJYWE9', 3, 'conquer', '{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false}', 1, '\xb1e854c2367a0418fec2dea67b179baf24b2b74173b2757c61a1d67f5fee39f2', 'finished', 1, 20, '[0]', false, '2026-12-25 08:43:57.484037+00', '2026-12-25 08:43:57.779025+00', NULL, NULL, false),
	('254NNJE3Y2T6BF85', 4, 'elewenjewe', '{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\xe3027d0036071aea0f6bc2614c824e4c89c74b1b654db818b7ff218d354d3dec', 'playing', 1, NULL, '[]', false, '2026-12-25 08:43:57.978955+00', NULL, NULL, NULL, false),
	('TRZHX2E492DK2JY9', 3, 'conquer', '{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false}', 1, '\x74676bbee249d0c86c5bd6da97059a66f0a4508f5d5c185b19cc8c67402435c2', 'playing', 21, NULL, '[]', false, '2026-12-25 08:43:58.030732+00', NULL, NULL, NULL, false);
INSERT INTO public.meetings VALUES
	('2E39GE9462QHKF', '1T5DABK9HYQEV3', '2026-12-25 08:43:52.754938+00', 'GNZ36CHRQV1225V9', 'elewenjewe', 1),
	('1T5DABK9HYQEV3', '2E39GE9462QHKF', '2026-12-25 08:43:52.754938+00', 'GNZ36CHRQV1225V9', 'elewenjewe', 1),
	('2E39GE9462QHKF', 'ESG7VVDM3D3DAR', '2026-12-25 08:43:52.754938+00', 'GNZ36CHRQV1225V9', 'elewenjewe', 1),
	('1T5DABK9HYQEV3', 'ESG7VVDM3D3DAR', '2026-12-25 08:43:52.754938+00', 'GNZ36CHRQV1225V9', 'elewenjewe', 1),
	('ESG7VVDM3D3DAR', '2E39GE9462QHKF', '2026-12-25 08:43:52.754938+00', 'GNZ36CHRQV1225V9', 'elewenjewe', 1),
	('ESG7VVDM3D3DAR', '1T5DABK9HYQEV3', '2026-12-25 08:43:52.754938+00', 'GNZ36CHRQV1225V9', 'elewenjewe', 1),
	('ESG7VVDM3D3DAR', '2E39GE9462QHKF', '2026-12-25 08:43:57.484037+00', '74WSM3VK2RWJYWE9', 'conquer', 3),
	('2E39GE9462QHKF', 'ESG7VVDM3D3DAR', '2026-12-25 08:43:57.484037+00', '74WSM3VK2RWJYWE9', 'conquer', 3),
	('ESG7VVDM3D3DAR', '2E39GE9462QHKF', '2026-12-25 08:43:57.978955+00', '254NNJE3Y2T6BF85', 'elewenjewe', 4),
	('2E39GE9462QHKF', 'ESG7VVDM3D3DAR', '2026-12-25 08:43:57.978955+00', '254NNJE3Y2T6BF85', 'elewenjewe', 4),
	('ESG7VVDM3D3DAR', '2E39GE9462QHKF', '2026-12-25 08:43:58.030732+00', 'TRZHX2E492DK2JY9', 'conquer', 3),
	('2E39GE9462QHKF', 'ESG7VVDM3D3DAR', '2026-12-25 08:43:58.030732+00', 'TRZHX2E492DK2JY9', 'conquer', 3);
INSERT INTO public.passes VALUES
	('ede3173c926e6792a7246f1a5929a0736f887d0e59cb4b13164d6bee383ca54d', 'ESG7VVDM3D3DAR', 'recovery', NULL, NULL);
INSERT INTO public.players VALUES
	('1T5DABK9HYQEV3', NULL, NULL, '2026-12-25 08:43:52.398869+00', '2026-12-25 08:43:56.898084+00', NULL, NULL, NULL, 1, NULL),
	('BYW0XZNQD8HHTW', NULL, NULL, '2026-12-25 08:43:52.385727+00', '2026-12-25 08:43:57.19556+00', 'ESG7VVDM3D3DAR', NULL, NULL, 1, NULL),
	('2E39GE9462QHKF', 'Ọláolúwa', 'olaoluwa', '2026-12-25 08:43:52.361953+00', NULL, NULL, NULL, NULL, 0, NULL),
	('TT8HXJ82HQDJTX', 'Latecomer', 'latecomer', '2026-12-25 08:43:58.049146+00', NULL, NULL, NULL, NULL, 0, NULL),
	('ESG7VVDM3D3DAR', 'Ada', 'ada', '2026-12-25 08:43:52.301353+00', '2026-12-25 08:43:58.188867+00', NULL, 3, NULL, 1, NULL),
	('NN6E01NC8RBHRF', 'Pest', 'pest', '2026-12-25 08:43:58.297687+00', '2026-12-25 08:43:58.626642+00', NULL, NULL, NULL, 1, '2026-12-25 08:43:58.626323+00');
INSERT INTO public.push_keys VALUES
	(1, 'private', 'public');
INSERT INTO public.push_subscriptions VALUES
	('804d5d5c8fc48e138b894f2437b90685116360b7d15e5abeea211a768761ec5c', 'https://push.invalid/1', 'key', 'secret', 'en', 'localhost', '2026-12-25 08:43:52.318227+00');
INSERT INTO public.records VALUES
	('1T5DABK9HYQEV3', '2E39GE9462QHKF', 'elewenjewe', false, 1, 0, 0),
	('2E39GE9462QHKF', '1T5DABK9HYQEV3', 'elewenjewe', false, 0, 1, 0),
	('1T5DABK9HYQEV3', 'ESG7VVDM3D3DAR', 'elewenjewe', false, 0, 1, 0),
	('2E39GE9462QHKF', 'ESG7VVDM3D3DAR', 'elewenjewe', false, 0, 1, 0),
	('ESG7VVDM3D3DAR', '1T5DABK9HYQEV3', 'elewenjewe', false, 1, 0, 0),
	('ESG7VVDM3D3DAR', '2E39GE9462QHKF', 'elewenjewe', false, 1, 0, 0),
	('2E39GE9462QHKF', 'ESG7VVDM3D3DAR', 'conquer', false, 0, 1, 0),
	('ESG7VVDM3D3DAR', '2E39GE9462QHKF', 'conquer', false, 1, 0, 0);
INSERT INTO public.reminder_choices VALUES
	('ESG7VVDM3D3DAR', 3, true, true, false);
INSERT INTO public.reviews VALUES
	('GNZ36CHRQV1225V9', 1, 0, '{"moves": [{"number": 38, "loss": 1.49, "better": {"type": "trail", "card": "7H"}, "why": {"code": "coach_safer_trail", "message": "The 2\u2665 gave the others more to scoop than trailing the 7\u2665.", "params": {"card": "2\u2665", "other": "7\u2665"}}}, {"number": 41, "loss": 0.77, "better": {"type": "trail", "card": "7H"}, "why": {"code": "coach_safer_trail", "message": "The K\u2660 gave the others more to scoop than trailing the 7\u2665.", "params": {"card": "K\u2660", "other": "7\u2665"}}}], "fine": []}');
INSERT INTO public.room_members VALUES
	(1, '2E39GE9462QHKF', 0, '2026-12-25 08:43:52.476077+00'),
	(1, '1T5DABK9HYQEV3', 2, '2026-12-25 08:43:52.691529+00'),
	(1, 'ESG7VVDM3D3DAR', 1, '2026-12-25 08:43:52.649794+00'),
	(2, 'ESG7VVDM3D3DAR', 0, '2026-12-25 08:43:57.221609+00'),
	(3, 'ESG7VVDM3D3DAR', 0, '2026-12-25 08:43:57.425848+00'),
	(3, '2E39GE9462QHKF', 1, '2026-12-25 08:43:57.473413+00'),
	(4, 'ESG7VVDM3D3DAR', 0, '2026-12-25 08:43:57.853923+00'),
	(4, '2E39GE9462QHKF', 1, '2026-12-25 08:43:57.933229+00'),
	(3, 'TT8HXJ82HQDJTX', 2, '2026-12-25 08:43:58.086939+00'),
	(5, 'NN6E01NC8RBHRF', 0, '2026-12-25 08:43:58.311464+00');
INSERT INTO public.room_presence VALUES
	(2, 1, 'ESG7VVDM3D3DAR', '2026-12-25 08:43:57.557404+00'),
	(1, 1, '', '2026-12-25 08:43:58.625295+00'),
	(3, 1, 'ESG7VVDM3D3DAR 2E39GE9462QHKF TT8HXJ82HQDJTX', '2026-12-25 08:43:58.625295+00'),
	(4, 1, '', '2026-12-25 08:43:58.625295+00');
INSERT INTO public.room_standings VALUES
	(1, '1T5DABK9HYQEV3', 'elewenjewe', false, 1, 0, 17, 0),
	(1, '2E39GE9462QHKF', 'elewenjewe', false, 1, 0, 9, 0),
	(1, 'ESG7VVDM3D3DAR', 'elewenjewe', false, 1, 1, 22, 0),
	(3, '2E39GE9462QHKF', 'conquer', false, 1, 0, -1, 0),
	(3, 'ESG7VVDM3D3DAR', 'conquer', false, 1, 1, 1, 0);
INSERT INTO public.rooms VALUES
	(2, 'YPFZ3QNJ7AB1', 1, '2026-12-25 08:43:57.251325+00', '{"game":"elewenjewe","rules":{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":null,"hints":true,"host":"ESG7VVDM3D3DAR","seats":[{"player_id":"ESG7VVDM3D3DAR","bot":null,"ready":false},{"player_id":null,"bot":"easy","ready":false},null,null,null],"admitted":null,"removed":[],"newcomers_knock":false,"paused_by":null,"challenge_seconds":4,"bot_speed":"normal","name":null,"owner":"ESG7VVDM3D3DAR","owner_stood_down":false,"open_table":false,"lowest_gives_way":false,"queue":[],"leaving":[],"arrivals":["ESG7VVDM3D3DAR"],"gone_since":{},"takings":[],"last_pass":null,"next_match":null,"first_round":1,"previous":null,"slow_turn":null,"wake_at":null,"missed_turns":{}}', 'Z6DG7C99XGX6WJCC', '2026-12-25 08:43:57.221609+00', '2026-12-25 08:43:57.402429+00', NULL, NULL, NULL, NULL),
	(4, 'HEDME0SGF5HY', 1, '2026-12-25 08:43:57.889272+00', '{"game":"elewenjewe","rules":{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":259200,"hints":true,"host":"ESG7VVDM3D3DAR","seats":[{"player_id":"ESG7VVDM3D3DAR","bot":null,"ready":false},{"player_id":"2E39GE9462QHKF","bot":null,"ready":false}],"admitted":null,"removed":[],"newcomers_knock":false,"paused_by":null,"challenge_seconds":4,"bot_speed":"normal","name":null,"owner":"ESG7VVDM3D3DAR","owner_stood_down":false,"open_table":false,"lowest_gives_way":false,"queue":[],"leaving":[],"arrivals":["ESG7VVDM3D3DAR","2E39GE9462QHKF"],"gone_since":{},"takings":[],"last_pass":null,"next_match":null,"first_round":1,"previous":null,"slow_turn":{"wait":"254NNJE3Y2T6BF85 1 ESG7VVDM3D3DAR","due_at":"2026-12-28T08:43:58.007265Z","paused_at":null,"is_warned":false,"is_missed":false},"wake_at":"2026-12-27T20:43:58.007265Z","missed_turns":{}}', '254NNJE3Y2T6BF85', '2026-12-25 08:43:57.853923+00', '2026-12-25 08:43:58.007511+00', NULL, NULL, '2026-12-27 20:43:58.007265+00', NULL),
	(5, '4DGKY4NTKKH8', 1, '2026-12-25 08:43:58.41504+00', '{"game": "elewenjewe", "rules": {"rounds": 3, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 90, "hints": true, "host": "NN6E01NC8RBHRF", "seats": [{"player_id": "NN6E01NC8RBHRF", "bot": null, "ready": false}, null, null, null, null], "admitted": null, "removed": [], "newcomers_knock": false, "paused_by": null, "challenge_seconds": 4, "bot_speed": "normal", "name": null, "owner": "NN6E01NC8RBHRF", "owner_stood_down": false, "open_table": false, "lowest_gives_way": false, "queue": [], "leaving": [], "arrivals": [], "gone_since": {}, "takings": [], "last_pass": null, "next_match": null, "first_round": 1, "previous": null, "slow_turn": null, "wake_at": null, "missed_turns": {}}', NULL, '2026-12-25 08:43:58.311464+00', '2026-12-25 08:43:58.311464+00', NULL, NULL, NULL, '2026-12-25 08:43:58.41504+00'),
	(3, '7J5W8QY0AVDV', 1, '2026-12-25 08:43:57.447992+00', '{"game":"conquer","rules":{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false},"rules_revision":1,"turn_seconds":null,"hints":true,"host":"ESG7VVDM3D3DAR","seats":[{"player_id":"ESG7VVDM3D3DAR","bot":null,"ready":false},{"player_id":"2E39GE9462QHKF","bot":null,"ready":false}],"admitted":null,"removed":[],"newcomers_knock":true,"paused_by":null,"challenge_seconds":4,"bot_speed":"normal","name":"Friday","owner":"ESG7VVDM3D3DAR","owner_stood_down":false,"open_table":true,"lowest_gives_way":false,"queue":["TT8HXJ82HQDJTX"],"leaving":[],"arrivals":["ESG7VVDM3D3DAR","2E39GE9462QHKF"],"gone_since":{},"takings":[],"last_pass":null,"next_match":null,"first_round":1,"previous":null,"slow_turn":null,"wake_at":null,"missed_turns":{}}', 'TRZHX2E492DK2JY9', '2026-12-25 08:43:57.425848+00', '2026-12-25 08:43:58.861201+00', 'Friday', 'friday', NULL, NULL),
	(1, 'NKXGCKZD24H0', 1, '2026-12-25 08:43:52.519483+00', '{"game":"elewenjewe","rules":{"rounds":1,"jokers":true,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":true,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":null,"hints":true,"host":"2E39GE9462QHKF","seats":[{"player_id":"2E39GE9462QHKF","bot":null,"ready":false},{"player_id":"ESG7VVDM3D3DAR","bot":null,"ready":false},{"player_id":null,"bot":"normal","ready":false},null,null],"admitted":null,"removed":[],"newcomers_knock":false,"paused_by":null,"challenge_seconds":4,"bot_speed":"normal","name":null,"owner":"2E39GE9462QHKF","owner_stood_down":false,"open_table":false,"lowest_gives_way":false,"queue":[],"leaving":[],"arrivals":["2E39GE9462QHKF","ESG7VVDM3D3DAR"],"gone_since":{},"takings":[],"last_pass":null,"next_match":null,"first_round":1,"previous":null,"slow_turn":null,"wake_at":null,"missed_turns":{}}', 'GNZ36CHRQV1225V9', '2026-12-25 08:43:52.476077+00', '2026-12-25 08:43:57.570946+00', NULL, NULL, NULL, NULL);
INSERT INTO public.round_scores VALUES
	('GNZ36CHRQV1225V9', 1, 0, 9, 9, 0, false, 50, '2E39GE9462QHKF', NULL, 1, 1, 1, '2026-12-25 08:43:53.178607+00'),
	('GNZ36CHRQV1225V9', 1, 2, 17, 17, 0, false, 50, '1T5DABK9HYQEV3', NULL, 1, 1, 1, '2026-12-25 08:43:53.178607+00'),
	('GNZ36CHRQV1225V9', 1, 1, 22, 22, 0, false, 50, 'ESG7VVDM3D3DAR', NULL, 1, 1, 1, '2026-12-25 08:43:53.178607+00'),
	('74WSM3VK2RWJYWE9', 1, 0, 1, 1, 0, false, 20, 'ESG7VVDM3D3DAR', NULL, 3, 1, 1, '2026-12-25 08:43:57.778973+00'),
	('74WSM3VK2RWJYWE9', 1, 1, -1, -1, 0, false, 20, '2E39GE9462QHKF', NULL, 3, 1, 1, '2026-12-25 08:43:57.778973+00');
INSERT INTO public.sign_in_requests VALUES
	('R6HF7MXSZKDT5K', '549998fb1cf944c60581129c3e8ca3865ff1beb562358c2965c77937c9ff517f', '2E39GE9462QHKF', 3, 721, 'waiting', '2026-12-25 08:43:58.206979+00');
INSERT INTO public.site_notices VALUES
	('Z2A1VH2JK6ZZ', 'Back at nine', '2026-12-25 08:43:58.843513+00');
INSERT INTO public.standings VALUES
	('1T5DABK9HYQEV3', 'elewenjewe', false, 1, 0, 17, 0, 0, 0),
	('2E39GE9462QHKF', 'elewenjewe', false, 1, 0, 9, 0, 0, 0),
	('ESG7VVDM3D3DAR', 'elewenjewe', false, 1, 1, 22, 0, 1, 1),
	('2E39GE9462QHKF', 'conquer', false, 1, 0, -1, 0, 0, 0),
	('ESG7VVDM3D3DAR', 'conquer', false, 1, 1, 1, 0, 1, 1);
INSERT INTO public.tally_entries VALUES
	(3, 'season', 'season', 2, '2026-12-25 08:43:57.817359+00', 'ESG7VVDM3D3DAR', NULL, NULL, NULL, NULL, NULL),
	(3, 'book', 'adjustment', 2, '2026-12-25 08:43:57.822472+00', 'ESG7VVDM3D3DAR', '2E39GE9462QHKF', NULL, 'conquer', -4, 'From the book');
INSERT INTO public.tally_lines VALUES
	(1, 0, 1, 'elewenjewe', '1T5DABK9HYQEV3', 17, 1),
	(1, 0, 1, 'elewenjewe', '2E39GE9462QHKF', 9, 1),
	(1, 1, 1, 'elewenjewe', '1T5DABK9HYQEV3', 17, 1),
	(1, 1, 1, 'elewenjewe', '2E39GE9462QHKF', 9, 1),
	(1, 0, 1, 'elewenjewe', 'ESG7VVDM3D3DAR', 22, 1),
	(1, 1, 1, 'elewenjewe', 'ESG7VVDM3D3DAR', 22, 1),
	(3, 0, 1, 'conquer', '2E39GE9462QHKF', -1, 1),
	(3, 0, 1, 'conquer', 'ESG7VVDM3D3DAR', 1, 1),
	(3, 1, 1, 'conquer', '2E39GE9462QHKF', -1, 1),
	(3, 1, 1, 'conquer', 'ESG7VVDM3D3DAR', 1, 1);
INSERT INTO public.tokens VALUES
	('804d5d5c8fc48e138b894f2437b90685116360b7d15e5abeea211a768761ec5c', 'ESG7VVDM3D3DAR', '2026-12-25 08:43:52.318227+00'),
	('65c99522f8370ff4fd9a4745a57d2b9b7268cb01c256eb7a507e1c4480cd8aa5', '2E39GE9462QHKF', '2026-12-25 08:43:52.376885+00'),
	('a07d8f27cc464d116e104077a4766631f61a184fad5c85e041f3b9742a8c6f74', 'ESG7VVDM3D3DAR', '2026-12-25 08:43:52.390028+00'),
	('d15ea1d2f3f2156a6cb172dc16965a81b2ed7011065b02463a4c15002ab366b0', 'ESG7VVDM3D3DAR', '2026-12-25 08:43:57.20277+00'),
	('c8c65c3cf4d6116643d373019bbeebd94531f2f95ec41025ccbd94619a5fb925', 'TT8HXJ82HQDJTX', '2026-12-25 08:43:58.054823+00'),
	('4a678704b865fe797db33207649247b81a7076fc4621b07afd174e4426a79593', 'NN6E01NC8RBHRF', '2026-12-25 08:43:58.299813+00');
SELECT pg_catalog.setval('public.rooms_id_seq', 5, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT pk_chat_lines PRIMARY KEY (room_id, number);
ALTER TABLE ONLY public.friends
    ADD CONSTRAINT pk_friends PRIMARY KEY (player_id, friend_id);
ALTER TABLE ONLY public.handovers
    ADD CONSTRAINT pk_handovers PRIMARY KEY (match_id, number);
ALTER TABLE ONLY public.journal
    ADD CONSTRAINT pk_journal PRIMARY KEY (room_id, seq);
ALTER TABLE ONLY public.match_players
    ADD CONSTRAINT pk_match_players PRIMARY KEY (match_id, player_id);
ALTER TABLE ONLY public.match_seats
    ADD CONSTRAINT pk_match_seats PRIMARY KEY (match_id, seat);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT pk_matches PRIMARY KEY (id);
ALTER TABLE ONLY public.meetings
    ADD CONSTRAINT pk_meetings PRIMARY KEY (player_id, friend_id, started_at, match_id, game);
ALTER TABLE ONLY public.passes
    ADD CONSTRAINT pk_passes PRIMARY KEY (hash);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (id);
ALTER TABLE ONLY public.push_keys
    ADD CONSTRAINT pk_push_keys PRIMARY KEY (id);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT pk_push_subscriptions PRIMARY KEY (device);
ALTER TABLE ONLY public.records
    ADD CONSTRAINT pk_records PRIMARY KEY (player_id, friend_id, game, with_bots);
ALTER TABLE ONLY public.reminder_choices
    ADD CONSTRAINT pk_reminder_choices PRIMARY KEY (player_id, room_id);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT pk_reviews PRIMARY KEY (match_id, round, seat);
ALTER TABLE ONLY public.room_members
    ADD CONSTRAINT pk_room_members PRIMARY KEY (room_id, player_id);
ALTER TABLE ONLY public.room_presence
    ADD CONSTRAINT pk_room_presence PRIMARY KEY (room_id);
ALTER TABLE ONLY public.room_standings
    ADD CONSTRAINT pk_room_standings PRIMARY KEY (room_id, player_id, game, with_bots);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT pk_rooms PRIMARY KEY (id);
ALTER TABLE ONLY public.round_scores
    ADD CONSTRAINT pk_round_scores PRIMARY KEY (match_id, round, seat);
ALTER TABLE ONLY public.sign_in_requests
    ADD CONSTRAINT pk_sign_in_requests PRIMARY KEY (id);
ALTER TABLE ONLY public.site_notices
    ADD CONSTRAINT pk_site_notices PRIMARY KEY (key);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT pk_standings PRIMARY KEY (player_id, game, with_bots);
ALTER TABLE ONLY public.tally_entries
    ADD CONSTRAINT pk_tally_entries PRIMARY KEY (room_id, key);
ALTER TABLE ONLY public.tally_lines
    ADD CONSTRAINT pk_tally_lines PRIMARY KEY (room_id, sitting, season, game, line);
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
CREATE INDEX ix_handovers_from_player_id ON public.handovers USING btree (from_player_id);
CREATE INDEX ix_handovers_to_player_id ON public.handovers USING btree (to_player_id);
CREATE INDEX ix_match_players_passed_to ON public.match_players USING btree (passed_to);
CREATE INDEX ix_match_players_player_id_game_started_at_match_id ON public.match_players USING btree (player_id, game, started_at, match_id);
CREATE INDEX ix_match_players_player_id_room_id_started_at_match_id_game ON public.match_players USING btree (player_id, room_id, started_at, match_id, game);
CREATE INDEX ix_match_players_player_id_started_at_match_id ON public.match_players USING btree (player_id, started_at, match_id);
CREATE INDEX ix_match_seats_player_id ON public.match_seats USING btree (player_id);
CREATE INDEX ix_matches_chain_id ON public.matches USING btree (chain_id);
CREATE INDEX ix_matches_room_id_game_started_at_id ON public.matches USING btree (room_id, game, started_at, id);
CREATE INDEX ix_matches_room_id_started_at_id ON public.matches USING btree (room_id, started_at, id);
CREATE INDEX ix_matches_status ON public.matches USING btree (status);
CREATE INDEX ix_meetings ON public.meetings USING btree (player_id, started_at, match_id, friend_id, game, room_id);
CREATE INDEX ix_passes_player_id ON public.passes USING btree (player_id);
CREATE INDEX ix_players_changed_at ON public.players USING btree (changed_at);
CREATE INDEX ix_players_merged_into ON public.players USING btree (merged_into);
CREATE INDEX ix_reminder_choices_room_id ON public.reminder_choices USING btree (room_id);
CREATE INDEX ix_room_members_player_id ON public.room_members USING btree (player_id);
CREATE INDEX ix_room_standings_player_id ON public.room_standings USING btree (player_id);
CREATE INDEX ix_rooms_epoch_at ON public.rooms USING btree (epoch_at);
CREATE INDEX ix_rooms_name_key_id ON public.rooms USING btree (name_key, id);
CREATE INDEX ix_rooms_wake_at ON public.rooms USING btree (wake_at) WHERE (wake_at IS NOT NULL);
CREATE INDEX ix_round_scores_room_id_sitting_ended_at ON public.round_scores USING btree (room_id, sitting, ended_at);
CREATE INDEX ix_sign_in_requests_created_at ON public.sign_in_requests USING btree (created_at);
CREATE INDEX ix_sign_in_requests_player_id_created_at ON public.sign_in_requests USING btree (player_id, created_at);
CREATE INDEX ix_tally_entries_entered_by ON public.tally_entries USING btree (entered_by);
CREATE INDEX ix_tally_entries_former_id ON public.tally_entries USING btree (former_id);
CREATE INDEX ix_tally_entries_player_id ON public.tally_entries USING btree (player_id);
CREATE INDEX ix_tally_entries_room_id_season ON public.tally_entries USING btree (room_id, season);
CREATE INDEX ix_tally_lines_line_sitting ON public.tally_lines USING btree (line, sitting);
CREATE INDEX ix_tokens_player_id ON public.tokens USING btree (player_id);
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT fk_chat_lines_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT fk_chat_lines_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.handovers
    ADD CONSTRAINT fk_handovers_from_player_id FOREIGN KEY (from_player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.handovers
    ADD CONSTRAINT fk_handovers_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.handovers
    ADD CONSTRAINT fk_handovers_to_player_id FOREIGN KEY (to_player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.match_players
    ADD CONSTRAINT fk_match_players_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.match_players
    ADD CONSTRAINT fk_match_players_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.match_seats
    ADD CONSTRAINT fk_match_seats_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.match_seats
    ADD CONSTRAINT fk_match_seats_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT fk_matches_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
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
    ADD CONSTRAINT fk_reviews_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.room_members
    ADD CONSTRAINT fk_room_members_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.room_members
    ADD CONSTRAINT fk_room_members_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.round_scores
    ADD CONSTRAINT fk_round_scores_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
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
