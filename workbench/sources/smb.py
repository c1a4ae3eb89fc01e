"""A Windows or Samba share, with its NT ACLs."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Any

import smbclient
from pydantic import Field, field_validator
from smbclient._io import SMBFileTransaction, SMBRawIO
from smbprotocol.exceptions import SMBException, SMBOSError, SMBResponseException
from smbprotocol.file_info import FileAttributes, InfoType
from smbprotocol.header import NtStatus
from smbprotocol.open import FilePipePrinterAccessMask, SMB2QueryInfoRequest, SMB2QueryInfoResponse

from workbench.sources.connector import Outage
from workbench.sources.descriptors import DACL_SECURITY_INFORMATION, NtPermissions
from workbench.sources.local_fs import NAME_SURROGATE
from workbench.sources.secrets import SecretRef, reveal
from workbench.sources.tree import File, Permissions, Tree, TreeConfig

DFS_LINK = 0x8000000A  # leads to a server that nobody has configured
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
STATUSES = {
    value: name.removeprefix("STATUS_").replace("_", " ").lower()
    for name, value in vars(NtStatus).items()
    if name.startswith("STATUS_")
}


class ShareConfig(TreeConfig):
    path: str = Field(description="The share or a folder in it, such as \\\\server\\share\\Mandate")
    username: str = Field(description="The account that reads it, such as FIRM\\workbench")
    password: SecretRef
    port: int = Field(445, ge=1, le=65_535)
    encrypt: bool = Field(True, description="Refuse a server that cannot encrypt (SMB 3)")

    @field_validator("path")
    @classmethod
    def _unc(cls, path: str) -> str:
        parts = [part for part in path.strip('"').removeprefix("smb:").replace("/", "\\").split("\\") if part]
        if len(parts) < 2 or ":" in parts[0] or "@" in parts[0]:
            raise ValueError("write it as \\\\server\\share")
        return "\\\\" + "\\".join(parts)

    @property
    def address(self) -> str:
        return self.path


class Share(Tree):
    Settings = ShareConfig

    def __init__(self, config: ShareConfig) -> None:
        super().__init__(config)
        self._connections: dict[str, Any] = {}
        self._signing_in = threading.Lock()

    def list_folder(self, folder: str) -> tuple[list[str], list[File]]:
        folders: list[str] = []
        files: list[File] = []
        with self._session() as session:
            for item in smbclient.scandir(self._unc(folder), **session):
                info = item.smb_info
                tag = info.ea_size if info.file_attributes & FileAttributes.FILE_ATTRIBUTE_REPARSE_POINT else 0
                if tag & NAME_SURROGATE or tag == DFS_LINK:
                    continue
                if info.file_attributes & FileAttributes.FILE_ATTRIBUTE_DIRECTORY:
                    folders.append(item.name)
                else:
                    written, created = (
                        t.replace(tzinfo=UTC) - EPOCH for t in (info.last_write_time, info.creation_time)
                    )
                    stamp = f"{info.end_of_file}:{written // timedelta(microseconds=1)}"
                    files.append((item.name, stamp, info.end_of_file, written.total_seconds(), created.total_seconds()))
        return folders, files

    def read_file(self, path: str) -> tuple[bytes, str]:
        with self._session() as session:
            # It takes no lock, so that nobody's saving fails.
            with smbclient.open_file(self._unc(path), "rb", buffering=0, share_access="rwd", **session) as file:
                data = file.readall()
            stat = smbclient.stat(self._unc(path), **session)
        return data, f"{stat.st_size}:{stat.st_mtime_ns // 1_000}"

    def permissions(self) -> Permissions:
        return NtPermissions(self._descriptor)

    def close(self) -> None:
        smbclient.reset_connection_cache(fail_on_error=False, connection_cache=self._connections)

    def _descriptor(self, path: str) -> bytes | None:
        """Opens, asks and closes in one round trip. smbclient has no call for it."""
        try:
            with self._session() as session:
                access = FilePipePrinterAccessMask.READ_CONTROL
                item = SMBRawIO(self._unc(path), share_access="rwd", desired_access=access, **session)
                query = SMB2QueryInfoRequest()
                query["info_type"] = InfoType.SMB2_0_INFO_SECURITY
                query["additional_information"] = DACL_SECURITY_INFORMATION
                query["output_buffer_length"] = 65_535
                query["file_id"] = item.fd.file_id

                def received(request: object) -> bytes:
                    response = SMB2QueryInfoResponse()
                    response.unpack(item.fd.connection.receive(request)["data"].get_value())
                    return bytes(response["buffer"].get_value())

                transaction = SMBFileTransaction(item)
                transaction += (query, received)
                transaction.commit()
                return bytes(transaction.results[0])
        except OSError:
            return None

    def _unc(self, path: str) -> str:
        return f"{self.config.path}\\{path}".replace("/", "\\").rstrip("\\")

    @cached_property
    def _options(self) -> dict[str, Any]:
        return {
            "username": self.config.username,
            "password": reveal(self.config.password),
            "port": self.config.port,
            "encrypt": self.config.encrypt or None,
            "connection_timeout": 20,
            "connection_cache": self._connections,
        }

    @contextmanager
    def _session(self) -> Iterator[dict[str, Any]]:
        """A refusal for one item comes out as an `OSError`, and anything worse as an `Outage`."""
        server = self.config.path.split("\\")[2]
        try:
            with self._signing_in:
                smbclient.register_session(server, **self._options)
        except SMBResponseException as error:
            raise Outage(f"{server} refused the sign-in: {STATUSES.get(error.status, 'unknown cause')}.") from None
        except (SMBException, OSError, ValueError):
            needs = " It must speak SMB 3 with encryption, unless encrypt is off." * self.config.encrypt
            raise Outage(f"{server} does not answer on port {self.config.port}.{needs}") from None
        try:
            yield self._options
        except (SMBOSError, SMBResponseException) as error:
            status = error.ntstatus if isinstance(error, SMBOSError) else error.status
            raise OSError(0, STATUSES.get(status, "unknown cause")) from None
        except (SMBException, OSError):
            raise Outage(f"The connection to {server} was lost.") from None
