"""Trying a few cases in every run, and all of them with --long."""

import pytest


def sampled(cases, *few):
    assert set(few) <= set(cases)
    return [
        pytest.param(
            *(case if isinstance(case, tuple) else [case]),
            marks=() if case in few else pytest.mark.long,
        )
        for case in cases
    ]
