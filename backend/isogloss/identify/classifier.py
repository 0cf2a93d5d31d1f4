"""Verdicts: a text's language, its variety, and the words that say so."""

import os
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from typing import Any, ClassVar

import numpy as np

from isogloss.errors import InputError
from isogloss.identify.calibration import at_length, softmax
from isogloss.identify.explanation import Explanation, explain
from isogloss.identify.language_gate import NO_WORDS, LanguageGate
from isogloss.identify.varieties import VarietyModel
from isogloss.identify.verdicts import DECIMALS, Ranking, Verdict
from isogloss.languages import language_name
from isogloss.languages.tags import named_group
from isogloss.progress import OnProgress, ignored
from isogloss.text.batches import batches
from isogloss.text.tokens import Tokens, token_spans, tokenise


@dataclass(frozen=True)
class Classifier:
    gate: LanguageGate
    models: Mapping[str, VarietyModel]
    # NumPy lets go of the interpreter lock; building the results does not, so more would queue.
    threads: ClassVar[int] = min(os.process_cpu_count() or 1, 4)

    @property
    def varieties(self) -> list[str]:
        return [variety for model in self.models.values() for variety in model.varieties]

    def resolve(self, tags: Iterable[str]) -> list[str]:
        """The varieties that `es_mx` or `México` name."""
        return [named_group(tag, self.varieties, "models") for tag in tags]

    def stream(
        self, texts: Iterable[str], *, only: Collection[str] | None = None, explained: bool = False
    ) -> Iterator[list[Verdict]]:
        """Verdicts in order, a batch at a time, in bounded memory.

        If reading the texts fails, all those before the fault get their verdicts first.
        """
        pending = batches(texts, len)
        # The first batch, often the only one, is not worth starting a thread for.
        yield from (self._judge_batch(batch, only, explained) for batch in islice(pending, 1))
        with ThreadPoolExecutor(self.threads) as pool:
            running: deque[Future[list[Verdict]]] = deque()
            try:
                for batch in pending:
                    running.append(pool.submit(self._judge_batch, batch, only, explained))
                    if len(running) > self.threads:
                        yield running.popleft().result()
            except InputError:
                yield from (future.result() for future in running)
                raise
            yield from (future.result() for future in running)

    def _judge_batch(
        self, texts: list[str], only: Collection[str] | None, explained: bool
    ) -> list[Verdict]:
        tokens = tokenise(texts)
        verdicts = self.judge(texts, tokens, self.gate.identify(tokens), only=only)
        if not explained:
            return verdicts
        return [
            verdict.extended(self._word_scores(text, tokens, index, verdict))
            for index, (text, verdict) in enumerate(zip(texts, verdicts, strict=True))
        ]

    def judge(
        self,
        texts: Sequence[str],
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
                logits = self.logits(str(language), texts, tokens, chosen)
                probabilities = softmax(logits[:, list(map(model.varieties.index, allowed))])
                mass = at_length(model.calibration.plausible_mass, tokens.word_totals[chosen])
                ranking = Ranking.of(str(language), allowed, probabilities, mass)
                found = [Verdict(ranking, row) for row in range(len(mass))]
            else:
                reason = self._reason(language, is_restricted=model is not None)
                found = [Verdict(Ranking.empty(language), 0, {"reason": reason})] * chosen.sum()
            verdicts[chosen] = np.fromiter(found, object)
        return verdicts.tolist()

    def verdicts(self, texts: Iterable[str], only: Collection[str] | None = None) -> list[Verdict]:
        return [verdict for batch in self.stream(texts, only=only) for verdict in batch]

    def logits(
        self, language: str, texts: Sequence[str], tokens: Tokens, chosen: np.ndarray
    ) -> np.ndarray:
        """The chosen texts by the language's varieties."""
        model = self.models[language]
        return model.logits(model.vocabulary.presence(tokens, chosen), tokens.word_totals[chosen])

    def explain(
        self,
        text: str,
        keys: np.ndarray,
        words: int,
        verdict: Verdict,
        *,
        rival: str | None = None,
        hidden: np.ndarray | None = None,
        on_progress: OnProgress = ignored,
    ) -> Explanation:
        """The tokens that speak for a verdict, against one rival or all that were allowed.

        `hidden` marks the tokens that the verdict was reached without.
        """
        varieties = self.models[verdict["language"]].varieties
        variety, *others = map(varieties.index, verdict["probabilities"])
        rivals = np.array([varieties.index(rival)] if rival else others, int)
        if not len(rivals):
            return Explanation(np.zeros(len(keys)), 0.0, 0.0)
        if hidden is not None:
            keys = np.where(hidden, 0, keys)
        return self.shared_out(
            verdict["language"],
            text,
            keys,
            words,
            variety=variety,
            rivals=rivals,
            on_progress=on_progress,
        )

    def shared_out(
        self,
        language: str,
        text: str,
        keys: np.ndarray,
        words: int,
        *,
        variety: int,
        rivals: np.ndarray,
        on_progress: OnProgress,
    ) -> Explanation:
        """`variety` and `rivals` are indices. A token whose key is 0 is not read."""
        return explain(self.models[language], keys, words, variety=variety, rivals=rivals)

    def _reason(self, language: str | None, *, is_restricted: bool) -> str:
        if language is None:
            return NO_WORDS
        found = f"The text seems to be in another language, {language_name(language)}"
        if is_restricted:
            return f"{found}, than the varieties chosen. Allow one of its varieties."
        return f"{found}. Give a text in {' or '.join(map(language_name, self.models))}."

    def _word_scores(
        self, text: str, tokens: Tokens, index: int, verdict: Verdict
    ) -> dict[str, Any]:
        if verdict["variety"] is None:
            return {"prior": None, "log_odds": None, "words": []}
        keys = tokens.keys[tokens.bounds[index] : tokens.bounds[index + 1]]
        found = self.explain(text, keys, int(tokens.word_totals[index]), verdict)
        scores = zip(token_spans(text), found.scores.round(DECIMALS + 2).tolist(), strict=True)
        return {
            "prior": round(found.prior, DECIMALS),
            "log_odds": round(found.log_odds, DECIMALS),
            "words": [{"start": start, "end": end, "score": s} for (start, end), s in scores],
        }
