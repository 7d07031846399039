"""Reading a file of scenarios. docs/commands.md gives the format."""

import json
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

Scenario = dict[str, Any]


class BadScenarios(ValueError):
    pass


def _map(**properties: object) -> dict[str, object]:
    return {"type": "object", "properties": properties, "additionalProperties": False}


_TEXT = {"type": "string"}
_DATE = {"type": "string", "format": "date"}
_YES_OR_NO = {"type": ["boolean", "null"]}
_REPLIES = {"type": "array", "items": _TEXT}
_SCENARIO = _map(
    id={"type": ["string", "integer"]},
    today=_DATE,
    patient=_map(
        first_name=_TEXT,
        surname=_TEXT,
        date_of_birth=_DATE,
        consent=_YES_OR_NO,
        uses_portal=_YES_OR_NO,
    ),
    appointment=_map(seen_on=_DATE, attended=_YES_OR_NO, medication_changed=_YES_OR_NO),
    staffed_line={"enum": ["answers", "no_answer"]},
    checkin={
        "type": "array",
        "items": {
            "anyOf": [
                {"enum": ["no_answer", "busy", "voicemail"]},
                {"type": "object", "additionalProperties": {"anyOf": [_REPLIES, _TEXT]}},
            ]
        },
    },
    release=_map(
        earliest=_DATE,
        latest=_DATE,
        time_of_day=_TEXT,
        mode=_TEXT,
        clinician={"type": ["string", "null"]},
        words={"type": ["string", "null"]},
    ),
    reception={"type": "array", "items": {"anyOf": [{"enum": ["no_answer", "busy"]}, _REPLIES]}},
    expect={},  # for whoever checks the results
) | {"required": ["id"]}
_VALIDATOR = Draft202012Validator(_SCENARIO, format_checker=Draft202012Validator.FORMAT_CHECKER)


def _as_speech(value: object) -> object:
    """YAML reads an unquoted yes, no or 3 as something other than text."""
    if isinstance(value, list):
        return [_as_speech(each) for each in value]
    if isinstance(value, dict):
        return {key: _as_speech(each) for key, each in value.items()}
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return str(value) if isinstance(value, int) else value


def read_scenarios(path: Path) -> list[Scenario]:
    try:
        loaded = json.loads(json.dumps(yaml.safe_load(path.read_bytes()), default=str))
    except OSError as error:
        raise BadScenarios(f"Cannot read {path}: {error.strerror}.") from None
    except (yaml.YAMLError, ValueError, TypeError) as error:
        raise BadScenarios(f"{path} is not valid YAML: {error}") from None
    if not isinstance(loaded, list) or not all(isinstance(each, dict) for each in loaded):
        raise BadScenarios(f"{path} must hold a list of scenarios, each starting “- id:”.")
    scenarios = []
    for number, given in enumerate(loaded, 1):
        scenario = {
            key: _as_speech(value) if key in ("checkin", "reception") else value
            for key, value in given.items()
            if value is not None
        }
        if fault := best_match(_VALIDATOR.iter_errors(scenario)):
            where = ".".join(map(str, fault.absolute_path))
            name = scenario.get("id", number)
            raise BadScenarios(f"Scenario {name}{where and f', {where}'}: {fault.message}.")
        scenarios.append(scenario)
    return scenarios
