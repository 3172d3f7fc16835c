/** What app/site/installed.py tells the service worker. */
declare const RELEASE: { version: string; language: string; pages: string[] };

/** A push message's payload. */
type Reminder = { title: string; body: string; lang: string; tag: string; url: string };
