import shutil

import pytest

from tests.csharp import dotnet


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    if not shutil.which("dotnet"):
        pytest.skip("the C# tests need the .NET SDK, and dotnet is not on PATH")
    folder = tmp_path_factory.mktemp("csharp") / "sources"
    dotnet.copy_sources(folder)
    dotnet.build(folder)
    return folder
