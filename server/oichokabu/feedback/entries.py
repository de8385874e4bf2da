"""What is stored and shown. Times are milliseconds since 1970, by Redis's clock."""

from msgspec import Struct


class Summary(Struct, frozen=True):
    """`stars` counts the ratings of one star to five. `comments` includes replies."""

    views: int
    ratings: int
    stars: list[int]
    comments: int

    @property
    def average(self) -> float:
        total = sum(stars * count for stars, count in enumerate(self.stars, 1))
        return total / self.ratings if self.ratings else 0


class Rating(Struct, frozen=True):
    at: int
    stars: int


class Comment(Struct, frozen=True):
    id: int
    at: int
    reply_to: int | None
    name: str
    text: str


class Thread(Struct, frozen=True):
    """Replies are in the order of the conversation."""

    comment: Comment
    replies: list[Comment]


class Page(Struct, frozen=True):
    """Newest first. `next` is the `before` of the following page, or null on the last."""

    threads: list[Thread]
    next: int | None


class Report(Struct, frozen=True):
    id: int
    at: int
    version: str
    browser_kind: str
    text: str
