from __future__ import annotations

import os

import pytest


def pytest_itemcollected(item):
    # Set here because ansible-test does not read pyproject.toml.
    item.add_marker(pytest.mark.timeout(120))


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def usual_umask():
    previous = os.umask(0o022)
    yield
    os.umask(previous)
