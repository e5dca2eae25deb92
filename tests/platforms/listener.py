"""Orca with its default settings, and what it says."""

import re
import time

from tests.support.programs import find_program
from tests.support.server import eventually

_SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)'[^'{\n]*(?:\{.*)?$", re.MULTILINE)
# Orca echoes each key, and the log marks an echo only by these spaces.
_ECHO = re.compile(r"SPEECH OUTPUT: '.* ' \{.*")
_QUIET_SECONDS = 0.6
_PATIENCE_SECONDS = 40
# Only the log changes: it is written at once, and takes in the reading of a whole page.
_CUSTOMIZATIONS = """
from orca import debug, speech

debug.debugFile.reconfigure(line_buffering=True)

def logged(utterances):
    for context, voice in utterances:
        debug.println(debug.LEVEL_INFO, f"SPEECH OUTPUT: '{context.utterance}'", True)
        yield context, voice

say_all = speech.sayAll
speech.sayAll = lambda utterances, progress: say_all(logged(utterances), progress)
"""
_FILES = {
    # There may be no sound card.
    ".libao": "default_driver=null",
    ".config/speech-dispatcher/speechd.conf": (
        'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"'
    ),
    ".local/share/orca/orca-customizations.py": _CUSTOMIZATIONS,
}


class Listener:
    """Starts Orca on a desktop, which must come before the browser."""

    def __init__(self, desktop):
        self.desktop, self._log, self._read = desktop, desktop.home / "orca.log", 0
        for name, text in _FILES.items():
            (desktop.home / name).parent.mkdir(parents=True, exist_ok=True)
            (desktop.home / name).write_text(f"{text}\n")
        self._log.touch()
        desktop.env["GNOME_ACCESSIBILITY"] = "1"
        desktop.start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately")
        speech = find_program("speech-dispatcher", "speech-dispatcher")
        desktop.start(speech, "--run-single", "--timeout", "0")
        eventually((desktop.home / "speech-dispatcher" / "speechd.sock").exists)
        # Never with --replace, which would end every Orca of this user.
        desktop.start(find_program("orca", "orca"), "--debug-file", self._log)
        self.hear("Screen reader on")

    def press(self, keys, *, until):
        """Real presses: WebDriver's would bypass Orca, and so hide what its browse mode takes."""
        self.desktop.press(*keys.split())
        return self.hear(until)

    def hear(self, until):
        """All that is said from now until it falls silent, some time after those words."""
        said = self.wait_for(until)
        while time.sleep(_QUIET_SECONDS) or (more := self._news()):
            said += more
        return " ".join(said)

    def wait_for(self, until):
        said, deadline = [], time.monotonic() + _PATIENCE_SECONDS
        while not re.search(until, " ".join(said)):
            assert time.monotonic() < deadline, f"Orca never said {until!r}, but only {said}"
            time.sleep(0.05)
            said += self._news()
        return said

    def _news(self):
        with self._log.open("rb") as log:
            log.seek(self._read)
            lines, end, _ = log.read().rpartition(b"\n")
        self._read += len(lines + end)
        text = _ECHO.sub("", lines.decode(errors="replace"))
        return [words.strip() for words in _SPOKEN.findall(text)]
