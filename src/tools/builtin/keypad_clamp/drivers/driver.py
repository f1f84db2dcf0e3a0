"""Calls solution() in the named file with the arguments on stdin, for `keypad-clamp stress FILE`."""

import io
import os
import sys


def load(path):
    """The file's function, or None. Test code below it may fail or exit: only the function is judged."""
    module = sys.modules["solution"] = type(sys)("solution")
    module.__file__ = path
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    try:
        exec(code, vars(module))
    except (Exception, SystemExit) as error:
        if not isinstance(error, SystemExit):
            print("\nCode outside solution() failed:", repr(error), file=sys.stderr)
    if not hasattr(module, "solution") and hasattr(getattr(module, "Solution", None), "solution"):
        return module.Solution().solution
    return getattr(module, "solution", None)


def call(solution):
    try:
        return solution(keyinput, board)
    except TypeError as error:
        # With no frame below this one, it is the call itself that failed.
        if error.__traceback__.tb_next:
            raise
    os.write(stdout, b"\nsolution() cannot be called\n")
    sys.exit(path + " does not define solution(keyinput, board)")


def show_the_users_frames(kind, error, frames):
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    sys.__excepthook__(kind, error.with_traceback(frames), frames)


def whole_numbers(value):
    """The value as a list, if it is a sequence of two whole numbers."""
    if isinstance(value, (str, bytes, dict)) or not hasattr(value, "__getitem__"):
        return None
    try:
        if len(value) == 2 and all(int(n) == n and not hasattr(n, "__len__") for n in value):
            return None if any(isinstance(n, bool) for n in value) else [int(n) for n in value]
    except (TypeError, ValueError, OverflowError):
        return None


path = sys.argv[1]
sys.argv = [path]
sys.dont_write_bytecode = True
sys.path.insert(0, os.path.dirname(os.path.abspath(path)))

text = sys.stdin.buffer.read()
keyinput = text.decode().split('"')[1::2]
board = [int(side) for side in text.split(b"[")[2].split(b"]")[0].split(b",")]
# The file's own code finds the input on stdin too.
if sys.stdin.seekable():
    sys.stdin.seek(0)
else:
    sys.stdin = io.TextIOWrapper(io.BytesIO(text))

stdout = os.dup(1)
sys.excepthook = show_the_users_frames
answer = call(load(path))
os.write(stdout, ("\nsolution() returned " + repr(whole_numbers(answer) or answer) + "\n").encode())
