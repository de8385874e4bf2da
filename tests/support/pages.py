"""Reads a served page as a browser or a link preview would."""

import json
from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        assert response.status_code == 200
        self.url = response.url
        self.tags = []
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    @property
    def html(self):
        return self.tags[0][1]

    @property
    def config(self):
        return json.loads(self.html["data-config"])

    @property
    def root(self):
        return self.url.join(self.html["data-root"])

    @property
    def links(self):
        targets = (attrs.get("href") or attrs.get("src") for _, attrs in self.tags)
        return [self.url.join(target) for target in targets if target]

    @property
    def script(self):
        return self.url.join(next(a["src"] for _, a in self.tags if a.get("type") == "module"))

    def preview(self, name):
        return next(a["content"] for _, a in self.tags if a.get("property") == f"og:{name}")
