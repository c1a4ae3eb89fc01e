"""A real Samba and a real Dovecot, each on a loopback port with a configuration of its own."""

import datetime
import ipaddress
import os
import re
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.conftest import free_port, wait_until

PASSWORD = "correct-horse-7"
# Samba wants a Unix account behind each user. These are on every Debian, so that the tests create none.
ACCOUNTS = {"admin": "root", "workbench": "daemon", "anna": "bin", "ben": "sys"}
SAMBA = """[global]
server role = standalone server
netbios name = FILES
interfaces = 127.0.0.1
bind interfaces only = yes
smb ports = {port}
disable netbios = yes
load printers = no
disable spoolss = yes
private dir = {home}
lock directory = {home}
state directory = {home}
cache directory = {home}
pid directory = {home}
ncalrpc dir = {home}/rpc
log file = {home}/log
[files]
path = {home}/files
read only = no
vfs objects = acl_xattr
acl_xattr:ignore system acls = yes
acl_xattr:default acl style = everyone
"""
DOVECOT = """base_dir = {home}/run
state_dir = {home}/state
log_path = {home}/log
protocols = imap
listen = 127.0.0.1
ssl = required
ssl_cert = <{home}/cert.pem
ssl_key = <{home}/key.pem
auth_mechanisms = plain xoauth2
auth_failure_delay = 0
mail_location = maildir:{home}/mail/%u
mail_fsync = never
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid=nobody gid=nogroup home={home}/mail/%u
}}
namespace inbox {{
  inbox = yes
  mailbox Trash {{
    special_use = \\Trash
    auto = create
  }}
}}
service anvil {{
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  inet_listener imap {{
    port = {plain}
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
"""


def program(name, package):
    if not (found := shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")):
        pytest.skip(f"needs {name} (Debian: {package})")
    if os.geteuid():
        pytest.skip(f"{name} must be started by root")
    return found


@contextmanager
def home_folder():
    """Not pytest's own, into which the servers' accounts cannot look."""
    with tempfile.TemporaryDirectory(prefix="workbench-", ignore_cleanup_errors=True) as name:
        Path(name).chmod(0o755)
        yield Path(name)


@contextmanager
def running(command, port):
    def listens():
        assert server.poll() is None, f"{command[0]} did not start"
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    # smbd serves its standard input if that is a socket, and ends when a pipe there closes.
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True) as server:
        try:
            wait_until(listens)
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(server.pid, signal.SIGTERM)


@contextmanager
def samba():
    smbd, pdbedit = program("smbd", "samba"), program("pdbedit", "samba")
    if not list(Path("/usr/lib").glob("*/samba/vfs/acl_xattr.so")):
        pytest.skip("needs Samba's acl_xattr module (Debian: samba-vfs-modules)")
    with home_folder() as home:
        port, conf = free_port(), home / "smb.conf"
        (home / "files").mkdir()
        conf.write_text(SAMBA.format(home=home, port=port), "utf-8")
        sids = {}
        for name, account in ACCOUNTS.items():
            add = [pdbedit, "-s", conf, "-t", "-a", "-u", account]
            added = subprocess.run(add, input=f"{PASSWORD}\n" * 2, text=True, capture_output=True, check=True)
            sids[name] = re.search(r"User SID:\s+(\S+)", added.stdout)[1]
        with running([smbd, "--foreground", "--no-process-group", "-s", conf], port):
            yield SimpleNamespace(port=port, files=home / "files", sids=sids)


@contextmanager
def dovecot():
    command = program("dovecot", "dovecot-imapd")
    with home_folder() as home:
        ports, conf = {"port": free_port(), "plain": free_port()}, home / "dovecot.conf"
        (home / "mail").mkdir()
        shutil.chown(home / "mail", "nobody")
        certify(home)
        conf.write_text(DOVECOT.format(home=home, password=PASSWORD, **ports), "utf-8")
        with running([command, "-F", "-c", conf], ports["port"]):
            yield SimpleNamespace(**ports, certificate=str(home / "cert.pem"))


def certify(home):
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key, today = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string("CN=Test mail server"), datetime.timedelta(1)
    address = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, today - day, today + day)
    pem = serialization.Encoding.PEM
    (home / "cert.pem").write_bytes(
        certificate.add_extension(address, False).sign(key, hashes.SHA256()).public_bytes(pem)
    )
    (home / "key.pem").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
