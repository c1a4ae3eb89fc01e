"""Reads the security descriptor of a file on a drive of this machine."""

import os
import sys

from workbench.sources.descriptors import DACL_SECURITY_INFORMATION

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _get = ctypes.WinDLL("advapi32").GetFileSecurityW
    _get.argtypes = (wintypes.LPCWSTR, wintypes.DWORD, wintypes.LPVOID, wintypes.DWORD, wintypes.LPDWORD)
    _get.restype = wintypes.BOOL

    def has_descriptors(root: str) -> bool:
        return True

    def descriptor(path: str) -> bytes | None:
        needed = wintypes.DWORD(1_024)
        for _attempt in range(2):
            buffer = ctypes.create_string_buffer(needed.value)
            if _get(path, DACL_SECURITY_INFORMATION, buffer, len(buffer), ctypes.byref(needed)):
                return buffer.raw
        return None

else:
    import psutil

    def has_descriptors(root: str) -> bool:
        """Whether it lies on a mounted Windows share. The mount table says so also if no descriptor can be read."""
        mounts = [m for m in psutil.disk_partitions(all=True) if f"{root}/".startswith(m.mountpoint.rstrip("/") + "/")]
        return bool(mounts) and max(reversed(mounts), key=lambda m: len(m.mountpoint)).fstype in SHARES

    def descriptor(path: str) -> bytes | None:
        try:
            return os.getxattr(path, "system.cifs_acl") if sys.platform == "linux" else None
        except OSError:
            return None


SHARES = ("cifs", "smb3", "smbfs")
