"""A message in the form and size that each chat's incoming webhook documents.

What an article says must stay text. Not every chat has a way to escape its markup, so look-alikes stand in.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import httpx

from spinscope.messages.message import Message, Paragraph, one_line, paragraphs

Body = dict[str, Any]

_LOOK_ALIKES = str.maketrans("*_~`[]@#|\\<>", "∗＿∼ˋ［］＠＃｜＼＜＞")
# The places where an invisible space breaks up an address, an emoji's name, an entity, a card's {{DATE()}},
# or the start of a list.
_BREAKS = re.compile(
    r"(?<=:)(?=//|[\w+-]+:)|(?<=\w\.)(?=[^\W\d]{2})|(?<=&)(?=\w+;)|(?<=\{)(?=\{)|^(?=[-+=]|\d+[.)] )"
)
_WIDTHS = (400, 240, 160, 120, 90, 60)
_LONGEST_PARAGRAPH = 3000


def _characters(text: str) -> int:
    """The length as a chat may count it, with an emoji as two characters."""
    return len(text.encode("utf-16-le")) // 2


@dataclass(frozen=True)
class Chat:
    address: str
    """A pattern for its webhooks' host and path. Behind a relay, the path alone must tell the chat."""
    body: Callable[[str, list[str]], Body]
    """Makes the request's JSON from the subject and the paragraphs."""
    most: int
    """The limit on the subject and all paragraphs together, as `size` measures them."""
    link: str = "[{title}]({url})"
    bold: str = "**{}**"
    line_break: str = "\n"
    ampersand: str = "&"
    size: Callable[[str], int] = _characters
    query: tuple[tuple[str, str], ...] = ()


def _slack(subject: str, parts: list[str]) -> Body:
    texts = _joined([f"*{subject}*", *parts], 3000)
    blocks = [{"type": "section", "text": {"type": "mrkdwn", "text": one, "verbatim": True}} for one in texts]
    return {"text": subject, "blocks": blocks, "unfurl_links": False, "unfurl_media": False}


def _teams(subject: str, parts: list[str]) -> Body:
    card = {
        "$schema": "http://adaptivecards.io/schemas/adaptive-card.json",
        "type": "AdaptiveCard",
        "version": "1.2",
        "body": [{"type": "TextBlock", "text": part, "wrap": True} for part in (f"**{subject}**", *parts)],
        "msteams": {"width": "Full"},
    }
    attachment = {"contentType": "application/vnd.microsoft.card.adaptive", "content": card}
    return {"type": "message", "attachments": [attachment]}


def _discord(subject: str, parts: list[str]) -> Body:
    embeds = [{"description": text} for text in _joined(parts, 4096)]
    return {"content": f"**{subject}**", "embeds": embeds, "allowed_mentions": {"parse": []}}


def _text(bold: str) -> Callable[[str, list[str]], Body]:
    return lambda subject, parts: {"text": "\n\n".join([bold.format(subject), *parts])}


_ANGLED: dict[str, Any] = {"link": "<{url}|{title}>", "bold": "*{}*"}

CHATS = {
    # It documents 50 blocks of 3,000 characters, and refuses more than about 13,000 in all.
    "Slack": Chat(
        r"^hooks\.slack(-gov)?\.com/services/|/services/T\w+/B\w+/\w+$",
        _slack,
        12_000,
        ampersand="&amp;",
        **_ANGLED,
    ),
    # About 28 KB, counted in UTF-16, with the card around the text.
    "Teams": Chat(
        r"/workflows/[\w-]+/triggers/|/webhookb2/",
        _teams,
        27_000,
        line_break="\n\n",
        size=lambda text: 2 * len(json.dumps(text, ensure_ascii=False).encode()) + 100,
    ),
    # Without `wait`, it answers before it knows whether the message will be posted.
    "Discord": Chat(r"/api(/v\d+)?/webhooks/\d+/[\w-]+/?$", _discord, 5_900, query=(("wait", "true"),)),
    # 32,000 bytes.
    "Google Chat": Chat(
        r"/v1/spaces/[\w-]+/messages$",
        _text("*{}*"),
        31_000,
        size=lambda text: len(json.dumps(text)),
        **_ANGLED,
    ),
    # 16,383 characters.
    "Mattermost": Chat(r"/hooks/[a-z\d]{26}$", _text("**{}**"), 16_000),
}
# The simplest form of Slack's, which many other chats and programs take.
_ANY_OTHER = Chat("", _text("{}"), 30_000, link="• {title}\n{url}", bold="*{}*", ampersand="&amp;")


def chat_request(url: httpx.URL, message: Message, site: str) -> tuple[httpx.URL, Body]:
    """Lines are shortened to fit, and only then are entries left out."""
    chat = next((each for each in CHATS.values() if re.search(each.address, url.host + url.path)), _ANY_OTHER)
    subject = _inert(chat, message.subject, 200)
    for shorter, width in _shortenings(message):
        parts = [_written(chat, each, width) for each in paragraphs(shorter, site)]
        sizes = [chat.size(part) + 2 for part in (subject, *parts)]
        if sum(sizes) <= chat.most and max(map(_characters, parts)) <= _LONGEST_PARAGRAPH:
            break
    return url.copy_merge_params(chat.query) if chat.query else url, chat.body(subject, parts)


def _shortenings(message: Message) -> Iterator[tuple[Message, int]]:
    yield from ((message, width) for width in _WIDTHS)
    for most in reversed(range(max((len(section.entries) for section in message.sections), default=0))):
        yield replace(message, sections=[section.cut(most) for section in message.sections]), _WIDTHS[-1]
    yield replace(message, sections=[]), _WIDTHS[-1]


def _written(chat: Chat, paragraph: Paragraph, width: int) -> str:
    # Only entries are many, so what stands between them is kept whole.
    lines = [_inert(chat, line, width if paragraph.url else 600) for line in paragraph.lines]
    if title := _inert(chat, paragraph.title, width):
        linked = chat.link.format(title=title, url=paragraph.url)
        lines.insert(0, linked if paragraph.url else chat.bold.format(title))
    return chat.line_break.join(lines)


def _inert(chat: Chat, text: str, width: int) -> str:
    return _BREAKS.sub("\u200b", one_line(text, width).translate(_LOOK_ALIKES)).replace("&", chat.ampersand)


def _joined(parts: Iterable[str], most: int) -> list[str]:
    """Pack the parts into as few texts of at most `most` characters as will hold them."""
    texts: list[str] = []
    for part in parts:
        if texts and _characters(f"{texts[-1]}\n\n{part}") <= most:
            texts[-1] += f"\n\n{part}"
        else:
            texts.append(part)
    return texts
