"""Jinja's sandbox, which keeps templates from Python, with limits on their time and memory added.

Two rules keep a template small and quick. Every value that it works out is measured and charged to a budget.
No single operation starts if the size of its operands would let it make a huge result.
"""

import functools
import re
import time
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, MappingView, Sequence
from contextvars import ContextVar
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from huddle import limits
from huddle.names import nearest, suggestion
from huddle.words import listed, shortened

_FILTERS = """abs batch capitalize center count d default dictsort first float format indent int items join
    last length list lower map max min reject rejectattr replace reverse round select selectattr slice sort
    string sum title trim truncate unique upper wordcount"""
_METHODS = """capitalize center count endswith get index items join keys ljust lower lstrip removeprefix
    removesuffix replace rjust rstrip split splitlines startswith strip title upper values zfill"""
_TAKE_A_SIZE = ("*", "range", "batch", "slice", "round", "indent", "center", "ljust", "rjust", "zfill")
_TAKE_A_FORMAT = ("%", "format", "odd", "even", "divisibleby")  # the three tests use %
_WIDTH = re.compile(r"%%|%[-#0 +]*([*(]|\d*)(?:\.(\*|\d*))?")
_OTHER_FILES = (nodes.Include, nodes.Extends, nodes.Import, nodes.FromImport, nodes.Block)
_NO_OTHER_FILES = "must stand alone, without blocks or other files."
_NUMBER_BITS = 128
_ALL_VALUES = 25 * limits.TEMPLATE_OUTPUT  # the budget: the sizes of a template's values, added up


class PastLimit(Exception):
    """A template passed a limit. The message completes a sentence that starts with `The text`."""


class _Budget:
    """The steps, size and time that a template has used. Time is processor time, so load does not count."""

    def __init__(self) -> None:
        self.steps = self.size = 0
        self.ends = time.process_time() + limits.TEMPLATE_SECONDS

    def step(self, steps: int = 1) -> None:
        self.steps += steps
        if self.steps > limits.TEMPLATE_STEPS:
            raise PastLimit(f"loops or calls more than the limit of {limits.TEMPLATE_STEPS:,} times")

    def charge(self, value: Any) -> Any:
        self.size += len(value) if isinstance(value, str) else _size(value)
        _check_size(self.size, _ALL_VALUES)
        if time.process_time() > self.ends:
            raise PastLimit(f"runs for longer than the limit of {limits.TEMPLATE_SECONDS} second")
        return value


_budget: ContextVar[_Budget] = ContextVar("budget")


def render(source: str, values: Mapping[str, object]) -> str:
    template = _compiled(source)
    _budget.set(_Budget())
    text = template.render(values)
    _check_size(len(text))
    return text


def explain(error: Exception, values: Mapping[str, object]) -> tuple[str, int]:
    """Return a sentence about an error that `render` raised, and the error's line in the template."""
    if isinstance(error, jinja2.TemplateSyntaxError):
        return f"The text {_explain_syntax_error(error.message or '', values)}", error.lineno
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == "<template>"]
    return f"The text {_explain_runtime_error(error, values)}", (lines[-1] if lines else 1) or 1


def _explain_syntax_error(message: str, values: Mapping[str, object]) -> str:
    """Reword Jinja's syntax error, whose talk of tokens would mean nothing to a user."""
    if message == _NO_OTHER_FILES:
        return message
    if name := re.search(r"No (?:filter|test) named '(\w+)'", message):
        return f"uses '{shortened(name[1])}', which is not known here.{suggestion(name[1], _FILTERS.split())}"
    example = "{{ " + next(iter(values), "name") + " }}"
    return f"has braces that cannot be read. Take them out, or close each pair round a name, as in {example}."


def _explain_runtime_error(error: Exception, values: Mapping[str, object]) -> str:
    if isinstance(error, PastLimit):
        return f"{error}."
    if isinstance(error, RecursionError | SyntaxError):
        return "is nested deeper than the limit, or calls itself without end."
    if isinstance(error, SecurityError):
        return "reaches for something that it may not use; keep to the values that it is given."
    if name := re.fullmatch(r"'(\w+)' is undefined", str(error)):
        close = nearest(name[1], values)
        others = f"it can use {listed(values)}." if values else "take it out, with its braces."
        remedy = f"did you mean {close}?" if close else others
        return f"uses '{shortened(name[1])}', which has no value here; {remedy}"
    if isinstance(error, ZeroDivisionError):
        return "divides by zero."
    return "has something between its braces that cannot be worked out from the values there."


def _size(value: object) -> int:
    """Estimate how long `value` is when written out. A part that is held twice counts twice."""
    total, waiting = 0, [value]
    while waiting:
        item = waiting.pop()
        total += len(item) if isinstance(item, str) else 1
        if isinstance(item, int):
            _check_bits(item.bit_length())
        elif not isinstance(item, str) and isinstance(item, Sequence | MappingView):
            waiting += item  # type: ignore[arg-type]
        elif isinstance(item, Mapping):
            waiting += item.items()
        _check_size(total + len(waiting))
    return total


def _check_size(size: float, most: int = limits.TEMPLATE_OUTPUT) -> None:
    if size > most:
        raise PastLimit(f"makes more text than the limit of {limits.TEMPLATE_OUTPUT:,} characters")


def _check_bits(bits: int) -> None:
    if bits > _NUMBER_BITS:
        raise PastLimit(f"makes a number past the limit of {_NUMBER_BITS} bits")


def _guarded(name: str, operands: list[Any], work: Callable[[], object]) -> object:
    """Do the `work` of an operator, filter, test or call, unless it could take much time or memory.

    At worst, as in `replace`, `join` and `*`, the cost is the product of the two largest operands' sizes.
    `operands[0]` is the left operand, the filtered value, or the object of a method.
    """
    sizes = list(map(_size, operands))
    if name in _TAKE_A_SIZE:
        arguments = operands if name == "*" else operands[1:]
        sizes += [abs(each) for each in arguments if isinstance(each, int)]
    *_, second, largest = sorted([1, 1, *sizes])
    _check_size(largest)
    _check_size(largest * second, _ALL_VALUES)
    if name in _TAKE_A_FORMAT and isinstance(operands[0], str):
        widths = [width for field in _WIDTH.findall(operands[0]) for width in field if width]
        _check_size(sum(map(float, widths)))  # a ValueError for a * or a name, which would hide a width
    if name == "sum" and not all(isinstance(each, int | float | str) for each in operands[1:]):
        raise SecurityError  # adding up lists takes quadratic time
    result = work()
    return _budget.get().charge(list(result) if isinstance(result, Iterator) else result)


@functools.lru_cache(maxsize=512)
def _compiled(source: str) -> jinja2.Template:
    if len(source) > limits.TEMPLATE_LENGTH:
        raise PastLimit(f"is longer than the limit of {limits.TEMPLATE_LENGTH:,} characters")
    tree = _Metering().visit(_SANDBOX.parse(source))
    return _SANDBOX.from_string(tree.set_environment(_SANDBOX))


class _Metering(NodeTransformer):
    """A tree rewrite that sends every value, and each loop's items, through a filter that counts them."""

    def visit_Output(self, node: nodes.Output) -> nodes.Output:
        """Turn plain text into constants, so that Jinja passes all output to `_charge_output`."""
        for index, part in enumerate(node.nodes):
            if isinstance(part, nodes.TemplateData):
                node.nodes[index] = nodes.Const(part.data, lineno=part.lineno)
            elif not isinstance(part, nodes.Name):
                node.nodes[index] = self.visit(part)
        return node

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        if isinstance(node, _OTHER_FILES):
            raise jinja2.TemplateSyntaxError(_NO_OTHER_FILES, node.lineno)
        super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = nodes.Filter(node.iter, "each turn", [], [], None, None, lineno=node.lineno)
        is_value = isinstance(node, nodes.Expr) and getattr(node, "ctx", "load") == "load"
        if is_value and not isinstance(node, nodes.Slice | nodes.NSRef | nodes.Filter | nodes.Call):
            return nodes.Filter(node, "each value", [], [], None, None, lineno=node.lineno)
        return node


# Filters that take the context are never worked out while compiling, when there is no budget yet.
@jinja2.pass_context
def _each_value(_: Context, value: object) -> object:
    return _budget.get().charge(value)


@jinja2.pass_context
def _each_turn(_: Context, items: Iterable[object]) -> list[object]:
    turns = list(items)
    _budget.get().step(len(turns))
    return turns


def _with_guard(name: str, call: Callable[..., object]) -> Any:
    """Wrap a filter or a test, which `call` runs by its name."""

    @jinja2.pass_context
    def run(context: Context, subject: object, *args: object, **kwargs: object) -> object:
        operands = [subject, *args, *kwargs.values()]
        return _guarded(name, operands, lambda: call(name, subject, args, kwargs, context))

    return run


@jinja2.pass_context
def _charge_output(_: Context, value: object) -> object:
    if callable(value) and not isinstance(value, jinja2.Undefined):
        raise SecurityError
    return _budget.get().charge(str(value))


class _Namespace(jinja2.utils.Namespace):
    def __repr__(self) -> str:
        """Leave out the content: nested namespaces could make it huge."""
        return "namespace"


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**", "%"))

    def __init__(self) -> None:
        super().__init__(undefined=jinja2.StrictUndefined, optimized=False, finalize=_charge_output)
        self.trim_blocks = self.lstrip_blocks = self.keep_trailing_newline = True
        plain = self.overlay()
        self.tests = {name: _with_guard(name, plain.call_test) for name in plain.tests}
        self.filters = {name: _with_guard(name, plain.call_filter) for name in _FILTERS.split()}
        self.filters |= {"each turn": _each_turn, "each value": _each_value}
        self.globals = {"range": range, "namespace": _Namespace}

    def make_globals(self, d: object) -> dict[str, Any]:
        """Use a plain dict: copying Jinja's ChainMap takes longer than rendering a short template."""
        return self.globals

    def wrap_str_format(self, value: Any) -> None:
        """Leave `str.format` unwrapped, so that it is refused like any other method that is not listed."""

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if callable(value):
            is_ours = type(obj).__module__.startswith("huddle.") or isinstance(obj, LoopContext)
            is_listed = isinstance(obj, Sequence | Mapping) and attr in _METHODS.split()
            if not (is_ours or is_listed):
                return False
        return not isinstance(obj, Macro) and super().is_safe_attribute(obj, attr, value)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        work = functools.partial(super().call_binop, context, operator, left, right)
        if operator == "**" and isinstance(left, int) and isinstance(right, int):
            _check_bits((left.bit_length() - 1) * right)
        is_arithmetic = isinstance(left, int | float) and isinstance(right, int | float)
        return work() if is_arithmetic else _guarded(operator, [left, right], work)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        _budget.get().step()
        operands = [getattr(function, "__self__", ""), *args]
        operands += [value for name, value in kwargs.items() if not name.startswith("_")]  # Jinja adds those
        work = functools.partial(super().call, context, function, *args, **kwargs)
        return _guarded(getattr(function, "__name__", ""), operands, work)


_SANDBOX = _Sandbox()
