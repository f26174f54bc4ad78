"""usage: type_keys.py FILE SHELL [ARG...]. Types each line of the file at a prompt of the shell, on a terminal."""
import contextlib
import os
import pty
import sys

PROMPT = "<ready>"


def wait_for_prompt(terminal: int) -> None:
    shown = b""
    while PROMPT.encode() not in shown:
        shown += os.read(terminal, 4096)
    sys.stdout.buffer.write(shown)


def main() -> None:
    shell, terminal = pty.fork()
    if shell == 0:
        os.execvpe(sys.argv[2], sys.argv[2:], os.environ | {"PS1": PROMPT})
    with open(sys.argv[1], "rb") as lines:
        for line in lines:
            wait_for_prompt(terminal)
            os.write(terminal, line)
    with contextlib.suppress(OSError):  # which is how a closed terminal reads
        while os.read(terminal, 4096):
            pass
    os.waitpid(shell, 0)


main()
