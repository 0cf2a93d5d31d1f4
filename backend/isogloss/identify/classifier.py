"""Verdicts: a text's language, its variety, and the words that say so."""

import os
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np

from isogloss.errors import InputError
from isogloss.identify.calibration import at_length, softmax
from isogloss.identify.explanation import explain
from isogloss.identify.language_gate import LanguageGate
from isogloss.identify.varieties import VarietyModel
from isogloss.identify.verdicts import DECIMALS, Ranking, Verdict
from isogloss.languages import language_name
from isogloss.text.batches import batches
from isogloss.text.tokens import Tokens, token_spans, tokenise

# NumPy lets go of the interpreter lock; building the results does not, so more would only queue.
_THREADS = min(os.cpu_count() or 1, 4)


@dataclass(frozen=True)
class Classifier:
    gate: LanguageGate
    models: Mapping[str, VarietyModel]

    @property
    def varieties(self) -> list[str]:
        return [variety for model in self.models.values() for variety in model.varieties]

    def resolve(self, tags: Iterable[str]) -> list[str]:
        """The varieties that tags such as `es_mx` name."""
        known = {variety.lower().replace("_", "-"): variety for variety in self.varieties}
        resolved = []
        for tag in tags:
            if (variety := known.get(tag.strip().lower().replace("_", "-"))) is None:
                raise InputError(
                    f"{tag!r} is not a variety of this atlas. Choose from "
                    f"{', '.join(self.varieties)}."
                )
            resolved.append(variety)
        return resolved

    def stream(
        self, texts: Iterable[str], *, only: Collection[str] | None = None, explained: bool = False
    ) -> Iterator[list[Verdict]]:
        """Verdicts in order, a batch at a time, in bounded memory.

        If reading the texts fails, all those before the fault get their verdicts first.
        """
        fault: list[Exception] = []

        def until_fault() -> Iterator[str]:
            try:
                yield from texts
            except InputError as error:
                fault.append(error)

        pending = batches(until_fault(), len)
        # The first batch, often the only one, is not worth starting a thread for.
        yield from (self._judge_batch(batch, only, explained) for batch in islice(pending, 1))
        with ThreadPoolExecutor(_THREADS) as pool:
            running: deque[Future[list[Verdict]]] = deque()
            for batch in pending:
                running.append(pool.submit(self._judge_batch, batch, only, explained))
                if len(running) > _THREADS:
                    yield running.popleft().result()
            yield from (future.result() for future in running)
        if fault:
            raise fault[0]

    def _judge_batch(
        self, texts: list[str], only: Collection[str] | None, explained: bool
    ) -> list[Verdict]:
        tokens = tokenise(texts)
        verdicts = self.judge(tokens, self.gate.identify(tokens), only=only)
        if not explained:
            return verdicts
        return [
            verdict.extended(self._word_scores(text, tokens, index, verdict))
            for index, (text, verdict) in enumerate(zip(texts, verdicts, strict=True))
        ]

    def judge(
        self,
        tokens: Tokens,
        languages: Sequence[str | None],
        *,
        only: Collection[str] | None = None,
    ) -> list[Verdict]:
        """Verdicts on texts whose languages are known."""
        verdicts = np.empty(len(languages), object)
        spoken = np.array(languages, object)
        for language in set(languages):
            model, chosen = self.models.get(language or ""), spoken == language
            allowed = [v for v in (model.varieties if model else ()) if only is None or v in only]
            if model and allowed:
                found = _verdicts(str(language), model, tokens, chosen, allowed)
            else:
                reason = self._reason(language, is_restricted=model is not None)
                found = [Verdict(Ranking.empty(language), 0, {"reason": reason})] * chosen.sum()
            verdicts[chosen] = np.fromiter(found, object)
        return verdicts.tolist()

    def _reason(self, language: str | None, *, is_restricted: bool) -> str:
        if language is None:
            return "The text is empty or has no words. Give at least a sentence."
        found = f"The text seems to be in another language, {language_name(language)}"
        if is_restricted:
            return f"{found}, than the varieties chosen. Allow one of its varieties."
        return f"{found}. Give a text in {' or '.join(map(language_name, self.models))}."

    def _word_scores(
        self, text: str, tokens: Tokens, index: int, verdict: Verdict
    ) -> dict[str, Any]:
        if verdict["variety"] is None:
            return {"prior": None, "log_odds": None, "words": []}
        model = self.models[verdict["language"]]
        variety, *rivals = map(model.varieties.index, verdict["probabilities"])
        keys = tokens.keys[tokens.bounds[index] : tokens.bounds[index + 1]]
        words = int(tokens.word_totals[index])
        found = explain(model, keys, words, variety=variety, rivals=np.array(rivals, int))
        scores = zip(token_spans(text), found.scores.round(DECIMALS + 2).tolist(), strict=True)
        return {
            "prior": round(found.prior, DECIMALS),
            "log_odds": round(found.log_odds, DECIMALS),
            "words": [{"start": start, "end": end, "score": s} for (start, end), s in scores],
        }


def _verdicts(
    language: str, model: VarietyModel, tokens: Tokens, chosen: np.ndarray, allowed: list[str]
) -> list[Verdict]:
    words = tokens.word_totals[chosen]
    logits = model.logits(model.vocabulary.presence(tokens, chosen), words)
    probabilities = softmax(logits[:, [model.varieties.index(variety) for variety in allowed]])
    mass = at_length(model.calibration.plausible_mass, words)
    ranking = Ranking.of(language, allowed, probabilities, mass)
    return [Verdict(ranking, row) for row in range(len(words))]
