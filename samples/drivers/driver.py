"""Runs a file that defines solution(keyinput, board), unchanged, on judge-format stdin.

keypad-clamp stress -- python3 samples/drivers/driver.py solution.py
"""

import contextlib
import json
import os
import runpy
import sys

if len(sys.argv) != 2:
    sys.exit("usage: python3 driver.py SOLUTION.py")
path = sys.argv[1]
keyinput, board = map(json.loads, sys.stdin.read().strip().splitlines())
sys.path.insert(0, os.path.dirname(os.path.abspath(path)))

# The judge looks only at the return value, so whatever the solution prints goes to stderr.
with contextlib.redirect_stdout(sys.stderr):
    solution = runpy.run_path(path).get("solution")
    if solution is None:
        sys.exit(f"{path} does not define solution(keyinput, board)")
    answer = solution(keyinput, board)
print(answer)
