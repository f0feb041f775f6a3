"""Run a Hugging Face model in two halves, through its own forward pass."""

from typing import Any, Literal

import torch
from torch import Tensor, nn

from emoshot.encoders.onednn import fast_scoring
from emoshot.errors import InputError


class _ReachedTopError(Exception):
    """Stops the forward pass at the first tuned layer, and carries that layer's input out."""


class SplitModel(nn.Module):
    """`upper(lower(ids))` is the whole model. With every layer tuned, `upper` takes the ids."""

    def __init__(self, model: Any, tuned_layers: int | Literal["all"]) -> None:
        super().__init__()
        self.model = model
        self.tuned_layers = tuned_layers
        self.time_major = model.config.model_type == "xlnet"
        self.eval()
        if tuned_layers == "all":
            return
        model.requires_grad_(False)
        if tuned_layers:
            self.stack_name = self._find_stack(tuned_layers)
            self.top = model.get_submodule(self.stack_name)[-tuned_layers:].requires_grad_(True)
            self._check_halves()

    @property
    def device(self) -> torch.device:
        return self.model.device

    def lower(self, ids: Tensor, mask: Tensor) -> Tensor:
        """(texts, length) -> (texts, length, width), with no dropout."""
        was_training = self.training
        self.eval()
        try:
            return self._until_top(ids, mask) if self.tuned_layers else self._whole(ids, mask)
        finally:
            self.train(was_training)

    def upper(self, inputs: Tensor, mask: Tensor) -> Tensor:
        if self.tuned_layers == "all":
            return self._whole(inputs, mask)
        if self.tuned_layers == 0:
            return inputs
        states = self._swap_axes(inputs)
        stack = self.model.get_submodule(self.stack_name)
        self.model.set_submodule(self.stack_name, self.top)
        try:
            with self.top[0].register_forward_pre_hook(lambda _, args: (states, *args[1:])):
                return self._whole(torch.zeros_like(mask, dtype=torch.long), mask)
        finally:
            self.model.set_submodule(self.stack_name, stack)

    def _whole(self, ids: Tensor, mask: Tensor) -> Tensor:
        with fast_scoring(self.device):
            return self.model(input_ids=ids, attention_mask=mask.long()).last_hidden_state

    def _until_top(self, ids: Tensor, mask: Tensor) -> Tensor:
        def stop(layer: nn.Module, arguments: tuple[Any, ...]) -> None:
            raise _ReachedTopError(arguments[0])

        try:
            with self.top[0].register_forward_pre_hook(stop):
                self._whole(ids, mask)
        except _ReachedTopError as reached:
            return self._swap_axes(reached.args[0])
        raise self._cannot_split()

    def _swap_axes(self, states: Tensor) -> Tensor:
        return states.transpose(0, 1) if self.time_major else states

    def _find_stack(self, tuned_layers: int) -> str:
        depth = self.model.config.num_hidden_layers
        if tuned_layers > depth:
            raise InputError(f"tuned_layers: {tuned_layers} is more than the model's {depth}.")
        for name, module in self.model.named_modules():
            if isinstance(module, nn.ModuleList) and len(module) == depth:
                return name
        raise self._cannot_split()

    @torch.no_grad()
    def _check_halves(self) -> None:
        ids = torch.tensor([[5, 6, 7, 8], [9, 10, 11, 0]])
        mask = ids > 0
        whole = self._whole(ids, mask)[mask]
        try:
            halves = self.upper(self.lower(ids, mask), mask)[mask]
        except (RuntimeError, IndexError, TypeError) as error:
            raise self._cannot_split() from error
        if not torch.allclose(halves, whole, atol=1e-4):
            raise self._cannot_split()

    def _cannot_split(self) -> InputError:
        return InputError(
            f"tuned_layers: a {self.model.config.model_type} model cannot be run in two halves. "
            "Use 0 or 'all'."
        )
