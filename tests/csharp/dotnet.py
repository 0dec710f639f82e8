"""Exports the runtime, and builds it with the C# programs that are beside this file."""

import os
import shutil
import subprocess
from pathlib import Path

from workbench.formats.exporters import plan_export
from workbench.preset_files import built_in_preset

_QUIET = {"DOTNET_CLI_TELEMETRY_OPTOUT": "1", "DOTNET_NOLOGO": "1", "DOTNET_EnableDiagnostics": "0"}


def copy_sources(folder):
    shutil.copytree(Path(__file__).parent, folder, ignore=shutil.ignore_patterns("*.py*"))
    plan_export(built_in_preset("balanced"), "csharp", folder / "Runtime").write()


def build(folder):
    flags = ["-restore", "-nodeReuse:false", "-p:UseSharedCompilation=false", "-verbosity:quiet"]
    output = f"-p:OutDir={folder / 'out'}{os.sep}"
    environment = {**os.environ, **_QUIET, "DOTNET_CLI_HOME": str(folder)}
    run(["dotnet", "msbuild", folder / "All.proj", output, *flags], env=environment)


def program(folder, name):
    return ["dotnet", folder / "out" / f"{name}.dll"]


def run(command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.splitlines()
