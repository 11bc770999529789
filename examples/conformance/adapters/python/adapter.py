"""Answers cukecheck's fixture suites with the official Python libraries."""

import json
import sys
from typing import Any

from cucumber_expressions.argument import Argument
from cucumber_expressions.expression import CucumberExpression
from cucumber_expressions.expression_parser import CucumberExpressionParser
from cucumber_expressions.expression_tokenizer import CucumberExpressionTokenizer
from cucumber_expressions.parameter_type_registry import ParameterTypeRegistry
from cucumber_expressions.regular_expression import RegularExpression
from cucumber_tag_expressions import parse as parse_tags
from gherkin.stream.gherkin_events import GherkinEvents

Json = dict[str, Any]

TYPES = ParameterTypeRegistry()
GHERKIN = GherkinEvents.Options(print_source=False, print_ast=True, print_pickles=True)


def arguments_of(expression: CucumberExpression | RegularExpression, text: str) -> Json:
    arguments = expression.match(text)
    if arguments is None:
        return {"arguments": None}
    return {"arguments": [value_of(argument) for argument in arguments]}


def value_of(argument: Argument) -> object:
    """The protocol has big numbers as text, so that no JSON reader rounds them."""
    is_big = argument.parameter_type.name in ("biginteger", "bigdecimal")
    return str(argument.value) if is_big else argument.value


def result_of(request: Json) -> Json | None:
    expression = request.get("expression", "")
    match request["operation"]:
        case "parse-gherkin":
            events = GherkinEvents(GHERKIN).enum({"source": request["source"]})
            return {"envelopes": list(events)}
        case "match":
            return arguments_of(CucumberExpression(expression, TYPES), request["text"])
        case "match-regex":
            return arguments_of(RegularExpression(expression, TYPES), request["text"])
        case "tokenize":
            tokens = CucumberExpressionTokenizer().tokenize(expression)
            return {"tokens": [token.to_json() for token in tokens]}
        case "parse-expression":
            return {"ast": CucumberExpressionParser().parse(expression).to_json()}
        case "to-regex":
            return {"regex": CucumberExpression(expression, TYPES).regexp}
        case "format-tags":
            return {"formatted": str(parse_tags(expression))}
        case "evaluate-tags":
            return {"matches": parse_tags(expression).evaluate(request["tags"])}
    return None


def answer(request: Json) -> Json:
    try:
        result = result_of(request)
    except Exception as error:  # noqa: BLE001 - whatever a library raises is its answer
        return {"error": {"message": str(error)}}
    return (
        {"unsupported": request["operation"]} if result is None else {"result": result}
    )


for line in sys.stdin.buffer:
    request = json.loads(line)
    print(json.dumps({"id": request["id"], **answer(request)}), flush=True)
