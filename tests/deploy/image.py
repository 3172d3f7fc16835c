"""Follows the Dockerfile without Docker: a folder stands in for the image's root."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from tests.harness.needs import ROOT
from tests.harness.server import Server


def pinned():
    """Each `name==version` that a server runs on."""
    return re.findall(r"(?m)^\w\S*", (ROOT / "requirements/run.txt").read_text())


def stages():
    """Each stage of the Dockerfile, as a list of (instruction, arguments)."""
    text = re.sub(r"(?m)^#.*\n|\\\n", "", (ROOT / "Dockerfile").read_text())
    return [
        [tuple(line.split(maxsplit=1)) for line in stage.splitlines() if line]
        for stage in re.split(r"(?m)^(?=FROM )", text)[1:]
    ]


def succeed(command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Image:
    def __init__(self, folder, pip_env):
        self._folder, self.root = folder, folder / "root"
        self._pip_env = pip_env
        *_, last = stages()
        self._last = {instruction: self._rooted(rest) for instruction, rest in last}
        self.env = self._environment(last, os.defpath)
        self.workdir = Path(self._last["WORKDIR"])

    def build(self):
        for step in ("context", "root", "earlier"):
            shutil.rmtree(self._folder / step, ignore_errors=True)
        context = self._context()
        for stage in stages():
            if self.root.exists():
                # Whatever this stage does not copy is gone, as it is under Docker.
                self.root.rename(self._folder / "earlier")
            self.root.mkdir()
            self._follow(stage, context)

    def server(self, database_url, **env):
        """Started by the image's own command, but on loopback: the last --host counts."""
        command = json.loads(self._last["CMD"])
        env = self.env | self._pip_env | env
        return Server(database_url, command=command, env=env, cwd=self.workdir)

    def is_healthy(self, port):
        command = json.loads(self._last["HEALTHCHECK"].partition("CMD")[2])
        done = subprocess.run(command, env=self.env | {"PORT": str(port)}, capture_output=True)
        return done.returncode == 0

    def _follow(self, stage, context):
        base_path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        env = os.environ | self._pip_env | self._environment(stage, base_path)
        workdir = self.root
        for instruction, rest in stage:
            if instruction == "WORKDIR":
                workdir = Path(self._rooted(rest))
                workdir.mkdir(parents=True, exist_ok=True)
            elif instruction == "COPY" and rest.startswith("--from="):
                _, source, target = rest.split()
                shutil.move(self._folder / f"earlier{source}", self._rooted(target))
            elif instruction == "COPY":
                source, target = rest.split()
                _copy(context / source, workdir / target)
            # This machine's users are not ours to change.
            elif instruction == "RUN" and not rest.startswith("useradd"):
                succeed(["sh", "-c", self._rooted(rest)], cwd=workdir, env=env)

    def _context(self):
        """The files that .dockerignore lets through."""
        context = self._folder / "context"
        for name in re.findall(r"(?m)^!(.+)", (ROOT / ".dockerignore").read_text()):
            _copy(ROOT / name, context / name if (ROOT / name).is_dir() else context)
        return context

    def _environment(self, stage, base_path):
        lines = " ".join(rest for instruction, rest in stage if instruction == "ENV")
        pairs = shlex.split(self._rooted(lines).replace("$PATH", shlex.quote(base_path)))
        return {"PATH": base_path} | dict(pair.split("=", 1) for pair in pairs)

    def _rooted(self, text):
        return re.sub(r"(?<![\w.])/(?=(opt|build|data)\b)", f"{self.root}/", text)


def _copy(source, folder):
    folder.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(source, folder, ignore=ignore, dirs_exist_ok=True)
    else:
        shutil.copy(source, folder)
