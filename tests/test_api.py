import inspect

import pytest

import isogloss
from isogloss.atlas.folder import Atlas

FUNCTIONS = [getattr(isogloss, name) for name in isogloss.__all__ if name.islower()]


@pytest.mark.parametrize("function", [*FUNCTIONS, Atlas.query], ids=lambda own: own.__name__)
def test_tools_can_read_a_public_signature(function):
    assert inspect.signature(function).return_annotation is not inspect.Signature.empty
