"""Answers each line of standard input with what the real libraries do."""

import json
import os
import re
import sys

import parse
import pytest
from behave.__main__ import main as behave
from parse_type import cfparse


def matches(kind, pattern, texts):
    number = parse.with_pattern(r"\d+")(lambda text: text)
    try:
        if kind == "regex":
            match = re.compile(pattern).fullmatch
        else:
            parser = cfparse.Parser if ":N" in pattern else parse.Parser
            match = parser(pattern, {"N": number})._match_re.match
    except re.error:
        return "invalid"
    return "".join("1" if match(text) else "0" for text in texts)


def run(runner, folder, target):
    """Each run gets a process of its own, since both runners keep global state."""
    sys.stdout.flush()
    if os.fork() == 0:
        os.chdir(folder)
        try:
            if runner == "behave":
                behave(["--no-capture", "--format=null", "--no-summary", target])
            else:
                pytest.main(["-sq", "--tb=no", "--assert=plain", "-ppytest_bdd.plugin", target])
        except Exception as error:
            print("\nCRASH", type(error).__name__)
        sys.stdout.flush()
        os._exit(0)
    os.wait()
    return "\nEND"


for line in sys.stdin.readlines():
    request = json.loads(line)
    print((matches if request[0] in ("regex", "format") else run)(*request))
