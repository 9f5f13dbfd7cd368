import subprocess
from graphlib import CycleError

import pytest

from golfsite.static_files import bundling


def run(**files):
    script = bundling.script("js/main.js", lambda path: files[path.removeprefix("js/").removesuffix(".js")])
    return subprocess.run(["node", "-"], input=script, capture_output=True, text=True, check=True).stdout.split()


def test_a_module_runs_once_and_before_those_that_import_it():
    printed = run(
        main='import { twice } from "./a.js";\nimport { n as count } from "./b.js";\nconsole.log(twice(), count);\n',
        a='import { n } from "./b.js";\nexport function twice() {\n  return 2 * n;\n}\n',
        b='console.log("b");\nexport const n = 21;\n',
    )
    assert printed == ["b", "42", "21"]


def test_each_module_keeps_its_own_names():
    main = 'import { get } from "./a.js";\nconst root = 1;\nconsole.log(root, get());\n'
    assert run(main=main, a="const root = 2;\nexport const get = () => root;\n") == ["1", "2"]


@pytest.mark.parametrize(
    "source",
    [
        "export default 1;",
        "export let n = 1;",
        'import * as a from "./a.js";',
        'import { b } from "./a.js";',
        'import("./a.js");',
        "await 1;",
        "const text = `\n// kept\n`;",
    ],
)
def test_a_form_that_it_cannot_keep_is_refused(source):
    with pytest.raises(ValueError, match="cannot be bundled"):
        run(main=source, a="export const a = 1;")


def test_a_circle_of_imports_is_refused():
    with pytest.raises(CycleError):
        run(
            main='import { a } from "./a.js";\nexport const b = 1;',
            a='import { b } from "./main.js";\nexport const a = 1;',
        )


def test_a_style_sheet_has_its_imports_in_their_order():
    files = {"css/page.css": '/* All. */\n@import "b.css";\n@import "a.css";\n', "css/a.css": "a{}", "css/b.css": "b{}"}
    assert bundling.style_sheet("css/page.css", files.get).split() == ["b{}", "a{}"]
