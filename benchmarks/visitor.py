"""A visitor without a browser, who speaks Streamlit's own protocol over its websocket."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import ClientConnection, connect

_PATIENCE_SECONDS = 300
_BOXES = ("text_area", "text_input")


@dataclass(frozen=True)
class View:
    """What a page showed once its script had ended."""

    seconds: float
    errors: list[str]
    headings: list[str]
    figures: list[str]
    # Of each block of clickable words: its plain strings, and its words with their hints.
    pieces: list[list[Any]]


class Visitor:
    def __init__(self, connection: ClientConnection) -> None:
        self._connection, self._path, self._box = connection, "", ""

    def open(self, path: str) -> View:
        self._path = path
        return self._rerun(BackMsg())

    def type(self, text: str) -> View:
        """Into the page's first box."""
        request = BackMsg()
        request.rerun_script.widget_states.widgets.add(id=self._box, string_value=text)
        return self._rerun(request)

    def _rerun(self, request: BackMsg) -> View:
        state = request.rerun_script
        state.page_name, _, state.query_string = self._path.partition("?")
        started = time.perf_counter()
        self._connection.send(request.SerializeToString())
        elements = self._elements()
        seconds = time.perf_counter() - started

        def all_of(*kinds: str) -> list[Any]:
            found = ((own, own.WhichOneof("type")) for own in elements)
            return [getattr(own, kind) for own, kind in found if kind in kinds]

        self._box = next((box.id for box in all_of(*_BOXES)), "")
        alerts = [alert.body for alert in all_of("alert") if alert.format == alert.ERROR]
        components = [json.loads(own.json or "{}") for own in all_of("bidi_component")]
        return View(
            seconds,
            errors=alerts + [exception.message for exception in all_of("exception")],
            headings=[heading.body for heading in all_of("heading")],
            figures=[chart.spec for chart in all_of("plotly_chart")],
            pieces=[data["pieces"] for data in components if "pieces" in data],
        )

    def _elements(self) -> list[Any]:
        """In the page's order. A later element replaces an earlier one in its place."""
        places = {}
        while True:
            received = self._connection.recv(_PATIENCE_SECONDS, decode=False)
            message = ForwardMsg.FromString(received)
            if message.delta.HasField("new_element"):
                places[tuple(message.metadata.delta_path)] = message.delta.new_element
            elif message.HasField("page_not_found"):
                raise RuntimeError(f"There is no page {self._path}")
            elif (
                message.HasField("script_finished")
                and message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN
            ):
                return [places[place] for place in sorted(places)]


@contextmanager
def visiting(address: str) -> Iterator[Visitor]:
    stream = f"{address.replace('http', 'ws', 1)}/_stcore/stream"
    with connect(
        stream, proxy=None, max_size=None, ping_interval=None, open_timeout=_PATIENCE_SECONDS
    ) as connection:
        yield Visitor(connection)
