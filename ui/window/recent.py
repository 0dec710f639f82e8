"""The files that were opened or saved lately."""

from pathlib import Path

from PySide6.QtCore import QSettings

_KEY, _MOST = "recent", 10


def recent_files(settings: QSettings) -> list[Path]:
    stored = settings.value(_KEY, [], list)
    return (
        [Path(name) for name in stored if isinstance(name, str)] if isinstance(stored, list) else []
    )


def remember_file(settings: QSettings, path: Path) -> None:
    paths = dict.fromkeys([path.absolute(), *recent_files(settings)])
    settings.setValue(_KEY, [str(each) for each in paths][:_MOST])
