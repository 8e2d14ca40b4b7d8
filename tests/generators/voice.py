"""Records the voice's clips from `lines.toml`, and checks each with a speech recogniser.

    pip install piper-tts soundfile soxr torch transformers
    python -m tests.generators.voice [CLIP ...]

It records the clips that are named, and those whose sentence is new or has changed. Piper never
says a sentence the same way twice, so one that Whisper mishears is recorded again. If every take
is misheard, the clip is left out and listed: reword it. The two models come from Hugging Face.
"""

import json
import re
import sys
import tomllib
from io import BytesIO
from pathlib import Path

import numpy
import onnxruntime
import soundfile
import soxr
import torch
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig
from transformers import pipeline

from boardgames.ui.sound import RATE, VOICE

MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
TAKES = 6
# A little slower than the voice's own pace, for a small child.
STYLE = SynthesisConfig(length_scale=1.1)
PEAK, SILENCE, SECONDS_OF_PAUSE = 0.55, 0.01, 0.15
# Spellings that sound just the same. Whisper does not know the word "floaty".
SOUND_ALIKES = {
    "one": ["1", "won"],
    "two": ["2", "to", "too"],
    "three": ["3"],
    "four": ["4", "for"],
    "five": ["5"],
    "six": ["6"],
    "seven": ["7"],
    "eight": ["8", "ate"],
    "red": ["read"],
    "blue": ["blew"],
    "bear": ["bare"],
    "floaty": ["floatie"],
    "floaties": ["floatys"],
}
SPELLINGS = {other: word for word, others in SOUND_ALIKES.items() for other in others}


def load_voice():
    model, config = (hf_hub_download("rhasspy/piper-voices", MODEL + end) for end in ("", ".json"))
    # PiperVoice.load would take every core.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    settings = PiperConfig.from_dict(json.loads(Path(config).read_bytes()))
    return PiperVoice(session=onnxruntime.InferenceSession(model, options), config=settings)


def load_listener():
    """A function from samples to the words that Whisper hears in them."""
    whisper = pipeline("automatic-speech-recognition", "openai/whisper-base")
    # Whole numbers for weights nearly halve the time.
    whisper.model = torch.ao.quantization.quantize_dynamic(whisper.model, {torch.nn.Linear})
    settings = {"language": "en", "num_beams": 1, "max_new_tokens": 60}
    return lambda levels: whisper(levels, generate_kwargs=settings)["text"]


def record(voice, words):
    """One take, as the bytes of an Ogg file. Each sentence is trimmed, and followed by a pause."""
    parts = []
    for sentence in voice.synthesize(words, STYLE):
        levels = soxr.resample(sentence.audio_float_array, sentence.sample_rate, RATE)
        loud = numpy.flatnonzero(abs(levels) > SILENCE)
        parts.append(levels[max(0, loud[0] - RATE // 50) : loud[-1] + RATE // 50])
        parts.append(numpy.zeros(int(SECONDS_OF_PAUSE * RATE)))
    levels, file = numpy.concatenate(parts), BytesIO()
    soundfile.write(
        file, levels * PEAK / abs(levels).max(), RATE, format="OGG", compression_level=1
    )
    return file.getvalue()


def sounds_of(words):
    """The words without what cannot be heard: capitals, punctuation, spaces and spelling."""
    found = re.findall(r"\d|[a-z]+", words.lower().replace("'", ""))
    return "".join(SPELLINGS.get(word, word) for word in found)


def main(wanted):
    lines = tomllib.loads((VOICE / "lines.toml").read_text(encoding="utf-8"))
    index = VOICE / "clips.json"
    clips = json.loads(index.read_bytes()) if index.exists() else {}
    clips = {
        name: clip
        for name, clip in clips.items()
        if clip["words"] == lines.get(name) and name not in wanted
    }
    voice, listen = load_voice(), load_listener()
    for name in [name for name in lines if name not in clips]:
        for take in range(1, TAKES + 1):
            ogg = record(voice, lines[name])
            levels, _ = soundfile.read(BytesIO(ogg), dtype="float32")
            heard = listen(levels)
            is_right = sounds_of(heard) == sounds_of(lines[name])
            print(f"{name}, take {take}: {'right' if is_right else 'MISHEARD'}:{heard}", flush=True)
            if is_right:
                (VOICE / f"{name}.ogg").write_bytes(ogg)
                clips[name] = {"seconds": round(len(levels) / RATE, 2), "words": lines[name]}
                write_index(index, clips)
                break
    write_index(index, clips)
    for path in VOICE.glob("*.ogg"):
        if path.stem not in clips:
            path.unlink()
    if missing := [name for name in lines if name not in clips]:
        sys.exit(f"Misheard in every take: {', '.join(missing)}")


def write_index(path, clips):
    rows = (f"{json.dumps(name)}: {json.dumps(clips[name])}" for name in sorted(clips))
    path.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
