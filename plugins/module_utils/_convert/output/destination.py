"""Where each file of a conversion belongs, and why it may not go there."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..._errors import UsageError
from ..._findings import Finding, Severity, has_error
from ..._source.includes import is_stream
from ..._source.read.archives import is_archive
from ..._spelling import option
from ..outcome import FileResult, Outcome


class Destination(NamedTuple):
    dest: str | None = None
    in_place: bool = False
    keep_going: bool = False
    backup: bool = False
    check: bool = False
    #: With nowhere to write, tell what the whole tree would become, rather than give one file's text.
    preview: bool = False
    #: The source is a text, which has no name to take in a folder.
    from_text: bool = False
    #: Files that the caller read for this run, which no result may replace.
    spared: Sequence[str] = ()

    @property
    def writes(self) -> bool:
        return bool(self.dest or self.in_place)

    @property
    def is_folder(self) -> bool:
        return bool(self.dest and self.dest.endswith("/"))

    @property
    def gives_text(self) -> bool:
        return not (self.writes or self.preview)

    def for_paths(self, paths: Sequence[str]) -> Destination:
        """This destination as it applies to these files and folders."""
        self._check_choice()
        several = not is_one_template(paths)
        if several and self.gives_text:
            what = "Several templates need" if len(paths) > 1 else f"{paths[0]} is a folder, which needs"
            raise UsageError(
                f"{what} {option('dest', 'DIR/')} or {option('in_place', True)}. To look first, use --check or --diff."
            )
        if not self.dest or not (several or self.is_folder or os.path.isdir(self.dest)):
            return self
        folder = os.path.realpath(self.dest)
        if os.path.exists(folder) and not os.path.isdir(folder):
            raise UsageError(f"The destination {self.dest} has to be a folder, but it is a file. Name a folder.")
        if [folder] == [os.path.realpath(path) for path in paths]:
            return self._replace(dest=None, in_place=True)
        return self._replace(dest=os.path.join(self.dest, ""))

    def for_text(self) -> Destination:
        """This destination as it applies to a template that has no file, and so no name."""
        self._check_choice()
        if self.in_place:
            raise UsageError(
                f"Text has no file to be converted in. Use {option('dest', 'FILE')}, not {option('in_place', True)}."
            )
        if self.dest and (self.is_folder or os.path.isdir(self.dest)):
            raise UsageError(f"Text has no name to take in the folder {self.dest}. Name a file with {option('dest')}.")
        return self._replace(from_text=True)

    def _check_choice(self) -> None:
        if self.dest and self.in_place:
            raise UsageError(f"Give either {option('dest')} or {option('in_place', True)}, not both.")
        if self.dest == "":
            raise UsageError("The destination is empty. Name a file, or a folder with a trailing slash.")
        if self.dest and is_stream(os.path.abspath(self.dest)):
            raise UsageError(
                f"The destination {self.dest} is a stream. Name a file, or leave out {option('dest')} for the text."
            )


class PlannedFile(NamedTuple):
    file: FileResult
    #: As the user would spell it; None if the file goes nowhere.
    dest: str | None = None
    #: `dest` with every symlink resolved.
    target: str | None = None
    #: What `target` holds now.
    existing: bytes | None = None

    @property
    def needs_write(self) -> bool:
        return self.dest is not None and self.existing != self.file.after


class WritePlan:
    """The places of the files of one run, which may convert several sources."""

    def __init__(self, destination: Destination) -> None:
        self.destination = destination
        self.placements: list[PlannedFile] = []
        self.findings: list[Finding] = []
        #: A file has no place. Those that include it would be broken without it, so nothing is written.
        self.blocked = False
        #: What the run read besides the files that it places.
        self._inputs = list(destination.spared)
        self._real_folders: dict[str, str] = {}
        self._seen: set[tuple[str, str | None, bytes | None]] = set()

    def add(self, outcome: Outcome) -> None:
        self.findings += outcome.findings
        self._inputs += [name for file in outcome.files for name in file.other_sources]
        self._inputs += [file.src for file in outcome.outside]
        if self.destination.is_folder:
            self._warn_of_left_behind(outcome.outside)
        for file, dest in self._dests(outcome.files):
            if (key := (self._real(file.src), dest, file.after)) not in self._seen:
                self._seen.add(key)
                self.placements.append(PlannedFile(file, dest, dest and self._real(dest)))

    def real_sources(self) -> set[str]:
        return {source for source, _dest, _after in self._seen}

    def replaces_sources(self) -> bool:
        """Whether this run is one in place, by name or because `dest` comes to the same."""
        dest, is_folder = self.destination.dest, self.destination.is_folder
        return self.destination.in_place or any(
            dest and self._real(dest + file.name if is_folder else dest) == self._real(file.src)
            for file, *_place in self.placements
        )

    def settle(self) -> None:
        """Look at what is on disk, and refuse each file that cannot safely go to its place."""
        sources = {self._real(name): name for name in (*self._inputs, *(each.file.src for each in self.placements))}
        taken: dict[str, FileResult] = {}
        for index, (file, dest, target, _existing) in enumerate(self.placements):
            if not dest or not target:
                continue
            problem: str | None
            try:
                placement = PlannedFile(file, dest, target, _existing_content(dest))
            except OSError as error:
                problem = f"{dest} cannot be written: {error.strerror}. Choose another destination."
            else:
                problem = self._problem(placement, target, taken.setdefault(target, file), sources.get(target))
            if problem:
                self.blocked = True
                placement = PlannedFile(self._refuse(file, problem))
            self.placements[index] = placement

    def _dests(self, files: list[FileResult]) -> Iterator[tuple[FileResult, str | None]]:
        dest = self.destination.dest
        if self.destination.in_place and files and files[0].status != "refused" and files[0].before is None:
            yield self._refuse(files[0], _archive_in_place()), None
        elif self.destination.in_place or self.destination.is_folder:
            for file in files:
                if file.status == "refused":
                    yield file, None
                else:
                    yield file, os.path.join(dest, file.name) if dest else _own_place(file, files)
        elif dest or self.destination.gives_text:
            yield from self._one_place(files)
        else:
            yield from ((file, None) for file in files)

    def _one_place(self, files: list[FileResult]) -> Iterator[tuple[FileResult, str | None]]:
        template, *included = files
        dest = self.destination.dest
        use = "Save the text as a file, and convert that with" if self.destination.from_text else "Use"
        advice = f"{use} {option('dest', 'DIR/')}."
        # What a translator made or an archive held is nowhere on disk.
        if homeless := [file for file in included if file.status == "converted" or file.before is None]:
            remedy = f"but there is only one place to write to. {advice}"
            names = ", ".join(file.name for file in homeless)
            template = self._refuse(template, f"It needs {names} written too, {remedy}")
            included = [
                self._refuse(file, f"This file needs a change, {remedy}") if file.status == "converted" else file
                for file in included
                if file.before is not None
            ]
        if template.status == "refused":
            dest = None
        if dest and included and self._moves(template.src, dest):
            self._report("warning", template, f"The files it includes are not copied beside {dest}. {advice}")
        yield template, dest
        yield from ((file, None) for file in included)

    def _warn_of_left_behind(self, outside: Sequence[FileResult]) -> None:
        for file in outside:
            expected = os.path.normpath(os.path.join(self.destination.dest or "", file.name))
            if self._real(expected) != self._real(file.src):
                message = f"It lies outside the folder and is not copied, but the results look for it at {expected}."
                self._report("warning", file, f"{message} Copy it there, or convert a folder that holds it too.")

    def _moves(self, src: str, dest: str) -> bool:
        return self._real_folder(os.path.dirname(src)) != self._real_folder(os.path.dirname(dest))

    def _problem(self, placement: PlannedFile, target: str, rival: FileResult, source: str | None) -> str | None:
        """`rival` was the first to be placed on this target, and `source` is the input that lies there."""
        file, dest = placement.file, placement.dest
        if rival.after != file.after:
            return f"Both this file and {rival.src} would be written to {dest}. Convert them to separate folders."
        if not placement.needs_write:
            return None
        folder = self.destination.dest if self.destination.is_folder else None
        if folder and not target.startswith(os.path.join(self._real_folder(folder), "")):
            return f"A symlink leads {dest} out of {folder}, to {target}. Remove the link or choose another folder."
        if target == self._real(file.src):
            return self._in_place_problem(placement)
        if source:
            return f"Writing {dest} would overwrite the source {source}. Choose another destination."
        if self.destination.in_place and placement.existing is not None and not self.destination.backup:
            return f"The conversion makes the file {dest}, which exists already. {_keep_original()}"
        return None

    def _in_place_problem(self, placement: PlannedFile) -> str | None:
        file = placement.file
        if placement.existing is not None and is_archive(placement.existing):
            return _archive_in_place()
        if placement.existing != file.before:
            return "The file changed while it was being converted. Run the conversion again."
        if file.removed_parameters and self.destination.keep_going and has_error(self.findings):
            return (
                "It loses a parameter that a refused template may still pass. "
                f"Resolve the refusals, or use {option('dest')}."
            )
        if file.language not in ("hot", None) and not self.destination.backup:
            return f"This would replace the file with one in another language. {_keep_original()}"
        return None

    def _refuse(self, file: FileResult, message: str) -> FileResult:
        self._report("error", file, message)
        return file.as_refused()

    def _report(self, severity: Severity, file: FileResult, message: str) -> None:
        self.findings.append(Finding("destination", severity, file.src, None, "", message))

    def _real(self, path: str) -> str:
        """os.path.realpath, with one look at each folder rather than one for each file in it."""
        if os.path.islink(path):
            return os.path.realpath(path)
        folder, name = os.path.split(path)
        return os.path.join(self._real_folder(folder), name)

    def _real_folder(self, folder: str) -> str:
        if folder not in self._real_folders:
            self._real_folders[folder] = os.path.realpath(folder)
        return self._real_folders[folder]


def is_one_template(paths: Sequence[str]) -> bool:
    return len(paths) == 1 and not os.path.isdir(paths[0])


def _own_place(file: FileResult, files: list[FileResult]) -> str:
    if file.before is not None:
        return file.src
    # A translator made this one, to lie where the named template expects it.
    template = files[0]
    from_template = os.path.relpath(file.name, os.path.dirname(template.name) or ".")
    return os.path.join(os.path.dirname(template.src), from_template)


def _existing_content(path: str) -> bytes | None:
    try:
        mode = os.stat(path).st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise OSError(0, "It is not a regular file")
    with open(path, "rb") as file:
        return file.read()


def _keep_original() -> str:
    return f"Add {option('backup', True)}, or use {option('dest')}."


def _archive_in_place() -> str:
    return f"An archive cannot be converted in place. Use {option('dest', 'DIR/')}."
