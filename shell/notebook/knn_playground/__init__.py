"""The k-nearest neighbours playground, in a notebook."""

from .widget import Playground

__all__ = ["Playground"]
