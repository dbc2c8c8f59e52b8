"""The Jinja environment of the site's pages. Everything is escaped unless a template says otherwise."""

import json
import re
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from rulewright.generators.view.looks import capital, in_words

SITE = Path(__file__).resolve().parents[2] / "site"
# MkDocs takes a line that starts so for code, with any attributes that it names, even inside HTML. It first drops
# these control characters.
_FENCE = re.compile(r"(?<=[\n\r\x02\x03])[`~]")


def render(template: str, **context: Any) -> str:
    text = _ENVIRONMENT.get_template(template).render(context)
    return _FENCE.sub(_as_entity, text) if template.endswith(".md.jinja") else text


def data_script(data: object, name: str = "rulewrightData") -> str:
    """A script, unlike JSON, loads from disk too. JSON.parse keeps a key such as __proto__ a mere key."""
    return f"window.{name} = JSON.parse({json.dumps(json.dumps(data, separators=(',', ':')))});\n"


def for_theme(text: str) -> str:
    """A title for the theme, which escapes nothing and, in places, unescapes."""
    return text.translate(str.maketrans('<>"&', "\u2039\u203a\u201d\uff06"))


def _as_entity(found: re.Match[str]) -> str:
    return f"&#{ord(found[0])};"


def _as_heading(text: str) -> Markup:
    """Text for a Markdown heading, in which no character means anything."""
    return Markup(re.sub(r"[^\w ,.'?!-]|_", _as_entity, " ".join(text.split())))


_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.FileSystemLoader(SITE / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    # Markdown writes an id as {#id}, which is how Jinja's comments usually start.
    comment_start_string="{/*",
    comment_end_string="*/}",
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.filters |= {"heading": _as_heading, "words": in_words, "capital": capital, "for_theme": for_theme}
_ENVIRONMENT.filters["as_yaml"] = lambda text: Markup(json.dumps(" ".join(text.split()), ensure_ascii=False))
