"""Runs the cukecheck that lies beside this file."""

import os
import sys

HOME = os.path.join(os.path.dirname(os.path.abspath(__file__)), "home")
CANNOT_CHECK = 2


def run_on_windows(arguments: "list[str]") -> int:
    # Imported here, so that other systems don't wait for them.
    import signal
    import subprocess
    from urllib.parse import quote

    # cmd.exe would rewrite the arguments, and so would java.exe unless they are encoded.
    encoded = ",".join(quote(argument, safe="") for argument in arguments)
    # Windows gives Ctrl+C to the child too, which decides when this ends.
    for interrupt in (signal.SIGINT, signal.SIGBREAK):
        signal.signal(interrupt, lambda *_: None)
    return subprocess.call(
        [
            os.path.join(HOME, "runtime", "bin", "java.exe"),
            "-Xlog:disable",
            *([f"-Dcukecheck.arguments={encoded}"] if arguments else []),
            "-cp",
            os.path.join(HOME, "lib", "cukecheck.jar"),
            "dev.cukecheck.cli.launcher.Launcher",
        ]
    )


def main() -> int:
    try:
        if os.name == "nt":
            return run_on_windows(sys.argv[1:])
        os.execv("/bin/sh", ["/bin/sh", os.path.join(HOME, "cukecheck"), *sys.argv[1:]])
    except OSError as error:
        print(f"cukecheck: error: cannot start {HOME}: {error}", file=sys.stderr)
        return CANNOT_CHECK


if __name__ == "__main__":
    sys.exit(main())
