"""Assembles a bundle that The Tree can play."""

from packc.analysis.content import Content
from packc.cache import Cache
from packc.emit import bundle
from treeschema.bundle import Bundle


def make_bundle(content: Content, cache: Cache | None = None) -> Bundle:
    return Bundle.of(bundle.make_bundle(content, cache))
