"""Usage: tables.py STUB HEADER

Writes the native module's tables of methods, with their parameters and docstrings, as macros. So
the stub says them once, for type checkers and for help() alike.
"""

import ast
import json
import sys
from pathlib import Path


def parameters_of(function: ast.FunctionDef) -> list[ast.arg]:
    return [each for each in function.args.args if each.arg not in ("self", "cls")]


def docstring(name: str, function: ast.FunctionDef, text: str | None, first: list[str]) -> str:
    """A C string that starts with the signature, where inspect looks for it."""
    names = [each.arg for each in parameters_of(function)]
    for place, default in enumerate(reversed(function.args.defaults), 1):
        names[-place] += f"={ast.unparse(default)}"
    return json.dumps(f"{name}({', '.join(first + names)})\n--\n\n{text}")


def macros(owner: str, scope: ast.Module | ast.ClassDef) -> list[str]:
    lines, methods, properties = [], [], []
    for function in (node for node in scope.body if isinstance(node, ast.FunctionDef)):
        name, text = function.name, ast.get_docstring(function)
        decorators = list(map(ast.unparse, function.decorator_list))
        c_name = f"{owner}_{name.strip('_')}"
        names = [json.dumps(each.arg) for each in parameters_of(function)]
        if name == "__init__":
            doc = docstring(owner, function, ast.get_docstring(scope), [])
            lines += [f"#define {owner}_DOC {doc}",
                      f"#define {owner}_KEYWORDS (char *[]){{{', '.join(names)}, NULL}}"]
        elif text is None:  # A slot or a member of the type.
            continue
        elif "property" in decorators:
            properties.append(f'{{"{name}", {c_name}, NULL, {json.dumps(text)}, NULL}}')
        else:
            required = len(names) - len(function.args.defaults)
            flags = "METH_FASTCALL | METH_KEYWORDS" + " | METH_CLASS" * len(decorators)
            first = ["$module" if owner == "module" else "$type" if decorators else "$self", "/"]
            lines.append(f'#define {c_name}_SIGNATURE {{"{name}", {required}, {len(names)}, '
                         f"{{{', '.join(names) or 'NULL'}}}}}")
            methods.append(f'{{"{name}", (PyCFunction)(void (*)(void)){c_name}, {flags}, '
                           f"{docstring(name, function, text, first)}}}")
    return [*lines, f"#define {owner}_METHODS {{{', '.join([*methods, '{0}'])}}}",
            f"#define {owner}_PROPERTIES {{{', '.join([*properties, '{0}'])}}}"]


def main(stub: str, header: str) -> None:
    module = ast.parse(Path(stub).read_text("utf-8"))
    lines = macros("module", module)
    for node in module.body:
        if isinstance(node, ast.ClassDef):
            lines += macros(node.name, node)
    Path(header).write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
