"""`train`, `evaluate`, `predict` and `bench`."""

import typer

from spinscope.cli import bench, evaluate, train


def register(app: typer.Typer) -> None:
    for module in (train, evaluate, bench):
        module.register(app)
