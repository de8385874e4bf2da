"""What a host reads at the start: where to play, and how to let friends in."""

import contextlib
import io
import logging
import sys
import time
import webbrowser
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

import segno

from oichokabu.cli.serving.progress import Progress
from oichokabu.config import Config
from oichokabu.logs import printable
from oichokabu.version import VERSION
from oichokabu.web.site.addresses import local_root, network_root, public_root

log = logging.getLogger(__name__)

_REMOTE_FRIENDS = [
    "For friends elsewhere, add --share",
    "離れた友だちと遊ぶには --share を付けます。",
]
_THROUGH_CLOUDFLARE = [
    "Anyone with this link can reach the game, through Cloudflare.",
    "このリンクを知っている人は誰でも、Cloudflare 経由でこのゲームに入れます。",
]
_THIS_MACHINE_ONLY = [
    "Only this machine can join. For friends on your Wi-Fi, add --host 0.0.0.0",
    "今はこの端末専用です。同じ Wi-Fi の友だちを呼ぶには --host 0.0.0.0 を付けます。",
]
_NO_NETWORK = [
    "This machine seems to be on no network, so nobody else can join yet.",
    "ネットワークが見つからないため、ほかの端末からはまだ参加できません。",
]


def announce(config: Config, embedded: bool, progress: Progress) -> None:
    """Waits until the server answers, which uvicorn's workers tell nobody."""
    while not _answers(local_root(config)):
        time.sleep(0.05)
    progress.end()
    print_banner(config, embedded=embedded)
    if config.open and not webbrowser.open(local_root(config)):
        log.warning("Found no browser to open")


def _answers(root: str) -> bool:
    try:
        with contextlib.closing(HTTPConnection(urlsplit(root).netloc)) as connection:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False


def print_banner(config: Config, *, embedded: bool) -> None:
    lines = [
        f"Oicho-Kabu おいちょかぶ {VERSION}",
        "",
        f"Play here / ここで遊ぶ: {local_root(config)}",
        *_for_friends(config),
        "",
        *([f"Data / 保存先: {printable(str(config.data_dir))}"] if embedded else []),
        "Ctrl-C stops the server; games are kept. / Ctrl-C で終了します。対局は保存されます。",
    ]
    _print(lines)
    if not sys.stderr.isatty():
        log.info("Serving", extra={"version": VERSION, "port": config.port})


def print_new_tunnel(config: Config) -> None:
    _print(["The link has changed. / リンクが変わりました。", *_for_friends(config)])


def _print(lines: list[str]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    with contextlib.suppress(BrokenPipeError):
        print("\n".join(f"  {line}".rstrip() for line in ["", *lines, ""]), flush=True)


def _for_friends(config: Config) -> list[str]:
    if root := public_root(config):
        warning = ["", *_THROUGH_CLOUDFLARE] if config.share else []
        return [f"Friends / 友だちはこちら: {root}", "", *_qr(root), *warning]
    if root := network_root(config):
        invitation = f"Friends on this Wi-Fi / 同じ Wi-Fi の友だち: {root}"
        return [invitation, "", *_qr(root), "", *_REMOTE_FRIENDS]
    if config.host in ("0.0.0.0", "::"):
        return ["", *_NO_NETWORK]
    return ["", *_THIS_MACHINE_ONLY, *_REMOTE_FRIENDS]


def _qr(url: str) -> list[str]:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, border=2, compact=True)
    # The blocks are the light parts. Fixed colours keep the code readable on a light theme.
    colours = "\x1b[97;40m{}\x1b[0m" if sys.stdout.isatty() else "{}"
    return [colours.format(row) for row in drawing.getvalue().splitlines()]
