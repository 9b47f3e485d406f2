"""The JSON Schema and the manual, held against the shipped configs and the parser."""

import copy
import json
import re

import jsonschema
import pytest
import yaml

from support import ROOT, puzzlestat, write_config

SCHEMA = json.loads((ROOT / "config" / "puzzlestat.schema.json").read_text(encoding="utf-8"))
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
DEFINITIONS = SCHEMA["definitions"]
MANUAL = "".join((ROOT / "docs" / page).read_text(encoding="utf-8")
                 for page in ("config.md", "programs.md"))
SHIPPED = sorted([*ROOT.glob("config/*.yaml"), *ROOT.glob("examples/*/*.yaml")])
NONSENSE = "qqqqqqqq"

BASE = {
    "experiments": {
        "diffy": {"game": "diffy", "exact": False, "max": 2**63 - 1, "sample": {"sizes": 1}},
        "b4": {"game": "b4", "deals": 1, "sample": {"sizes": 1}},
        "program": {"game": "program", "command": ["./solve", "{cap}"], "version": 1, "deals": 1,
                    "cap": 1},
    },
    "statistics": {},
}


def game_keys(game):
    rule, = (rule for rule in DEFINITIONS["experiment"]["allOf"]
             if rule["if"]["properties"].get("game") == {"const": game})
    narrower = rule["then"].get("properties", {})
    return {key: {**DEFINITIONS["experiment"]["properties"][key], **narrower.get(key, {})}
            for key in rule["then"]["propertyNames"]["enum"]}


# The schema of each key, by the path to its section in BASE.
SECTIONS = {
    (): SCHEMA["properties"],
    ("statistics",): DEFINITIONS["statistics"]["properties"],
    ("experiments", "b4", "sample"): DEFINITIONS["sample"]["properties"],
    **{("experiments", game): game_keys(game)
       for game in DEFINITIONS["experiment"]["properties"]["game"]["enum"]},
}
KEYS = [(path, key, rules) for path, keys in SECTIONS.items() for key, rules in keys.items()]


def changed(path, key, value):
    section = config = copy.deepcopy(BASE)
    for step in path:
        section = section[step]
    section[key] = value
    return config


def check(folder, config):
    return puzzlestat("check", write_config(folder, json.dumps(config)), status=None)


def offered(folder, config):
    """What the parser lists when it meets a word that is like none of its own."""
    return set(check(folder, config).stderr.strip().split("choose from ")[1].split(", "))


def test_the_schema_is_one():
    jsonschema.Draft7Validator.check_schema(SCHEMA)


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.name)
def test_shipped_configs_pass(path):
    VALIDATOR.validate(yaml.safe_load(path.read_text(encoding="utf-8")))
    puzzlestat("check", path)


def test_the_starter_passes(tmp_path):
    puzzlestat("init", tmp_path)
    test_shipped_configs_pass(tmp_path / "puzzlestat.yaml")


def test_the_manuals_examples_pass(tmp_path):
    examples = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
    assert examples
    for example in examples:
        VALIDATOR.validate(yaml.safe_load(example))
        puzzlestat("check", write_config(tmp_path, example))


@pytest.mark.parametrize("path", SECTIONS, ids=str)
def test_keys_are_the_parsers(tmp_path, path):
    config = changed(path, NONSENSE, 1)
    assert offered(tmp_path, config) == set(SECTIONS[path])
    assert not VALIDATOR.is_valid(config)
    assert all(f"| `{key}` |" in MANUAL for key in SECTIONS[path])


def test_choices_are_the_parsers(tmp_path):
    for path, key, rules in KEYS:
        if len(rules.get("enum", ())) > 1:
            assert offered(tmp_path, changed(path, key, NONSENSE)) == set(rules["enum"])


def test_ranges_are_the_parsers(tmp_path):
    sizes = (("experiments", "b4", "sample"), "sizes", DEFINITIONS["size"])
    for path, key, rules in KEYS + [sizes]:
        if "maximum" not in rules:
            continue
        least, most = rules["minimum"], rules["maximum"]
        step = 1 if isinstance(most, int) else 1e-10
        for value in least - step, least, most, most + step:
            valid = least <= value <= most
            config = changed(path, key, value)
            if key == "ring":  # the largest rings take only smaller entries
                del config["experiments"]["diffy"]["max"]
            assert VALIDATOR.is_valid(config) == valid, (key, value)
            assert check(tmp_path, config).returncode == (0 if valid else 2), (key, value)


@pytest.mark.parametrize("experiment, valid", [
    ("{game: diffy, bins: [0-3, 4, 5+], sample: {sizes: [1e3, 2_000]}}", True),
    ("{game: diffy, bins: [original, auto: 5]}", True),
    ("{game: b4, boards: all, size: 3, colours: RYBC}", True),
    ("{game: program, command: [x, '{a}'], version: a, deals: [0, 5-9], settings: {a: 1}}", True),
    ("{game: program, command: [x], deals: 1}", False),
    ("{max: 3}", False),
    ("{game: diffy, size: 5}", False),
    ("{game: diffy, max: nine}", False),
    ("{game: diffy, exact: false}", False),
    ("{game: diffy, sample: {seed: 1}}", False),
    ("{game: b4}", False),
    ("{game: b4, deals: 1, boards: all}", False),
    ("{game: b4, deals: 1, colours: RRBC}", False),
])
def test_both_judge_alike(tmp_path, experiment, valid):
    config = {"experiments": {"e": yaml.safe_load(experiment)}}
    assert VALIDATOR.is_valid(config) == valid
    assert check(tmp_path, config).returncode == (0 if valid else 2)
