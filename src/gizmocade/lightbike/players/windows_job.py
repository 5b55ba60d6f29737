"""What Windows has in place of a process group."""

import ctypes
import sys
import weakref

assert sys.platform == "win32"

_EXTENDED_LIMITS, _KILL_ON_CLOSE, _QUOTA_AND_TERMINATE = 9, 0x2000, 0x101

_kernel = ctypes.WinDLL("kernel32")


class WindowsJob:
    """A process and all that it starts. They end on `close`, or when this process does."""

    def __init__(self, pid: int) -> None:
        job = _kernel.CreateJobObjectW(None, None)
        limits = (ctypes.c_uint32 * 36)()  # a JOBOBJECT_EXTENDED_LIMIT_INFORMATION
        limits[4] = _KILL_ON_CLOSE  # its LimitFlags
        _kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        process = _kernel.OpenProcess(_QUOTA_AND_TERMINATE, False, pid)
        _kernel.AssignProcessToJobObject(job, process)
        _kernel.CloseHandle(process)
        self.close = weakref.finalize(self, _kernel.CloseHandle, job)  # which runs only once
