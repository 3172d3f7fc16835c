/** What app/site/installed.py tells the service worker. */
declare const RELEASE: { version: string; language: string; pages: string[] };

/** A push message's payload. */
type Reminder = Record<"kind" | "title" | "body" | "lang" | "tag" | "url", string>;
