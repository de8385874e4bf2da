"""The one source of the version: the package, the command and the page all read it here."""

VERSION = "1.2.0"
RELEASED = "2026-12-31"
