"""Every limit on what users bring."""

from isogloss.errors import InputError

TEXT_CHARACTERS = 10_000_000
PAGE_TEXT_CHARACTERS = 200_000
# A text at its limit, with every character written as a JSON escape.
RECORD_BYTES = 64_000_000
# A CSV file or a workbook is read whole.
TABLE_BYTES = 1_000_000_000
# What one zip file may hold, and all that a visitor uploads, once unpacked.
UNPACKED_BYTES, UPLOAD_UNPACKED_BYTES = 50_000_000_000, 256_000_000
UPLOAD_TEXTS, UPLOAD_CHARACTERS, UPLOAD_COLUMNS = 50_000, 20_000_000, 300
CORPUS_GROUPS, CORPUS_CHARACTERS = 100, 300_000_000
# Drawing more would keep the page waiting.
TINTED_TOKENS = 3_000
# As many as a map can tell apart, and as `word_rates` looks up.
RIVAL_WORDS, RATE_WORDS = 6, 100_000
WORD_CHARACTERS = 60
QUERY_CHARACTERS, QUERY_TOKENS = 600, 7
VARIANT_QUERIES = 60
# Lines of a concordance that a page shows, and that its download holds.
SHOWN_LINES, SAVED_LINES = 500, 100_000
UPLOAD_MEGABYTES = 64
# Of a file of vectors: the commonest words that are read, and that a page searches.
VECTOR_WORDS, SEARCHED_WORDS, LEAST_VECTOR_WORDS, VECTOR_DIMENSIONS = 2_000_000, 100_000, 50, 1024
WEAT_WORDS = 200
# Language models learnt from short messages. A word counts for up to so many characters.
GAP_WORDS, EMOJI_WORDS, MESSAGE_WORD_CHARACTERS = 60, 200, 10
CANDIDATES = 10
# Paragraphs that a page audits, with the fast model and with an encoder. The first is the default.
PAGE_AUDIT_SAMPLES = ((10_000, 1_000, 100_000), (300, 1_000, 3_000))


def too_long(what: str, text: str) -> InputError:
    return InputError(
        f"{what} has {len(text):,} characters, and the limit is {TEXT_CHARACTERS:,}, which keeps "
        "memory in bounds. Split it into shorter texts."
    )


def check_message(text: str, words: int, remedy: str) -> None:
    characters = words * MESSAGE_WORD_CHARACTERS
    if len(text) > characters or len(text.split()) > words:
        raise InputError(
            f"The text has {len(text.split()):,} words and {len(text):,} characters. The model "
            f"learnt from short messages, and reads up to {words} and {characters:,}. {remedy}"
        )


def check_pasted(text: str, command: str) -> None:
    if len(text) > PAGE_TEXT_CHARACTERS:
        raise InputError(
            f"The text has {len(text):,} characters, and this page shows up to "
            f"{PAGE_TEXT_CHARACTERS:,}. Paste a part, or give the whole file to the isogloss "
            f"{command} command."
        )
