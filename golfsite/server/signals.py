"""Say which signals stop the site."""

import signal


def stop_signals() -> list[signal.Signals]:
    """List the signals of `kill`, Ctrl-C and a closed terminal. One that is ignored, as under `nohup`, is left out."""
    signals = [signal.SIGTERM, signal.SIGINT, signal.SIGHUP]
    return [each for each in signals if signal.getsignal(each) != signal.SIG_IGN]
