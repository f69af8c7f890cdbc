"""Reads a PDF with poppler's programs."""

import shutil
import subprocess

import pytest

needs_poppler = pytest.mark.skipif(
    not all(map(shutil.which, ("pdftoppm", "pdftotext", "pdfimages", "pdfinfo"))),
    reason="poppler-utils is not installed, and its programs read the PDF",
)


def poppler(*arguments):
    done = subprocess.run([str(each) for each in arguments], capture_output=True, check=True)
    assert b"Syntax Error" not in done.stderr
    return done.stdout


def pages(pdf):
    """The words of each, with single spaces."""
    text = poppler("pdftotext", "-layout", pdf, "-").decode()
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def words(pdf):
    return " ".join(pages(pdf))
