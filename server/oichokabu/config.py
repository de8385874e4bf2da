"""What an operator can set. Each field is also an `OICHOKABU_*` variable."""

import ipaddress
import re
import unicodedata
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import quote, urlsplit

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
    ByteSize,
    Field,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

# A site's prefix may not start with one of the game's own paths. Otherwise we could not tell
# whether a proxy had already removed the prefix from a request.
_OWN_PATHS = {"api", "docs", "r", "replay", "static", "table", "w", "ws"}
_LARGEST_NOTICE = 16 * 1024


def _normalised(value: object) -> object:
    """Accepts full-width characters, upper case and stray spaces."""
    return unicodedata.normalize("NFKC", value).strip().lower() if isinstance(value, str) else value


def _host(text: str) -> str:
    host = text.removeprefix("[").removesuffix("]")
    if not re.fullmatch(r"[\w.:%-]+", host) or host.count(":") == 1:
        raise ValueError("expected an address without a port, such as 127.0.0.1 or 0.0.0.0")
    return host


def _site_root(text: str) -> str:
    """The URL in the form that a browser would send, ending in a slash."""
    problem = "expected an address such as https://example.com or https://example.com/kabu/"
    try:
        url = urlsplit(unicodedata.normalize("NFKC", text).strip())
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        raise ValueError(problem) from None
    usual_port = {"http": 80, "https": 443}.get(url.scheme)
    if not usual_port or not re.fullmatch(r"[\w.:-]+", host) or "@" in url.netloc or url.query:
        raise ValueError(problem)
    folders = [quote(folder, safe="%~") for folder in url.path.split("/") if folder]
    if folders and folders[0] in _OWN_PATHS:
        raise ValueError(f"the game itself uses the path /{folders[0]}, so choose another")
    authority = f"[{host}]" if ":" in host else host
    if port not in (None, usual_port):
        authority += f":{port}"
    return "/".join([f"{url.scheme}://{authority}", *folders, ""])


def _networks(text: str) -> str:
    if text == "none":
        return ""
    try:
        names = text.replace(",", " ").split()
        return ",".join(str(ipaddress.ip_network(name, strict=False)) for name in names)
    except ValueError:
        raise ValueError("expected addresses such as 127.0.0.1,10.0.0.0/8, or none") from None


def _absolute(path: Path) -> Path:
    try:
        return path.expanduser().absolute()
    except RuntimeError:
        raise ValueError("there is no such home folder") from None


def _text_file(given: Path) -> Path:
    path = _absolute(given)
    try:
        path.read_text("utf-8")
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeError:
        raise ValueError(f"{path} must be saved as UTF-8") from None
    return path


def _notice_file(given: Path) -> Path:
    path = _absolute(given)
    if path.is_file() and path.stat().st_size > _LARGEST_NOTICE:
        raise ValueError(f"{path} is over {_LARGEST_NOTICE // 1024} KiB")
    return _text_file(path)


_Normalised = BeforeValidator(_normalised)
_Host = Annotated[str, _Normalised, AfterValidator(_host)]


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="OICHOKABU_", env_ignore_empty=True)

    host: _Host = "127.0.0.1"
    port: Annotated[int, _Normalised, Field(ge=0, le=65535)] = 8000
    data_dir: Annotated[Path, AfterValidator(_absolute)] = Field(
        default_factory=lambda: user_data_path("oichokabu", appauthor=False)
    )
    max_memory: Annotated[ByteSize, _Normalised, Field(ge=2_000_000)] = ByteSize(512_000_000)
    redis_url: Annotated[str, AfterValidator(str.strip)] | None = Field(default=None, repr=False)
    public_url: Annotated[str, AfterValidator(_site_root)] | None = None
    share: Annotated[bool, _Normalised] = False
    open: Annotated[bool, _Normalised] = False
    # A tunnel or a proxy on this machine connects from loopback. If it were not trusted, all of
    # its visitors would share the limits of one address.
    trusted_proxies: Annotated[str, _Normalised, AfterValidator(_networks)] = "127.0.0.1,::1"
    workers: Annotated[int, _Normalised, Field(ge=1, le=256)] = 1
    metrics_host: _Host = "127.0.0.1"
    metrics_port: Annotated[int, _Normalised, Field(ge=1, le=65535)] | None = None
    log_level: Annotated[Literal["debug", "info", "warning", "error"], _Normalised] = "info"
    no_rate_limits: Annotated[bool, _Normalised] = False
    room_days: Annotated[float, _Normalised, Field(gt=0, le=3650)] | None = None
    no_feedback: Annotated[bool, _Normalised] = False
    blocked_words: Annotated[Path, AfterValidator(_text_file)] | None = None
    notice: Annotated[Path, AfterValidator(_notice_file)] | None = None
    run_folder: Path | None = None
    """This is not an option. `serve` makes the folder, and its processes share files in it."""

    @field_validator("share")
    @classmethod
    def _one_address(cls, share: bool, info: ValidationInfo) -> bool:
        if share and info.data.get("public_url"):
            raise ValueError("the tunnel has an address of its own, so leave out --public-url")
        return share
