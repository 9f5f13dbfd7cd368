"""Say which signals stop the site."""

import signal


def stop_when_the_terminal_closes() -> None:
    """Treat SIGHUP as SIGTERM, so that the process stops cleanly. Under `nohup` it stays ignored."""
    if signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
