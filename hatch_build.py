"""Compiles the translations when the package is built or installed, so only a build needs Babel."""

from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

FOLDER = "controller/locale"


class CompileCatalogues(BuildHookInterface):
    def initialize(self, version, build_data):
        # An editable install reads the checkout. Any other build leaves the checkout untouched,
        # since it may be read-only, or another user's.
        self._scratch = TemporaryDirectory()
        sources = Path(self.root, FOLDER)
        target = sources if version == "editable" else Path(self._scratch.name)
        for source in sources.glob("*.po"):
            compiled = target / f"{source.stem}.mo"
            with source.open("rb") as po, compiled.open("wb") as mo:
                write_mo(mo, read_po(po, abort_invalid=True))
            if version != "editable":
                build_data["force_include"][str(compiled)] = f"{FOLDER}/{compiled.name}"

    def finalize(self, version, build_data, artifact_path):
        self._scratch.cleanup()
