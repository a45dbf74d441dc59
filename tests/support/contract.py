"""Holds replies against openapi.yaml."""

import pathlib

import jsonschema
import yaml

SPEC = yaml.load(pathlib.Path("openapi.yaml").read_text(), yaml.CSafeLoader)


def resolve(node):
    if "$ref" not in node:
        return node
    _, _, kind, name = node["$ref"].split("/")
    return SPEC["components"][kind][name]


def validate(value, schema):
    newest_dialect = jsonschema.validators.validator_for({})
    newest_dialect({**schema, "components": SPEC["components"]}).validate(value)


def documented_fields(schema):
    schema = resolve(schema)
    branches = [resolve(branch) for branch in schema.get("oneOf", [schema])]
    return {field for branch in branches for field in branch["properties"]}


def check_reply(path, reply):
    path = path.partition("?")[0].rstrip("/") or "/"
    (operation,) = SPEC["paths"].get(path, SPEC["paths"]["/web/{file}"]).values()
    response = resolve(operation["responses"][str(reply.status)])
    media_type = reply.headers["Content-Type"].partition(";")[0]
    schema = response["content"][media_type]["schema"]
    for header in response.get("headers", {}):
        assert reply.headers[header]
    if media_type.endswith("json") and 0 < len(reply.body) < 100_000:
        validate(reply.json(), schema)
        assert set(reply.json()) <= documented_fields(schema)
