"""Checks the network against Twilio's published description of Calls, when it is to hand."""

import json
from email.utils import parsedate_to_datetime
from pathlib import Path

import jsonschema
import pytest

from rehearsal.network import Pickup, parameters
from rehearsal.network.records import FINAL_STATUSES, LIVE_STATUSES
from tests.rehearsal.network_bench import (
    PATIENT,
    Scripted,
    bench_fixture,  # noqa: F401
)

SPEC = Path(__file__).parents[3] / "shared" / "twilio-calls.openapi.json"
pytestmark = pytest.mark.skipif(not SPEC.exists(), reason="Twilio's OpenAPI file is not here")


@pytest.fixture(scope="module")
def operations():
    """Each operation by its id, with its references and `nullable` made plain JSON Schema."""
    spec = json.loads(SPEC.read_text())

    def plain(node):
        if isinstance(node, list):
            return [plain(item) for item in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            return plain(spec["components"]["schemas"][node["$ref"].rpartition("/")[2]])
        node = {key: plain(value) for key, value in node.items()}
        if node.get("nullable"):
            node["type"] = [node["type"], "null"]
        if "properties" in node:
            node |= {"required": list(node["properties"]), "additionalProperties": False}
        return node

    return {op["operationId"]: plain(op) for path in spec["paths"].values() for op in path.values()}


def inputs(operation):
    if "requestBody" in operation:
        (content,) = operation["requestBody"]["content"].values()
        return content["schema"]["properties"]
    return {p["name"]: p["schema"] for p in operation["parameters"] if p["in"] == "query"}


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("CreateCall", parameters.CREATE_CALL),
        ("UpdateCall", parameters.UPDATE_CALL),
        ("ListCall", parameters.LIST_CALLS),
    ],
)
def test_the_parameters_and_their_values_agree(operations, name, rules):
    described = inputs(operations[name])
    assert set(rules) == set(described)
    candidates = {*LIVE_STATUSES, *FINAL_STATUSES, "initiated", "GET", "POST", "PUT"}
    for parameter, schema in described.items():
        rule = rules[parameter]
        if "enum" in schema:
            accepted = {value for value in candidates | set(schema["enum"]) if rule(value)}
            assert accepted == set(schema["enum"]), parameter
        if schema["type"] in ("integer", "boolean") or "pattern" in schema:
            assert not rule("words"), parameter
        for bound, step in (("minimum", -1), ("maximum", 1)):
            if bound in schema:
                assert rule(str(schema[bound])) and not rule(str(schema[bound] + step)), parameter


@pytest.mark.parametrize("pickup", Pickup)
def test_every_response_fits_its_schema(bench, operations, pickup):
    formats = jsonschema.FormatChecker(formats=())
    formats.checks("date-time-rfc-2822", ValueError)(lambda at: not at or parsedate_to_datetime(at))

    def assert_fits(name):
        response = bench.client.http_client._test_only_last_response
        described = operations[name]["responses"][str(response.status_code)]
        schema = described["content"]["application/json"]["schema"]
        jsonschema.validate(json.loads(response.text), schema, format_checker=formats)

    bench.app.pages["/start"] = "<Say>Hello</Say>"
    bench.parties[PATIENT] = Scripted(pickups=[pickup])
    call = bench.create(machine_detection="Enable")
    assert_fits("CreateCall")
    bench.create().update(status="canceled")
    assert_fits("UpdateCall")
    while at := bench.network.next_event_at():
        bench.time = at
        bench.network.run_due()
        call.fetch()
        assert_fits("FetchCall")
    bench.client.calls.page(page_size=1)
    assert_fits("ListCall")
