"""A scratch folder in which tests write packs and compile them."""

import json
import subprocess
import sys
from pathlib import Path

from packc.api import build_bundle
from packc.diagnostics.catalogue import LINK_TO
from packc.edit.rename import plan_rename, rewritten
from packc.edit.splices import write_all
from packc.emit.show import show
from packc.pipeline import compile_packs
from packc.read.disk import Disk
from tests.support import CACHE
from treeschema.bundle import decode_bundle


def event(name, *lines, trigger="morning", text="Something happens."):
    fields = ["title: A title", f"text: {text}", f"trigger: {trigger}", *lines]
    return f"event.t.{name}:\n" + "".join(f"  {field}\n" for field in fields)


def scripted(*steps, name="a", fields=(), trigger="morning"):
    lines = ["title: A title", f"trigger: {trigger}", *fields, "script:", *(f"  - {step}" for step in steps)]
    return f"event.t.{name}:\n" + "".join(f"  {line}\n" for line in lines)


def override(definition_id, *lines):
    return f"{definition_id}:\n  override: true\n" + "".join(f"  {line}\n" for line in lines)


def does(*actions):
    return f"automatic_actions: [{', '.join(f'{{{action}}}' for action in actions)}]"


def needs(*conditions):
    return f"conditions: [{', '.join(f'{{{condition}}}' for condition in conditions)}]"


def schedules(name, rest="after_minutes: 60"):
    return f"schedule_event: {{event: event.t.{name}, {rest}}}"


class Desk:
    def __init__(self, root):
        self.root = Path(root)

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def pack(self, content="", pack_id="mod", on=("core",), extra="", version="1.0", at=None):
        dependencies = ", ".join(f'{name}: ">=1.0"' for name in on)
        manifest = f"pack_id: {pack_id}\nversion: {version}\ndependencies: {{{dependencies}}}\n{extra}\n"
        self.write(f"{at or pack_id}/pack.yaml", manifest)
        self.write(f"{at or pack_id}/e.yaml", content)

    def example(self, files):
        """The files of a rule's example."""
        for pack_id in {name.partition("/")[0] for name in files if "/" in name}:
            self.pack(pack_id=pack_id)
        for name, text in files.items():
            path = self.write(name, text)
            if text.startswith(LINK_TO):
                path.unlink()
                path.symlink_to(text.removeprefix(LINK_TO))

    def paths(self, names):
        return [self.root / name for name in names] or [self.root]

    def findings(self, *paths):
        return compile_packs(self.paths(paths), cache=CACHE).findings

    def accepts(self, *paths):
        """Without even a warning."""
        assert self.findings(*paths) == []

    def finds(self, code, at="", says="", *, severity="error", file=None, paths=()):
        """Exactly one finding, on a line that holds `at`."""
        found = self.findings(*paths)
        assert [(each.code, each.severity) for each in found] == [(code, severity)], found
        (finding,) = found
        assert at in finding.place.excerpt, finding
        assert says in f"{finding.message} {finding.help}", finding
        assert file is None or finding.place.file == str(self.root / file), finding
        return finding

    def warns(self, code, at="", says="", **options):
        return self.finds(code, at, says, severity="warning", **options)

    def shown(self, definition_id, language=None):
        content, findings = compile_packs([self.root], cache=CACHE)
        assert [finding for finding in findings if finding.severity == "error"] == []
        return show(content, definition_id, language)

    def fields(self, definition_id, language=None):
        return self.shown(definition_id, language).definition

    def built(self, *paths):
        return build_bundle(self.paths(paths), CACHE)

    def bundle(self, *paths):
        return decode_bundle(self.built(*paths))

    def rename(self, old, new):
        write_all(rewritten(Disk(), plan_rename([self.root], old, new, {}, CACHE).splices))

    def run(self, *words):
        """The installed command."""
        command = [Path(sys.executable).with_name("packc"), *words]
        done = subprocess.run(command, cwd=self.root, capture_output=True, encoding="utf-8", check=False)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def run_json(self, *words):
        return json.loads(self.run(*words, "--format", "json").stdout)
