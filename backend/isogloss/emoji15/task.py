"""The task of Tellez et al. (2023), from any messages."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from isogloss import limits
from isogloss.corpus.documents import TEST, TRAINING, VALIDATION, Document
from isogloss.errors import InputError, UnsupportedError
from isogloss.text.markup import untagged
from isogloss.text.spelling import duplicate_key

LABELS = "🥺❤👌👏💔😄😊😌😍😒😘😡😢😭🤔"
PLACE = "_emo"
# That a group needs to train on.
FEWEST_MESSAGES = 100
# In place of a space's name.
NO_VECTORS = "none"
# A skin tone or a variation selector left behind would give the answer away.
_MODIFIERS = "[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]*"
_LABEL = re.compile(f"([{LABELS}]){_MODIFIERS}")
_STAND_INS = {
    "_url": re.compile(r"https?://\S+"),
    # A pattern that starts with a literal is far quicker to scan for.
    "_usr": re.compile(r"@(?<!\w@)\w+"),
    "_num": re.compile(r"\d+"),
}


@dataclass(frozen=True, slots=True)
class Message:
    text: str
    label: str
    group: str = ""
    author: str = ""


def prepared(text: str) -> str:
    """As the models read it. A text with no place for the emoji gets one at its end.

    >>> prepared("@ana Bravo👏🏽👏🏽 x2"), prepared("Hola")
    ('_usr Bravo _emo _emo x _num', 'Hola _emo')
    """
    text = _LABEL.sub(PLACE, unicodedata.normalize("NFC", text))
    for stand_in, pattern in _STAND_INS.items():
        text = pattern.sub(f" {stand_in} ", text)
    words = text.replace(PLACE, f" {PLACE} ").split()
    return " ".join(words if PLACE in words else [*words, PLACE])


def message(text: str) -> str:
    """A user's text, prepared."""
    limits.check_message(text, limits.EMOJI_WORDS, "Give one message at a time.")
    if not (text := untagged(text)).strip():
        raise InputError("The text is empty. Write a message.")
    return prepared(text)


def labelled(documents: Iterable[Document]) -> Iterator[tuple[str, list[str], Document]]:
    """Each line that has any of the labels, with them."""
    for document in documents:
        for line in document.text.splitlines():
            if labels := sorted(set(_LABEL.findall(line))):
                yield prepared(line), labels, document


def messages_by_split(documents: Iterable[Document]) -> dict[str, list[Message]]:
    """Those with exactly one distinct label. One that repeats an earlier split's is left out."""
    found: dict[str, list[Message]] = {TRAINING: [], VALIDATION: [], TEST: []}
    for text, labels, document in labelled(documents):
        if len(labels) == 1 and document.group and document.split in found:
            found[document.split].append(Message(text, labels[0], document.group, document.author))
    seen: set[str] = set()
    for split, messages in found.items():
        found[split] = [own for own in messages if duplicate_key(own.text) not in seen]
        seen.update(duplicate_key(own.text) for own in messages)
    return found


def task_of(documents: Sequence[Document]) -> tuple[list[Document], dict[str, list[Message]]]:
    """The documents and messages of the groups that have enough, in the source that has most."""
    sizes = Counter((own.source, own.language) for _, _, own in labelled(documents))
    kind = max(sizes, key=sizes.__getitem__, default=None)
    documents = [own for own in documents if (own.source, own.language) == kind]
    training = Counter(own.group for own in messages_by_split(documents)[TRAINING])
    documents = [own for own in documents if training[own.group or ""] >= FEWEST_MESSAGES]
    messages = messages_by_split(documents)
    if not all(messages.values()) or len({own.label for own in messages[TRAINING]}) < 2:
        raise UnsupportedError(
            f"needs a group with {FEWEST_MESSAGES} messages that hold one of the paper's 15 emoji"
        )
    return documents, messages


def messages_of_other_emoji(documents: Iterable[Document], emoji: Collection[str]) -> list[Message]:
    """Those with exactly one distinct emoji of these, and none of the labels."""
    if not emoji:
        return []
    pattern = re.compile(f"([{''.join(sorted(emoji))}]){_MODIFIERS}")
    return [
        Message(prepared(pattern.sub(PLACE, line)), found.pop(), "", document.author)
        for document in documents
        for line in document.text.splitlines()
        if len(found := set(pattern.findall(line))) == 1 and not _LABEL.search(line)
    ]
