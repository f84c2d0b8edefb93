"""The program that shows Windows's file dialog, which has no command of its own.

It prints the chosen path. It ends with status 1 after a Cancel, and 2 if the dialog could not be shown.
The dialog has no owner: Windows disables an owner, and leaves it so if the dialog's process is killed.
"""

import ctypes
import os
import sys
import threading
from collections.abc import Sequence
from ctypes import c_uint16, c_uint32, c_void_p, c_wchar_p

FLAG = "--file-dialog"  # tells a frozen game, which has no other entry, to be this program
_CANCELLED, _FAILED = 1, 2
_LONGEST_PATH = 32768
_OVERWRITEPROMPT, _HIDEREADONLY, _PATHMUSTEXIST, _FILEMUSTEXIST = 0x2, 0x4, 0x800, 0x1000
_SYNCHRONIZE, _FOR_EVER = 0x100000, 0xFFFFFFFF


class _OpenFileName(ctypes.Structure):
    """The argument of Windows's Open and Save dialogs: the structure OPENFILENAMEW in commdlg.h."""

    _fields_ = (
        ("lStructSize", c_uint32),
        ("hwndOwner", c_void_p),
        ("hInstance", c_void_p),
        ("lpstrFilter", c_wchar_p),
        ("lpstrCustomFilter", c_wchar_p),
        ("nMaxCustFilter", c_uint32),
        ("nFilterIndex", c_uint32),
        ("lpstrFile", c_wchar_p),
        ("nMaxFile", c_uint32),
        ("lpstrFileTitle", c_wchar_p),
        ("nMaxFileTitle", c_uint32),
        ("lpstrInitialDir", c_wchar_p),
        ("lpstrTitle", c_wchar_p),
        ("Flags", c_uint32),
        ("nFileOffset", c_uint16),
        ("nFileExtension", c_uint16),
        ("lpstrDefExt", c_wchar_p),
        ("lCustData", c_void_p),
        ("lpfnHook", c_void_p),
        ("lpTemplateName", c_wchar_p),
        ("pvReserved", c_void_p),
        ("dwReserved", c_uint32),
        ("FlagsEx", c_uint32),
    )


def _library(name: str) -> ctypes.CDLL:
    if sys.platform == "win32":
        return ctypes.WinDLL(name)
    raise OSError("This is not Windows.")


def _end_with(process_id: int) -> None:
    kernel = _library("kernel32")
    kernel.OpenProcess.restype = c_void_p
    kernel.WaitForSingleObject(c_void_p(kernel.OpenProcess(_SYNCHRONIZE, False, process_id)), _FOR_EVER)
    os._exit(_CANCELLED)


def main(arguments: Sequence[str]) -> int:
    """Shows the dialog, prints the chosen path, and returns the exit status.

    The arguments: the game's process id, a title, a folder, a name to save under or "", and patterns.
    """
    game, title, folder, name, patterns = arguments
    threading.Thread(target=_end_with, args=(int(game),), daemon=True).start()
    path = ctypes.create_unicode_buffer(name, _LONGEST_PATH)
    kinds = ctypes.create_unicode_buffer(f"Golf Cards\0{patterns}\0")
    request = _OpenFileName(
        lStructSize=ctypes.sizeof(_OpenFileName),
        lpstrFilter=ctypes.cast(kinds, c_wchar_p),
        lpstrFile=ctypes.cast(path, c_wchar_p),
        nMaxFile=_LONGEST_PATH,
        lpstrInitialDir=folder,
        lpstrTitle=title,
        Flags=_HIDEREADONLY | _PATHMUSTEXIST | (_OVERWRITEPROMPT if name else _FILEMUSTEXIST),
    )
    _library("ole32").OleInitialize(None)  # The dialog hosts parts of Explorer, which need it.
    dialogs = _library("comdlg32")
    show = dialogs.GetSaveFileNameW if name else dialogs.GetOpenFileNameW
    if not show(ctypes.byref(request)):
        return _FAILED if dialogs.CommDlgExtendedError() else _CANCELLED
    sys.stdout.buffer.write(os.fsencode(path.value))
    sys.stdout.buffer.flush()
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
