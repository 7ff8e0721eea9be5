"""From an edit to its findings, over the real protocol: python -m tests.benchmarks.editor_speed --peer PROGRAM."""

import argparse
import asyncio
import statistics
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from lsprotocol import types as lsp
from pytest_lsp import ClientServerConfig

from tests.benchmarks import large_pack
from tests.benchmarks.compiler_speed import PACKC, PEER_SCHEMA, timed

EDITS = 11
TARGET = 100


async def seconds_after_edits(pack):
    client = await ClientServerConfig(server_command=[str(PACKC), "lsp"]).start()
    await client.initialize_session(lsp.InitializeParams(lsp.ClientCapabilities(), root_uri=pack.as_uri()))
    file = pack / "events" / "book7.yaml"
    uri, text, times = file.as_uri(), file.read_text("utf-8"), []
    client.text_document_did_open(lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(uri, "yaml", 0, text)))
    for version in range(1, EDITS + 2):
        await client.wait_for_notification(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        times.append(time.perf_counter())
        assert version == 1 or f"nowhere{version - 1}" in client.diagnostics[uri][0].message
        change = lsp.TextDocumentContentChangeWholeDocument(text.replace("cafeteria", f"nowhere{version}", 1))
        document = lsp.VersionedTextDocumentIdentifier(version, uri)
        client.text_document_did_change(lsp.DidChangeTextDocumentParams(document, [change]))
    await client.shutdown_session()
    await client.stop()
    return [after - before for before, after in pairwise(times)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", required=True, help="check-jsonschema 0.40.0")
    with tempfile.TemporaryDirectory() as scratch:
        large_pack.write(pack := Path(scratch, "large").resolve())
        ours = statistics.median(asyncio.run(seconds_after_edits(pack)))
        command = [parser.parse_args().peer, "--schemafile", PEER_SCHEMA, *sorted(pack.glob("events/*"))]
        peer = timed(command, scratch).wall_seconds
    print(f"check-jsonschema: {peer:.2f} s; findings after an edit: {ours * 1000:.0f} ms")
    print(f"Times sooner: {peer / ours:.0f}  target {TARGET}{'' if peer / ours >= TARGET else ', MISSED'}")
    return peer / ours < TARGET


if __name__ == "__main__":
    sys.exit(main())
