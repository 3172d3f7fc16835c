from reference.pages import PAGES, refreshed

for page in PAGES:
    text = refreshed(page)
    if text != page.read_text("utf-8"):
        page.write_text(text, "utf-8")
        print("Rewrote", page)
