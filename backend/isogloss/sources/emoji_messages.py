"""The reader of emo50k."""

import gzip

import orjson

from isogloss.emoji15.task import Message, prepared
from isogloss.sources.download import Files


def emoji_messages(files: Files) -> list[Message]:
    """Each text once."""
    records = map(orjson.loads, gzip.decompress(files["data/emo50k.json.gz"]).splitlines())
    labels = {prepared(record["text"]): record["klass"] for record in records}
    return [Message(text, label) for text, label in labels.items()]
