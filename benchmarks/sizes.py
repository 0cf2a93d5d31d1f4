"""How large the large inputs are, in a usual run and with --full."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sizes:
    # A process is run up to three times, until it has taken this long, and the median counts.
    patience_seconds: float
    classified_words: int
    audited_words: int
    style_blogs: int
    style_sentences: int
    book_words: int
    tagged_words: int
    # For Isogloss alone, to show its memory.
    streamed_words: int
    encoded_texts: int
    encoded_sentences: int
    # Texts on which a pipeline's batch sizes are tried.
    trial_texts: int
    highlighted_words: int
    highlighted_texts: int
    filled_texts: int
    emoji_texts: int
    looked_up_words: int
    queries: int
    # Words that VecMap learns on: where its peer is run to the end, and not extrapolated.
    vecmap_words_to_end: tuple[int, ...]
    # Beside the plain script, and on one worker beside two.
    labelled_words: tuple[int, ...]
    scaled_words: tuple[int, ...]
    built_words: int
    click_rounds: int
    pasted_texts: int
    crowd_clicks: int
    # Slow checks that a faster method gives the same answers.
    checks_accuracy: bool


USUAL = Sizes(
    patience_seconds=1.5,
    classified_words=2_000_000,
    audited_words=1_000_000,
    style_blogs=20,
    style_sentences=500,
    book_words=200_000,
    tagged_words=50_000,
    streamed_words=1_000_000,
    encoded_texts=60,
    encoded_sentences=50,
    trial_texts=16,
    highlighted_words=50,
    highlighted_texts=1,
    filled_texts=50,
    emoji_texts=10_000,
    looked_up_words=300,
    queries=3,
    vecmap_words_to_end=(),
    labelled_words=(300_000, 3_000_000),
    scaled_words=(),
    built_words=200_000,
    click_rounds=2,
    pasted_texts=3,
    crowd_clicks=1_000,
    checks_accuracy=False,
)
FULL = Sizes(
    patience_seconds=120,
    classified_words=10_000_000,
    audited_words=4_000_000,
    style_blogs=200,
    style_sentences=1_000,
    book_words=200_000,
    tagged_words=200_000,
    streamed_words=10_000_000,
    encoded_texts=1_000,
    encoded_sentences=400,
    trial_texts=48,
    highlighted_words=200,
    highlighted_texts=2,
    filled_texts=500,
    emoji_texts=100_000,
    looked_up_words=1_000,
    queries=7,
    vecmap_words_to_end=(3_000,),
    labelled_words=(300_000, 20_000_000),
    scaled_words=(20_000_000, 200_000_000),
    built_words=500_000,
    click_rounds=12,
    pasted_texts=9,
    crowd_clicks=2_000,
    checks_accuracy=True,
)
