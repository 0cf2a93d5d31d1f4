"""Every measure of each uploaded text, beside its own columns."""

from collections import Counter
from collections.abc import Sequence

import pandas as pd

from isogloss import api, limits
from isogloss.atlas import borrowings, catalogue, models
from isogloss.atlas.folder import Atlas
from isogloss.files.groups import path_groups
from isogloss.files.json_lines import flattened
from isogloss.files.reading import Reader, Row
from isogloss.files.tables import as_text
from isogloss.languages.countries import country_code, country_name
from isogloss.progress import OnProgress

_STEP = 200
_DECLINED = "declined"


def own_columns(rows: Sequence[Row], reader: Reader) -> pd.DataFrame:
    """The file's other columns, and where each text lay."""
    tables = []
    for row in rows:
        used = {reader.column(row, role) for role in ("text", "id")}
        tables.append(
            {k: as_text(v).strip() for k, v in flattened(row.fields).items() if k not in used}
        )
    # Records can each have keys of their own, which would make the table square.
    names = Counter(name for own in tables for name in own)
    kept = dict(names.most_common(limits.UPLOAD_COLUMNS))
    reader.left_out["rare column(s)"] += len(names) - len(kept)
    table = pd.DataFrame(tables, range(len(rows)), [name for name in names if name in kept])
    paths = [row.path for row in rows]
    folders = list(map(path_groups(set(paths)).get, paths))
    for name, values in (("folder", folders), ("file", list(map(str, paths)))):
        if len(set(values)) > 1 and name not in table:
            table[name] = values
    return table


def beside(table: pd.DataFrame, own: pd.DataFrame) -> pd.DataFrame:
    """With the visitor's columns after ours, renamed where they clash."""
    names: list[str] = []
    for name in own:
        while name in table or name in names:
            name += " (yours)"
        names.append(name)
    return table.join(own.set_axis(names, axis=1))


def unified(values: pd.Series) -> pd.Series:
    """Spellings of one country are made one."""
    written = [value for value in values.dropna().unique() if value]
    codes = {value: country_code(value) for value in written[:500]}
    if len(codes) < len(written) or not all(codes.values()):
        return values
    return values.replace({value: country_name(code) for value, code in codes.items() if code})


def results(atlas: Atlas, rows: Sequence[Row], on_progress: OnProgress) -> pd.DataFrame:
    found = []
    texts, labels = [row.text for row in rows], catalogue.labels(atlas)
    verdicts = api.classify(texts, atlas=atlas.folder)
    styles = api.style_rows(texts, language=None, graph_stop_words=False, atlas=atlas.folder)
    marks = (
        api.borrowing_results(texts, model=models.FAST, tagger=None, atlas=atlas.folder)
        if atlas.has(borrowings.CRF)
        else [{"reason": ""}] * len(texts)
    )
    for row, verdict, style, marked in zip(rows, verdicts, styles, marks, strict=True):
        spans = None if "reason" in marked else [span["text"] for span in marked["spans"]]
        found.append(
            {
                "id": as_text(row.id),
                "text": row.text,
                "variety": labels.get(verdict["variety"], _DECLINED),
                "probability": verdict["probabilities"].get(verdict["variety"]),
                "plausible": ", ".join(labels[tag] for tag in verdict["plausible"]),
                "borrowings": None if spans is None else len(spans),
                "borrowed": "; ".join(spans or ()),
                **style,
                "reason": verdict.get("reason"),
            }
        )
        if len(found) % _STEP == 0:
            on_progress(len(found) / len(rows))
    return pd.DataFrame(found)
