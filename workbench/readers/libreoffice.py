"""Legacy and OpenDocument files, which LibreOffice turns into their Office counterparts with changes and comments."""

import io
import os
import shutil
import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

import psutil
from olefile import OleFileIO

from workbench.errors import MissingProgram, Unreadable
from workbench.readers import docx, pptx
from workbench.readers.source import PASSWORD, Source
from workbench.schema.artifact import Artifact

MIME_TYPES = {
    "doc": "application/msword",
    "rtf": "application/rtf",
    "odt": "application/vnd.oasis.opendocument.text",
    "wpd": "application/vnd.wordperfect",
    "ppt": "application/vnd.ms-powerpoint",
    "odp": "application/vnd.oasis.opendocument.presentation",
}
FOLDERS = (r"%ProgramFiles%\LibreOffice\program", "/Applications/LibreOffice.app/Contents/MacOS")
SECONDS, SECONDS_A_MEGABYTE = 120, 20
# No macro runs, and no linked picture or section is fetched from the network or the disk.
SETTINGS = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Common/Security/Scripting">
<prop oor:name="BlockUntrustedRefererLinks" oor:op="fuse"><value>true</value></prop>
<prop oor:name="DisableMacrosExecution" oor:op="fuse"><value>true</value></prop></item>
<item oor:path="/org.openoffice.Office.Writer/Content/Update">
<prop oor:name="Link" oor:op="fuse"><value>2</value></prop></item>
</oor:items>"""
_PROFILE_IN_USE = Lock()


def program() -> str | None:
    folders = [os.environ.get("PATH", ""), *map(os.path.expandvars, FOLDERS)]
    return shutil.which("soffice", path=os.pathsep.join(folders))


@cache
def _profile() -> TemporaryDirectory[str]:
    """One profile a process: LibreOffice hands its work to any running copy that shares its profile."""
    folder = TemporaryDirectory(prefix="workbench-office-", ignore_cleanup_errors=True)
    (Path(folder.name) / "user").mkdir()
    (Path(folder.name) / "user" / "registrymodifications.xcu").write_text(SETTINGS, encoding="utf-8")
    return folder


def convert(data: bytes, format: str, target: str) -> bytes:
    if not (soffice := program()):
        raise MissingProgram(f"reading {format.upper()} files needs LibreOffice. Install it, and the file is taken up")
    seconds = SECONDS + SECONDS_A_MEGABYTE * len(data) // 2**20
    with _PROFILE_IN_USE, TemporaryDirectory(prefix="workbench-", ignore_cleanup_errors=True) as folder:
        given = Path(folder) / f"file.{format}"
        given.write_bytes(data)
        profile = f"-env:UserInstallation={Path(_profile().name).as_uri()}"
        command = [
            soffice,
            profile,
            "--headless",
            "--norestore",
            "--convert-to",
            target,
            "--outdir",
            folder,
            str(given),
        ]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            try:
                process.wait(seconds)
            except subprocess.TimeoutExpired as error:
                for child in psutil.Process(process.pid).children(recursive=True):
                    child.kill()
                process.kill()
                raise Unreadable(f"LibreOffice did not open it in {seconds} s. Save it as {target.upper()}") from error
        if not (result := given.with_suffix(f".{target}")).exists():
            raise Unreadable("LibreOffice cannot open it: it is damaged or locked with a password")
        return result.read_bytes()


def read(source: Source) -> Artifact:
    # The lowest bit of the twelfth byte is fEncrypted ([MS-DOC] 2.5.2).
    if source.format == "doc" and OleFileIO(io.BytesIO(source.data)).openstream("WordDocument").read(12)[11] & 1:
        raise Unreadable(PASSWORD)
    reader, target = (pptx.read, "pptx") if source.format in ("ppt", "odp") else (docx.read, "docx")
    artifact = reader(replace(source, data=convert(source.data, source.format, target)))
    artifact.format, artifact.mime_type = source.format, MIME_TYPES[source.format]
    return artifact
