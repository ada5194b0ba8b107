import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
def test_a_pages_examples_run_as_one_script(page, tmp_path):
    (tmp_path / "page.py").write_text("\n".join(blocks(page, "python")), "utf-8")
    result = subprocess.run([sys.executable, "page.py"], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "failed in episode" not in result.stderr


def test_commands_in_the_docs_use_options_that_exist():
    used = {}
    for block in (block for page in PAGES for block in blocks(page, "sh")):
        for words in (shlex.split(line, comments=True) for line in block.replace("\\\n", "").splitlines()):
            if words[:1] == ["sysid-bench"]:
                used.setdefault(words[1], set()).update(word for word in words if word.startswith("--"))
    assert {"run", "train", "reproduce"} <= set(used)
    for command, options in used.items():
        help = subprocess.check_output([sys.executable, "-m", "sysid_bench", command, "--help"], text=True)
        assert options <= set(re.findall(r"--[\w-]+", help))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
