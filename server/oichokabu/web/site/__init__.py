"""The site around the game: pages, the client's files, addresses and headers."""

from oichokabu.web.site.install import install_site

__all__ = ["install_site"]
