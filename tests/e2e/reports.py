"""Making reports and reading them back."""

import csv
import html.parser
import re

from support import puzzlestat, write_config

ODD_NAMES = ["a/../b", "größe", "<b>'x'", "=1+1", "Case", "case", "W" * 200,
             '</title><script>"&amp;']


class Report(html.parser.HTMLParser):
    """One page. Reading it checks what must hold for any page."""

    def __init__(self, folder, page="index.html", summary=""):
        super().__init__()
        self.folder, self.summary = folder, summary
        self.tags, self.links, self.ids, self.words = [], [], [], []
        self.source = (folder / page).read_text(encoding="utf-8")
        self.feed(self.source.split("<main>")[1])
        self.text = re.sub(r"\s+", " ", "".join(self.words)).strip()
        assert len(self.source.encode()) < 2_000_000
        assert not re.search(r"(?<![a-z])(nan|inf)(?![a-z])|\(null\)", self.source)
        assert not re.search(r"https?:|url\(|@import|<script|<b>| src=", self.source)
        assert len(set(self.ids)) == len(self.ids)
        for link in self.links:
            file, _, anchor = link.partition("#")
            assert (folder / file).is_file() if file else anchor in self.ids, link
        for figure in re.findall(r'<figure><svg class="chart".*?</figure>', self.source, re.S):
            assert re.search(r'href="[a-z0-9_.-]+\.csv"', figure)
            assert re.search(r'href="[a-z0-9_.-]+\.svg"', figure)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name == "href"]
        self.ids += [value for name, value in attributes if name == "id"]

    def handle_endtag(self, tag):
        if tag in ("td", "th", "text", "title"):
            self.words.append(" ")

    def handle_data(self, data):
        self.words.append(data)

    def rows(self, file, **wanted):
        with open(self.folder / file, encoding="utf-8", newline="") as stream:
            rows = list(csv.DictReader(stream))
        assert all(None not in row and None not in row.values() for row in rows)
        return [row for row in rows if wanted.items() <= row.items()]


def make_report(folder, config, *flags, command="run"):
    result = puzzlestat(command, write_config(folder, config), *flags)
    return Report(folder / "reports" / "study", summary=result.stdout)
