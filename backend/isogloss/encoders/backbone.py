"""A pretrained encoder, cut to its lowest layers and given adapters."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from typing import Any

import torch
import transformers
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn

from isogloss.encoders.download import getting, is_downloaded
from isogloss.encoders.settings import Settings

# Larger batches are no faster on a processor, and pad more.
_BATCH_TOKENS = {"cpu": 1024, "cuda": 16_384}
# Each new shape costs a compiled kernel.
_WIDTH_STEP = 4
# Their layers take nothing but the states, so that a run can start from any of them.
_PLAIN_STACKS = ("bert", "camembert", "roberta", "xlm-roberta")


@cache
def device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


@cache
def has_bfloat16() -> bool:
    """In hardware. Emulated, it is several times slower than float32."""
    if device().type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def mixed_precision() -> AbstractContextManager:
    return torch.autocast(device().type, torch.bfloat16, enabled=has_bfloat16())


class Backbone(nn.Module):
    def __init__(self, settings: Settings, *, kind: Any = transformers.AutoModel) -> None:
        super().__init__()
        self.settings = settings
        self.tokeniser, self.network = _pretrained(settings, kind)
        self.width: int = self.network.config.hidden_size
        if settings.rank:
            # Scaled by 2, as is usual; peft freezes everything else.
            adapters = LoraConfig(
                r=settings.rank, lora_alpha=2 * settings.rank, target_modules="all-linear"
            )
            inject_adapter_in_model(adapters, self.network)
            for module in self.network.modules():
                if isinstance(module, LoraLayer):
                    # peft would widen each input, only for mixed precision to narrow it again.
                    module.cast_input_dtype_enabled = False
        # Truncation is set here once: changing it on each call is not safe among threads.
        self._splitter = self.tokeniser.backend_tokenizer
        self._splitter.no_padding()
        self._splitter.enable_truncation(settings.part_tokens)

    def train(self, mode: bool = True) -> Backbone:
        # Adapters are too small to need the base's dropout, which costs a third of a step.
        return super().train(mode and not self.settings.rank)

    def fix_for_use(self) -> None:
        """Folds the adapters into the frozen weights."""
        for name, module in list(self.network.named_modules()):
            if isinstance(module, LoraLayer):
                module.merge()
                self.network.set_submodule(name, module.get_base_layer())
        self.narrow_frozen_weights()

    def narrow_frozen_weights(self) -> None:
        """Mixed precision would otherwise convert them on every call."""
        for module in self.network.modules():
            if has_bfloat16() and type(module) is nn.Linear and not module.weight.requires_grad:
                module.to(torch.bfloat16)

    def subwords(self, texts: Sequence[str]) -> list:
        """An encoding of each text, with `ids` and `offsets`."""
        return self._splitter.encode_batch(list(texts))

    def embedded(self, ids: Tensor) -> Tensor:
        return self.network.get_input_embeddings()(ids)

    def states(self, embeddings: Tensor, mask: Tensor | None = None) -> Tensor:
        with mixed_precision():
            return self.network(inputs_embeds=embeddings, attention_mask=mask)[0].float()

    @property
    def middle_layer(self) -> int:
        """0, the embeddings, for an encoder that cannot be run in two halves."""
        config = self.network.config
        return config.num_hidden_layers // 2 if config.model_type in _PLAIN_STACKS else 0

    def states_at(self, layer: int, ids: Tensor) -> Tensor:
        """Of rows without padding."""
        embedded = self.embedded(ids)
        if not layer:
            return embedded
        return self._through(slice(layer), self.network.embeddings(inputs_embeds=embedded))

    def states_from(self, layer: int, states: Tensor) -> Tensor:
        return self._through(slice(layer, None), states) if layer else self.states(states)

    def _through(self, layers: slice, states: Tensor) -> Tensor:
        with mixed_precision():
            for layer in self.network.encoder.layer[layers]:
                states = layer(states)
        return states.float()

    def pooled(self, states: Tensor, mask: Tensor) -> Tensor:
        if self.settings.pooling == "first":
            return states[:, 0]
        return (states * mask[..., None]).sum(dim=1) / mask.sum(dim=1, keepdim=True)

    def padded(self, rows: Sequence[list[int]]) -> tuple[Tensor, Tensor]:
        """Ids and their mask."""
        width = min(-(-max(map(len, rows)) // _WIDTH_STEP) * _WIDTH_STEP, self.settings.part_tokens)
        ids = [row + [self.tokeniser.pad_token_id] * (width - len(row)) for row in rows]
        mask = torch.arange(width) < torch.tensor(list(map(len, rows)))[:, None]
        return torch.tensor(ids, device=device()), mask.to(device())

    def encoded(self, rows: Sequence[list[int]]) -> Iterator[tuple[list[int], Tensor, Tensor]]:
        """In batches of like length: the rows' indices, their states and their mask."""
        order = sorted(range(len(rows)), key=lambda index: -len(rows[index]))
        done = 0
        while done < len(order):
            batch = order[done : done + rows_per_batch(len(rows[order[done]]))]
            ids, mask = self.padded([rows[index] for index in batch])
            yield batch, self.states(self.embedded(ids), mask), mask
            done += len(batch)

    def forward(self, texts: Sequence[str]) -> Tensor:
        """A vector for each text."""
        order, vectors = [], []
        for batch, states, mask in self.encoded([own.ids for own in self.subwords(texts)]):
            order += batch
            vectors.append(self.pooled(states, mask))
        return torch.cat(vectors)[torch.tensor(order).argsort()]


def rows_per_batch(width: int) -> int:
    return max(_BATCH_TOKENS[device().type] // width, 1)


def _pretrained(settings: Settings, kind: Any) -> tuple[Any, Any]:
    with getting(settings):
        is_local = is_downloaded(settings)
        options: dict[str, Any] = {
            "revision": settings.revision,
            "local_files_only": is_local,
            "trust_remote_code": False,
        }
        with _quiet(keeps_progress=not is_local):
            config = transformers.AutoConfig.from_pretrained(settings.base, **options)
            config.num_hidden_layers = min(config.num_hidden_layers, settings.layers or 10**6)
            tokeniser = transformers.AutoTokenizer.from_pretrained(settings.base, **options)
            # On a processor, the fused attention's gradient is several times slower.
            attention = "eager" if device().type == "cpu" else None
            network = kind.from_pretrained(
                settings.base,
                config=config,
                dtype=torch.float32,
                attn_implementation=attention,
                # Its search for an adapter would go to the network in spite of `options`.
                adapter_kwargs={"local_files_only": is_local},
                **options,
            )
    network.pooler = None
    return tokeniser, network


@contextmanager
def _quiet(*, keeps_progress: bool) -> Iterator[None]:
    """transformers would list every layer that we leave out, as a warning."""
    logging = transformers.logging
    verbosity, had_progress = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    if not keeps_progress:
        logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if had_progress:
            logging.enable_progress_bar()
