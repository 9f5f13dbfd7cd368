"""Make the JavaScript's types for the socket's messages from the Python structs. `--check` only compares."""

import argparse
import difflib
import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import get_args

from msgspec import inspect

from games.core.protocol.inbound import Inbound
from games.core.protocol.outbound import Hand, Outbound

TARGET = Path(__file__).parent.parent / "frontend/static/js/game/types.js"
HEADER = "// The socket's messages. `make types` writes this file from games/core/protocol/, so change it there.\n"


class Typedefs:
    """Collect the JSDoc types of some structs, and of every struct that they hold."""

    def __init__(self) -> None:
        self.blocks: list[list[str]] = []
        self._classes: dict[str, type] = {}

    def add_union(self, name: str, union: object, *, may_omit_defaults: bool) -> None:
        members = [self.spell(inspect.type_info(member), may_omit_defaults) for member in get_args(union)]
        self.blocks.append([f"@typedef {{{' | '.join(members)}}} {name}"])

    def spell(self, kind: inspect.Type, may_omit_defaults: bool = False) -> str:
        match kind:
            case inspect.NoneType():
                return "null"
            case inspect.BoolType():
                return "boolean"
            case inspect.IntType() | inspect.FloatType():
                return "number"
            case inspect.CustomType() if issubclass(kind.cls, int):
                return "number"
            case inspect.StrType():
                return "string"
            case inspect.LiteralType():
                return _one_of(kind.values)
            case inspect.EnumType():
                return _one_of(member.value for member in kind.cls)
            case inspect.UnionType():
                return " | ".join(self.spell(member, may_omit_defaults) for member in kind.types)
            case inspect.VarTupleType() | inspect.ListType():
                item = self.spell(kind.item_type, may_omit_defaults)
                return f"({item})[]" if "|" in item else f"{item}[]"
            case inspect.DictType():
                return f"Record<{self.spell(kind.key_type)}, {self.spell(kind.value_type, may_omit_defaults)}>"
            case inspect.StructType() if not kind.array_like:
                return self._define(kind, may_omit_defaults)
        raise TypeError(f"There is no JavaScript type yet for {kind}.")

    def _define(self, struct: inspect.StructType, may_omit_defaults: bool) -> str:
        name = struct.cls.__name__
        if name in self._classes:
            if self._classes[name] is not struct.cls:
                raise TypeError(f"Two structs are called {name}.")
            return name
        self._classes[name] = struct.cls
        lines = [f"@typedef {{object}} {name}"]
        if struct.tag is not None:
            lines.append(f"@property {{{json.dumps(struct.tag)}}} {struct.tag_field}")
        for field in struct.fields:
            is_optional = may_omit_defaults and not field.required
            key = f"[{field.encode_name}]" if is_optional else field.encode_name
            lines.append(f"@property {{{self.spell(field.type, may_omit_defaults)}}} {key}")
        self.blocks.append(lines)
        return name


def _one_of(values: Iterable[object]) -> str:
    return " | ".join(json.dumps(value) for value in values)


def source() -> str:
    typedefs = Typedefs()
    typedefs.spell(inspect.type_info(Hand))  # what a seat and the news of a hand have in common
    typedefs.add_union("Outbound", Outbound, may_omit_defaults=False)
    typedefs.add_union("Inbound", Inbound, may_omit_defaults=True)
    comments = ["/**\n" + "".join(f" * {line}\n" for line in block) + " */\n" for block in typedefs.blocks]
    return "\n".join([HEADER, *comments, "export {};\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    wanted = source()
    if not parser.parse_args().check:
        TARGET.write_text(wanted)
        return
    found = TARGET.read_text()
    if found != wanted:
        difference = difflib.unified_diff(found.splitlines(), wanted.splitlines(), "JavaScript", "Python", lineterm="")
        sys.exit("\n".join([*difference, f"{TARGET.name} differs from the Python structs. Run `make types`."]))


if __name__ == "__main__":
    main()
