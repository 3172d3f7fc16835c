from reference import client_types
from reference.pages import PAGES, refreshed

texts = {page: refreshed(page) for page in PAGES} | {client_types.FILE: client_types.declarations()}
for page, text in texts.items():
    if text != page.read_text("utf-8"):
        page.write_text(text, "utf-8")
        print("Rewrote", page)
