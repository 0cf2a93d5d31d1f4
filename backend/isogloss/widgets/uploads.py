"""Files that a visitor uploads. They stay in that visitor's session, in memory."""

import io
from collections.abc import Sequence
from functools import partial

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from isogloss import limits
from isogloss.errors import InputError
from isogloss.files.columns import Named
from isogloss.files.reading import SUFFIXES, Reader, Row


def uploader(title: str) -> list[UploadedFile]:
    return st.file_uploader(
        f"{title}. Nothing is stored.", SUFFIXES, accept_multiple_files=True, key="files"
    )


def upload_reader(named: Named | None = None) -> Reader:
    return Reader(named or {}, limits.UPLOAD_UNPACKED_BYTES)


def uploaded_rows(uploads: Sequence[UploadedFile], reader: Reader) -> list[Row]:
    rows, characters = [], 0
    files = [(partial(io.BytesIO, upload.getvalue()), upload.name) for upload in uploads]
    for row in reader.rows_in_each(files):
        rows.append(row)
        characters += len(row.text)
        if len(rows) > limits.UPLOAD_TEXTS or characters > limits.UPLOAD_CHARACTERS:
            raise InputError(
                f"A page takes up to {limits.UPLOAD_TEXTS:,} texts and "
                f"{limits.UPLOAD_CHARACTERS:,} characters, so that others need not wait. Use the "
                "isogloss command for more."
            )
    if not rows:
        raise InputError("There are no texts in what was uploaded.")
    return rows
