"""Every list, string and number in every request has a bound. A new one without it fails here."""

import re
from typing import Annotated, Any

import pytest
from fastapi import FastAPI
from pydantic import Field, TypeAdapter

from gamechest._core.game import all_games
from gamechest._server import app
from gamechest._server.routes import schemas
from tests.support.server import bearer
from tests.support.tables import ANN, BO

ANY_VALUE = TypeAdapter(schemas.Options).json_schema()["description"]
"""Marks the one place that takes any value. Each game's options are walked by themselves."""


def unbounded(schema, root, place):
    """The places in a JSON Schema that have no bound."""
    if "$ref" in schema:
        for name in schema["$ref"].split("/")[1:]:
            schema = (root if name in root else schema)[name]
        yield from unbounded(schema, root, place)
    elif "enum" in schema or "const" in schema or schema.get("type") in ("boolean", "null"):
        return
    elif branches := schema.get("anyOf") or schema.get("oneOf"):
        for branch in branches:
            yield from unbounded(branch, root, place)
    elif "properties" in schema:
        for name, field in schema["properties"].items():
            yield from unbounded(field, root, f"{place}.{name}")
    else:
        needs = {
            "string": {"maxLength"},
            "integer": {"minimum", "maximum"},
            "number": {"minimum", "maximum"},
            "array": {"maxItems"},
            "object": {"maxProperties", "propertyNames"},
        }
        if not needs.get(schema.get("type"), {"type"}) <= set(schema):
            yield place
        parts = [schema[key] for key in ("items", "additionalProperties") if key in schema]
        if schema.get("description") != ANY_VALUE:
            for part in [*parts, *schema.get("prefixItems", ())]:
                yield from unbounded({} if part is True else part, root, f"{place}[]")


@pytest.fixture(scope="module")
def every_route():
    """OpenAPI for the page's own routes as well."""
    whole = FastAPI()
    for router in app.ROUTERS:
        for route in router.routes:
            if hasattr(route, "methods"):
                whole.add_api_route(route.path, route.endpoint, methods=route.methods)
    return whole.openapi()


def operations(spec):
    return [(path, m, each) for path, ways in spec["paths"].items() for m, each in ways.items()]


def test_every_parameter_and_body_of_every_route_is_bounded(every_route):
    found = []
    for path, _method, operation in operations(every_route):
        for each in operation.get("parameters", ()):
            found += unbounded(each["schema"], every_route, f"{path} {each['name']}")
        for body in operation.get("requestBody", {}).get("content", {}).values():
            found += unbounded(body["schema"], every_route, f"{path} body")
    assert len(operations(every_route)) > 40
    assert found == []


def subclasses(model):
    return [each for child in model.__subclasses__() for each in (child, *subclasses(child))]


def test_so_is_every_socket_message_and_every_games_options():
    models = [*subclasses(schemas.Request), *(game.options for game in all_games())]
    assert {"_Hello", "_Look"} <= {model.__name__ for model in models}
    roots = {model.__name__: model.model_json_schema() for model in models}
    assert [place for name, root in roots.items() for place in unbounded(root, root, name)] == []


@pytest.mark.parametrize(
    "loose",
    [
        str,
        Annotated[int, Field(ge=0)],
        list[bool],
        schemas.Few[str | None],
        Annotated[dict[schemas.Text, Any], Field(max_length=3)],
        Annotated[dict[str, bool], Field(max_length=3)],
    ],
)
def test_the_walk_finds_a_field_with_no_bound(loose):
    schema = TypeAdapter(loose).json_schema()
    assert list(unbounded(schema, schema, "it"))


def test_no_huge_value_in_an_address_is_a_fault(every_route, server):
    table, key = server.create("mancala", [ANN, BO])
    huge, faults = "9" * 5000, []
    for path, method, operation in operations(every_route):
        names = [
            each["name"]
            for each in operation.get("parameters", ())
            if each["in"] in ("path", "query")
        ]
        for name in names:
            usual = dict.fromkeys(names, "1") | {"id": table if "tables" in path else "chess"}
            values = usual | {name: huge}
            query = {n: value for n, value in values.items() if f"{{{n}}}" not in path}
            url = re.sub(r"\{(\w+)\}", lambda found, values=values: values[found[1]], path)
            answer = server.http.request(method, url, params=query, headers=bearer(key))
            if not answer.is_client_error or len(answer.content) > 500:
                faults.append((path, name, answer.status_code))
    assert faults == []


def test_a_list_past_its_bound_is_refused_by_name_and_a_mere_mistake_keeps_its_own_error(server):
    def refusal(**body):
        return server.http.post("/api/tables", json={"game": "chess", **body}).json()

    assert refusal(seats=[{"bot": 1}] * 5000)["message"].startswith("seats: List should have at")
    assert refusal(seats=[{"bot": 1}] * 50)["code"] == "bad_players"
    assert refusal(seats=[ANN, {"bot": 99}])["code"] == "bad_level"
    assert refusal(seats=[ANN, BO], options={"draws": [1]})["code"] == "bad_option"


def test_openapi_gives_413_for_every_route(server):
    listed = operations(server.http.get("/openapi.json").json())
    assert listed
    assert all("413" in operation["responses"] for *_, operation in listed)
