"""Sentences in capitals. Taggers learnt that capitals mark names, which are not borrowings."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from isogloss.borrowings.words import Words
from isogloss.languages import LANGUAGES


def in_usual_case(words: Words, is_name: Callable[[str], bool]) -> Words:
    """A headline has no word in lower case, and a stop word after its first.

    >>> from isogloss.borrowings.words import words_of
    >>> words = in_usual_case(words_of(["VUELVE EL ROCK A LIMA", "EL PAÍS"]), "lima".__eq__)
    >>> words.sentence(0), words.sentence(1)
    (('Vuelve', ' el', ' rock', ' a', ' Lima'), ('EL', ' PAÍS'))
    """
    is_lower = np.array([form[0].islower() for form in words.forms], bool)
    sentences = words.sentence_index
    (places,) = np.nonzero(np.bincount(sentences, is_lower[words.kinds])[sentences] == 0)
    owners = sentences[places]
    is_first = places == words.bounds[owners]
    lowered = [words.forms[kind].lower() for kind in words.kinds[places].tolist()]
    is_stop = np.array([word in LANGUAGES["es"].stop_words for word in lowered], bool)
    headlines = owners[is_stop & ~is_first]
    if not len(headlines):
        return words
    forms, kinds = {form: kind for kind, form in enumerate(words.forms)}, words.kinds.copy()
    for index in np.flatnonzero(np.isin(owners, headlines)).tolist():
        word = lowered[index]
        form = word.capitalize() if is_first[index] or is_name(word) else word
        kinds[places[index]] = forms.setdefault(form, len(forms))
    return replace(words, forms=list(forms), kinds=kinds)
