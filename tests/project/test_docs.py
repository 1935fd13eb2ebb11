"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest
from checks import call

import hedgerow

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
EXAMPLE = re.compile(
    r"```python\n((?s:.*?))```|^hedgerow ((?:maze|book|site|net|stream|solve) .*)", re.MULTILINE
)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
@pytest.mark.heavy
def test_a_page_of_the_manual(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = page.read_text(encoding="utf-8")
    for spec in re.findall(r"```toml\n(.*?)```", text, re.DOTALL):
        Path("garden.toml").write_text(spec, encoding="utf-8")
    for code, line in EXAMPLE.findall(text):
        if code:
            exec(code, {})
        else:
            assert call(*shlex.split(line, comments=True)).returncode == 0, line
    for sample in re.findall(r'```json\n(\{"format": "hedgerow-maze".*?)```', text, re.DOTALL):
        Path("sample.json").write_text(sample)
        hedgerow.load("sample.json")
    for link in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]+)', text):
        assert (page.parent / link).exists(), link
