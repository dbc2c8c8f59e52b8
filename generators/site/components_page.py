"""The page that lists a game's components, and says which are stand-ins."""

from rulewright.generators.site.pages import GamePages
from rulewright.generators.view.looks import Looks


def add_components(pages: GamePages, looks: Looks | None) -> None:
    """A value that a setting replaced is shown as a stand-in, whatever it was before."""
    listed = []
    for name, component in pages.contents.components.items():
        entry = {"name": name, **component}
        if looks and (value := looks.model.game.component(name, object)) != component["value"]:
            entry |= {"value": value, "stand-in": "It was set for this build."}
        listed.append(entry)
    if listed:
        pages.add_page("components", components=listed)
