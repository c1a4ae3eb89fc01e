"""A folder, a share and a mailbox behind the handles by which the contract changes any source.

A path is "folder/name". A rig that has ACLs also has `admit`, and `blind` to make reading one fail.
"""

import os
import ssl
import uuid
from contextlib import contextmanager, suppress
from unittest.mock import patch

import smbclient
from imapclient import IMAPClient
from smbclient._io import SMBFileTransaction, SMBRawIO
from smbprotocol import security_descriptor as nt
from smbprotocol.open import SMB2SetInfoRequest

from tests.conftest import write_files
from tests.sources.servers import ACCOUNTS, PASSWORD

SECRET = "env:WORKBENCH_TEST_SECRET"
EVERYONE, FULL, READ = "S-1-1-0", 0x1F01FF, 0x120089


def descriptor(*entries):
    """Built by smbprotocol from ("allow" or "deny", SID[, mask[, flags]]), or from an entry's bytes."""
    aces = []
    for entry in entries:
        if not isinstance(entry, bytes):
            access, text, mask, flags = (*entry, *(READ, 0)[len(entry) - 2 :])
            sid, ace = nt.SIDPacket(), nt.AccessAllowedAce() if access == "allow" else nt.AccessDeniedAce()
            sid.from_string(text)
            ace["mask"], ace["ace_flags"], ace["sid"] = mask, flags, sid
        aces.append(entry if isinstance(entry, bytes) else ace.pack())
    acl, built = nt.AclPacket(), nt.SMB2CreateSDBuffer()
    acl["aces"] = aces
    built["control"].set_flag(nt.SDControl.SELF_RELATIVE)
    built.set_dacl(acl)
    return built.pack()


class FolderRig:
    kind = "local_fs"

    def __init__(self, root):
        self.root, self.bin = root / "share", root / "bin"
        self.root.mkdir(parents=True)
        self.config = {"path": str(self.root)}

    def put(self, path, text):
        write_files(self.root, {path: text})

    def move(self, old, new):
        (self.root / new).parent.mkdir(exist_ok=True)
        (self.root / old).rename(self.root / new)

    rename = rename_folder = move

    def delete(self, path):
        (self.root / path).rename(self.bin)

    def restore(self, path):
        self.bin.rename(self.root / path)

    @contextmanager
    def down(self):
        away = self.root.rename(self.root.with_name("away"))
        yield
        away.rename(self.root)

    @contextmanager
    def empty(self):
        with self.down():
            self.root.mkdir()
            yield
            self.root.rmdir()


class ExportRig(FolderRig):
    kind = "ra_micro"

    def __init__(self, root):
        super().__init__(root)
        rows = "Aktenzeichen;Aktenkurzbezeichnung;Mandant;Gegner\r\n1/24;Grün ./. Weiß;Grün GmbH;Weiß AG\r\n"
        self.put("Aktenregister.csv", rows.encode("cp1252"))


class ShareRig(FolderRig):
    kind = "smb"

    def __init__(self, server):
        name = uuid.uuid4().hex
        super().__init__(server.files / name)
        self.server, self.sids, self.unc = server, server.sids, rf"\\127.0.0.1\files\{name}\share"
        self.accounts = self.root.with_name("accounts.csv")
        rows = (f"{user}@firm.example;{self.sids[user]}\r\n" for user in ("anna", "ben"))
        self.accounts.write_text("Mail;SID\r\n" + "".join(rows), "utf-16")
        self.config = {
            "path": self.unc,
            "port": server.port,
            "username": ACCOUNTS["workbench"],
            "password": SECRET,
            "accounts_file": str(self.accounts),
        }

    def as_user(self, user):
        return {"username": ACCOUNTS[user], "password": PASSWORD, "port": self.server.port}

    def secure(self, path, *entries, readable=True):
        own = [("allow", self.sids["workbench"])] * readable
        options = {"desired_access": 0x40000, "share_access": "rwd", **self.as_user("admin")}  # WRITE_DAC
        item, request = SMBRawIO(self._unc(path), **options), SMB2SetInfoRequest()
        request["info_type"], request["additional_information"], request["file_id"] = 3, 4, item.fd.file_id
        request["buffer"] = descriptor(*entries, *own, ("allow", self.sids["admin"], FULL))
        transaction = SMBFileTransaction(item)
        transaction += (request, item.fd.connection.receive)
        transaction.commit()

    def admit(self, path, users):
        self.secure(path, *(("allow", self.sids[user]) for user in users))

    @contextmanager
    def blind(self, path):
        self.secure(path, ("allow", self.sids["anna"]), readable=False)
        yield
        self.admit(path, ["anna"])

    def opens(self, user, path):
        """Samba's own verdict."""
        with suppress(OSError), smbclient.open_file(self._unc(path), "rb", **self.as_user(user)):
            return True
        return False

    def _unc(self, path):
        return f"{self.unc}/{path}".replace("/", "\\")


class MailRig:
    kind = "imap"

    def __init__(self, server):
        user = uuid.uuid4().hex
        self.config = {
            "host": "127.0.0.1",
            "port": server.port,
            "username": user,
            "password": SECRET,
            "ca_file": server.certificate,
        }
        trust = ssl.create_default_context(cafile=server.certificate)
        self.client = IMAPClient("127.0.0.1", server.port, ssl_context=trust)
        self.client.login(user, PASSWORD)

    def put(self, path, text):
        """A mail cannot change, so a program that edits one stores a new one."""
        folder, subject = path.split("/")
        if self._find(path):
            self.client.delete_messages(self._find(path))
            self.client.expunge()
        self.client.append(folder, f"Message-ID: <{text.encode().hex()}@x>\r\nSubject: {subject}\r\n\r\n{text}\r\n")

    def move(self, old, new):
        self._find(new)
        self.client.move(self._find(old), new.split("/")[0])

    def rename_folder(self, old, new):
        self.client.select_folder("INBOX")
        self.client.rename_folder(old, new)

    def delete(self, path):
        self.move(path, f"Trash/{path.split('/')[1]}")

    def restore(self, path):
        self.move(f"Trash/{path.split('/')[1]}", path)

    def down(self):
        return patch.dict(os.environ, {SECRET.removeprefix("env:"): "wrong-horse-8"})

    @contextmanager
    def empty(self):
        for change in (self.client.add_flags, self.client.remove_flags):
            for _flags, _delimiter, folder in self.client.list_folders():
                self.client.select_folder(folder)
                change(self.client.search("ALL"), [rb"\Deleted"])
            if change == self.client.add_flags:
                yield

    def _find(self, path):
        folder, subject = path.split("/")
        if not self.client.folder_exists(folder):
            self.client.create_folder(folder)
        self.client.select_folder(folder)
        return self.client.search(["SUBJECT", subject], "UTF-8")
