"""What a host reads in the terminal: where to play, and how to let friends in."""

import asyncio
import contextlib
import io
import logging
import sys

import segno

from oichokabu.config import Config
from oichokabu.logs import printable
from oichokabu.store.admin import Listed, list_rooms
from oichokabu.store.connection import StoreUnavailable
from oichokabu.store.rooms import opened
from oichokabu.version import VERSION
from oichokabu.web.site.addresses import (
    EVERYWHERE,
    for_external_browser,
    local_root,
    network_root,
    sandbox_in_the_way,
)
from oichokabu.web.site.tunnel_state import LINK_DELAY_SECONDS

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
_LINK_DELAYED = [
    f"The link for friends comes in about {LINK_DELAY_SECONDS} s. You can play here meanwhile.",
    "A new link that is opened too early can stay broken for half an hour.",
    f"友だち用のリンクは約{LINK_DELAY_SECONDS}秒後に表示します。この端末ではすぐに遊べます。",
    "できたばかりのリンクを早く開きすぎると、30分ほどつながらなくなることがあるためです。",
]
_ROOMS_SHOWN = 3
_EARLIER_ROOMS = [
    "To continue in an earlier room, send its new link:",
    "前の部屋で続きを遊ぶには、その部屋の新しいリンクを送ってください。",
]
_IN_A_SANDBOX = {
    "wsl": [
        "Phones cannot reach WSL 2. For friends anywhere, add --share",
        'For your Wi-Fi alone, see "Windows" in docs/hosting.md.',
        "WSL 2 にはスマホからつながりません。友だちを呼ぶには --share を付けます。",
        "同じ Wi-Fi だけで遊ぶ方法は、README.ja.md の「Windowsで動かす」にあります。",
    ],
    "container": [
        "Phones cannot reach a container's own address. Open the game at the address of the",
        "computer that runs it, with the published port, or give that address as --public-url",
        "コンテナ内のアドレスにはスマホからつながりません。コンテナを動かしているパソコンの",
        "アドレスと公開したポートでゲームを開くか、そのアドレスを --public-url で指定します。",
    ],
}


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


def print_tunnel_link(root: str, *, changed: bool) -> None:
    news = ["The link has changed. / リンクが変わりました。"] if changed else []
    _print([*news, *_public_link(root), "", *_THROUGH_CLOUDFLARE])


def print_room_links(config: Config, root: str) -> None:
    """A new tunnel changes every room's link. Links are invitations, so they are never logged."""

    async def read(url: str) -> list[Listed]:
        async with opened(url) as store:
            return await list_rooms(store)

    try:
        rooms = asyncio.run(read(config.redis_url)) if config.redis_url else []
    except StoreUnavailable:
        log.warning("The rooms could not be listed. `oichokabu rooms list` shows their codes")
        return
    lines = []
    for room in [room for room in rooms if room.had_company][:_ROOMS_SHOWN]:
        lines += [
            "",
            printable(", ".join(room.names)),
            for_external_browser(f"{root}r/{room.code}"),
        ]
    if lines:
        _print([*_EARLIER_ROOMS, *lines])


def print_tunnel_down() -> None:
    _print(
        [
            "The tunnel is down, so friends are cut off. Reconnecting, with the same link.",
            "トンネルが切れ、友だちがつながらなくなりました。同じリンクのまま再接続しています。",
        ]
    )


def print_tunnel_back() -> None:
    _print(["The tunnel is back, with the same link. / 同じリンクのまま復旧しました。"])


def print_tunnel_lost() -> None:
    _print(
        [
            "The old link is lost. Opening another tunnel, whose link you will need to send.",
            "前のリンクは使えなくなりました。新しいリンクができたら、送り直してください。",
            "",
            *_LINK_DELAYED,
        ]
    )


def _print(lines: list[str]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    with contextlib.suppress(BrokenPipeError):
        print("\n".join(f"  {line}".rstrip() for line in ["", *lines, ""]), flush=True)


def _for_friends(config: Config) -> list[str]:
    if config.share:
        return ["", *_LINK_DELAYED]
    if config.public_url:
        return _public_link(config.public_url)
    if root := network_root(config):
        invitation = f"Friends on this Wi-Fi / 同じ Wi-Fi の友だち: {root}"
        return [invitation, "", *_qr(root), "", *_REMOTE_FRIENDS]
    if sandbox := sandbox_in_the_way(config):
        return ["", *_IN_A_SANDBOX[sandbox]]
    if config.host in EVERYWHERE:
        return ["", *_NO_NETWORK]
    return ["", *_THIS_MACHINE_ONLY, *_REMOTE_FRIENDS]


def _public_link(root: str) -> list[str]:
    return [f"Friends / 友だちはこちら: {root}", "", *_qr(root)]


def _qr(url: str) -> list[str]:
    drawing = io.StringIO()
    segno.make_qr(for_external_browser(url)).terminal(drawing, border=2, compact=True)
    # The blocks are the light parts. Fixed colours keep the code readable on a light theme.
    colours = "\x1b[97;40m{}\x1b[0m" if sys.stdout.isatty() else "{}"
    return [colours.format(row) for row in drawing.getvalue().splitlines()]
