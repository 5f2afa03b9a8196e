"""A plugin for tools/wine.sh, which keeps Wine 8 from losing a worker's replies.

Qt reads a process's output on the threads of the system's pool. Wine ends such a thread after five
idle seconds, even while it has a read under way, and that read never returns.
"""

import ctypes

_POOL_IN_WORK_ITEM = 24  # bytes. No function gives the default pool, but each work item names it.
_THREADS_KEPT = 16


def pytest_configure():
    version = ctypes.WinDLL("ntdll").wine_get_version
    version.restype = ctypes.c_char_p
    if version().startswith(b"8."):
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateThreadpoolWork.restype = ctypes.c_void_p
        work = kernel.CreateThreadpoolWork(None, None, None)
        pool = ctypes.c_void_p.from_address(work + _POOL_IN_WORK_ITEM)
        assert kernel.SetThreadpoolThreadMinimum(pool, _THREADS_KEPT)
