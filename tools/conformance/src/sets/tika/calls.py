"""Makes each call of tika-python, and prints as JSON what was wrong with it, or null."""

import gzip
import io
import json
import os
import tempfile
import zipfile

from tika import config, detector, language, parser, unpack

ENGLISH = "The harbour was quiet that morning, and the boats had not yet gone out to sea."
FRENCH = "Le port était calme ce matin-là, et les bateaux ne sortaient pas encore en mer."
PAGE = f"<html><head><title>Tides</title></head><body><p>{ENGLISH}</p></body></html>"
PAGE_FILE, NOTE_FILE, ZIP_FILE = "marée d'été.html", "note.txt", "notes.zip"


def zipped():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("a.txt", "First note")
        archive.writestr("海/b.txt", "Second note")
    return buffer.getvalue()


def is_page(parsed):
    return parsed["content"].strip() == ENGLISH and parsed["metadata"]["dc:title"] == "Tides"


def is_unpacked(result):
    files = {"a.txt": b"First note", "海/b.txt": b"Second note"}
    return (
        result["attachments"] == files
        and result["metadata"]["Content-Type"] == "application/zip"
        and "a.txt" in result["content"]
    )


CALLS = {
    "parser.from_file": (lambda: parser.from_file(PAGE_FILE), is_page),
    "parser.from_file, its name": (
        lambda: parser.from_file(PAGE_FILE)["metadata"]["resourceName"],
        PAGE_FILE.__eq__,
    ),
    "parser.from_file, an open file": (lambda: parser.from_file(open(PAGE_FILE, "rb")), is_page),
    "parser.from_file, xmlContent": (
        lambda: parser.from_file(PAGE_FILE, xmlContent=True)["content"],
        lambda content: f"<p>{ENGLISH}</p>" in content,
    ),
    "parser.from_file, service text": (
        lambda: parser.from_file(PAGE_FILE, service="text")["content"].strip(),
        ENGLISH.__eq__,
    ),
    "parser.from_file, service meta": (
        lambda: parser.from_file(PAGE_FILE, service="meta")["metadata"]["language"],
        "en".__eq__,
    ),
    "parser.from_file, an archive": (
        lambda: parser.from_file(ZIP_FILE)["content"],
        lambda content: content.endswith("\nFirst note\nSecond note\n"),
    ),
    "parser.from_buffer": (lambda: parser.from_buffer(PAGE), is_page),
    "parser.from_buffer, gzip": (
        lambda: parser.from_buffer(gzip.compress(PAGE.encode()), headers={"Content-Encoding": "gzip"}),
        is_page,
    ),
    "parser.from_buffer, nothing": (
        lambda: parser.from_buffer(""),
        lambda parsed: parsed["status"] == 200 and parsed["content"] is None,
    ),
    "parser.from_buffer, damaged": (
        lambda: parser.from_buffer(b"%PDF-1.4 and no more")["metadata"],
        lambda metadata: "X-TIKA:EXCEPTION:container_exception" in metadata,
    ),
    "parser.from_buffer, as Haystack calls it": (
        lambda: parser.from_buffer(
            io.BytesIO(PAGE.encode()),
            serverEndpoint=os.environ["TIKA_SERVER_ENDPOINT"] + "/tika",
            xmlContent=True,
        )["content"],
        lambda content: f"<p>{ENGLISH}</p>" in content,
    ),
    "detector.from_file": (lambda: detector.from_file(ZIP_FILE), "application/zip".__eq__),
    "detector.from_buffer": (lambda: detector.from_buffer(PAGE), "text/html".__eq__),
    "language.from_file": (lambda: language.from_file(NOTE_FILE), "fr".__eq__),
    "language.from_buffer": (lambda: language.from_buffer(ENGLISH), "en".__eq__),
    "unpack.from_file": (lambda: unpack.from_file(ZIP_FILE), is_unpacked),
    "unpack.from_buffer": (lambda: unpack.from_buffer(zipped()), is_unpacked),
    "unpack.from_file, nothing embedded": (lambda: unpack.from_file(PAGE_FILE), is_page),
    "config.getParsers": (
        lambda: json.loads(config.getParsers())["children"],
        lambda parsers: any("application/pdf" in each["supportedTypes"] for each in parsers),
    ),
    "config.getMimeTypes": (
        lambda: json.loads(config.getMimeTypes())["application/xml"]["alias"],
        lambda aliases: "text/xml" in aliases,
    ),
    "config.getDetectors": (
        lambda: json.loads(config.getDetectors()),
        lambda root: root["composite"] and len(root["children"]) > 0,
    ),
}


def fault_of(call, is_right):
    try:
        answer = call()
        return None if is_right(answer) is True else f"gave {answer!r}"
    except Exception as error:
        return f"raised {error!r}"


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    for name, content in {PAGE_FILE: PAGE.encode(), NOTE_FILE: FRENCH.encode(), ZIP_FILE: zipped()}.items():
        with open(name, "wb") as file:
            file.write(content)
    print(json.dumps({name: fault_of(*check) for name, check in CALLS.items()}))
