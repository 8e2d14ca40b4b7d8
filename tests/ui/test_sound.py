"""The sound files, the mixer, and the device. No test reaches the real speakers."""

import cmath
import subprocess
import sys
import wave
from array import array
from io import BytesIO
from queue import SimpleQueue
from threading import Event

import miniaudio
import pytest

from boardgames.storage.settings import Settings
from boardgames.ui import sound as sound_module
from boardgames.ui.sound import FOLDER, RATE, Mixer, Sound, Speaker
from boardgames.ui.widgets.board import KeyPlace
from tests.generators.sounds import wav
from tests.support.driver import Driver, close_all
from tests.support.games import LAYOUT, save
from tests.support.terminal import COMMAND, Terminal

# How long to wait for another thread before calling it stuck.
PATIENCE = 30


def samples(data):
    with wave.open(BytesIO(data)) as reader:
        return array("h", reader.readframes(reader.getnframes()))


def test_the_files_are_small_and_are_what_the_generator_makes():
    assert {path.stem for path in FOLDER.iterdir()} == set(Sound)
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 200_000
    for sound in Sound:
        pairs = zip(
            samples((FOLDER / f"{sound}.wav").read_bytes()), samples(wav(sound)), strict=True
        )
        # A sine's last digit may differ from one system to the next.
        assert max(abs(one - other) for one, other in pairs) <= 1


def file_of(sound):
    return list(samples((FOLDER / f"{sound}.wav").read_bytes()))


def share_above(hertz, levels):
    """How much of the energy is at that pitch or higher, by a discrete Fourier transform."""
    count = len(levels)

    def energy(cycles):
        turn, total = cmath.exp(-2j * cmath.pi * cycles / count), 0
        for level in levels:
            total = total * turn + level
        return abs(total) ** 2 * (2 if cycles else 1)

    below = sum(map(energy, range(hertz * count // RATE)))
    return 1 - below / (count * sum(level**2 for level in levels))


@pytest.mark.parametrize("sound", Sound)
def test_most_of_every_sound_is_high_enough_for_a_laptops_speaker(sound):
    assert share_above(400, file_of(sound)) > 0.6


def heard_from(mixer, count=2 * RATE):
    return [level for _ in range(count // 640) for level in mixer.read(640)]


def padded(levels):
    return levels + [0] * (2 * RATE - len(levels))


def test_a_sound_is_played_whole_and_once():
    mixer = Mixer()
    mixer.start(Sound.QUACK)
    assert heard_from(mixer) == padded(file_of(Sound.QUACK))


def test_a_sound_that_starts_during_another_is_added_to_it_and_does_not_wait():
    mixer = Mixer()
    mixer.start(Sound.SPLASH)
    mixer.read(2000)
    mixer.start(Sound.HIT)
    both = zip(padded(file_of(Sound.SPLASH)[2000:]), padded(file_of(Sound.HIT)), strict=True)
    assert heard_from(mixer) == [one + other for one, other in both]


def test_a_burst_of_one_sound_does_not_pile_up():
    mixer = Mixer()
    for _ in range(50):
        mixer.read(10)
        mixer.start(Sound.STEP)
    assert heard_from(mixer) == padded(file_of(Sound.STEP))


def test_every_sound_at_once_is_clipped_and_does_not_overflow():
    mixer = Mixer()
    mixer.volume = 2
    for sound in Sound:
        mixer.start(sound)
    levels = heard_from(mixer)
    assert (min(levels), max(levels)) == (-32_767, 32_767)


@pytest.fixture
def device_log(monkeypatch):
    """What is done with miniaudio's null device, as it happens."""
    log = SimpleQueue()

    class LoggedDevice(miniaudio.PlaybackDevice):
        def __enter__(self):
            log.put(f"opened {self.backend}")
            return self

        def __exit__(self, *error):
            super().__exit__(*error)
            log.put("closed")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", LoggedDevice)
    return log


def test_sounds_share_one_device_which_takes_their_samples(device_log):
    speaker, has_sounded = Speaker(pytest.fail), Event()
    read = speaker.mixer.read

    def overheard(count):
        if any(levels := read(count)) and count:
            has_sounded.set()
        return levels

    speaker.mixer.read = overheard
    for sound in Sound:
        speaker.play(sound)
    assert has_sounded.wait(PATIENCE)
    speaker.close()
    assert [device_log.get(timeout=PATIENCE) for _ in range(2)] == ["opened Null", "closed"]
    assert device_log.empty()


def test_the_device_is_closed_when_idle_and_opened_for_the_next_sound(device_log, monkeypatch):
    monkeypatch.setattr(sound_module, "IDLE_SECONDS", 0.01)
    speaker = Speaker(pytest.fail)
    for _ in range(2):
        speaker.play(Sound.STEP)
        assert [device_log.get(timeout=PATIENCE) for _ in range(2)] == ["opened Null", "closed"]
    speaker.close()


def test_the_device_is_closed_with_the_program(home, device_log, monkeypatch):
    monkeypatch.setattr(sound_module, "IDLE_SECONDS", 10 * PATIENCE)
    driver = Driver(home, save("fearsome")).press("*")
    assert device_log.get(timeout=PATIENCE) == "opened Null"
    close_all()
    assert device_log.get(timeout=PATIENCE) == "closed"
    assert not driver.app.is_running


def test_a_missing_device_is_reported_once_and_its_sounds_are_not_kept_for_later(monkeypatch):
    # A back end for the web, which no build for Python has.
    monkeypatch.setattr(sound_module, "BACKENDS", ("WEBAUDIO",))
    reports = []
    speaker = Speaker(lambda: reports.append("no device"))
    for sound in Sound:
        speaker.play(sound)
    speaker.close()
    speaker._thread.join(PATIENCE)
    assert reports == ["no device"]
    assert not any(heard_from(speaker.mixer))


def test_miniaudio_is_not_loaded_before_the_first_sound():
    script = "import sys, boardgames.ui.app; sys.exit('miniaudio' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", script]) == 0


def mixing(home, **settings):
    """An app whose sounds wait in the mixer for the test to read."""
    driver = Driver(home, save("fearsome"), **settings)
    driver.app.speaker.play = driver.app.speaker.mixer.start
    return driver, driver.app.speaker.mixer


def test_switching_the_sound_off_stops_what_is_playing(home):
    driver, mixer = mixing(home, sound="on")
    driver.app.play(Sound.FANFARE)
    assert any(mixer.read(441))
    driver.press("*")
    assert not any(mixer.read(441))
    driver.press("*")
    assert heard_from(mixer) == padded(file_of(Sound.HIT))


def test_the_volume_is_chosen_in_settings_and_is_heard_at_once(home):
    driver, mixer = mixing(home, sound="on")
    driver.press("escape").click("Settings")
    peaks = {}
    for _ in range(2):
        driver.click_on("#volume")
        peaks[Settings(home).choice("volume")] = max(map(abs, heard_from(mixer)))
    assert 0 < peaks["quiet"] < max(map(abs, file_of(Sound.HIT))) < peaks["loud"] < 32_767


def listening(home, game, **settings):
    driver, heard = Driver(home, game, **settings), []
    driver.app.speaker.play = heard.append
    return driver, heard


def test_there_is_silence_until_the_speaker_is_turned_on_and_it_stays_on(home):
    driver, heard = listening(home, save("floaty", [LAYOUT, LAYOUT]))
    driver.press("tab pause").type("r1").press("enter")
    assert heard == []
    driver.click_place(KeyPlace("asterisk")).type("y1").press("enter")
    assert heard[-1] == Sound.HIT
    assert Settings(home).choice("sound") == "on"


def test_every_hit_sounds_the_same_until_the_floaty_is_found(home):
    driver, heard = listening(home, save("floaty", [LAYOUT, LAYOUT]), sound="on")
    driver.press("tab pause")
    for call in ("y1", "r3", "r4", "g1", "r5", "r1", "o6"):
        driver.type(call).press("enter pause")
    assert heard == ["hit", "hit", "hit", "quack", "snap", "pop", "splash"]


def test_the_monster_is_heard_to_step(home):
    bots = [{"name": name, "bot": "easy"} for name in "AB"]
    driver, heard = listening(home, save("fearsome", players=bots), sound="on")
    driver.wait(25)
    assert heard.count(Sound.STEP) >= 5


@pytest.mark.skipif(sys.platform != "linux", reason="it takes ALSA's devices away")
def test_with_no_device_the_screen_says_so_and_gets_none_of_alsas_complaints(home, tmp_path):
    (tmp_path / "alsa.conf").write_text("")
    no_devices = {
        "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"),
        "PULSE_SERVER": f"unix:{tmp_path / 'nobody'}",
        "JACK_DEFAULT_SERVER": "nobody",
    }
    with Terminal([COMMAND, "fearsome", "--players", "Ada,Bo"], home, **no_devices) as terminal:
        terminal.expect("Ada: pick")
        terminal.send("*")
        while b"No sound can be played" not in terminal.output:
            assert terminal.read(PATIENCE)
        terminal.send("ctrl+q")
        assert terminal.finish() == 0
        assert b"ALSA" not in terminal.output


def test_the_speaker_shows_a_change_that_is_made_in_settings(home):
    driver = Driver(home, save("floaty", [LAYOUT, LAYOUT])).press("tab pause")
    assert not driver.pools.is_sound_on
    driver.press("escape").click("Settings").click_on("#sound").press("escape")
    assert Settings(home).choice("sound") == "on"
    assert driver.pools.is_sound_on
