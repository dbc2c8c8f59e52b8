"""`rulewright diagram`: draws the board and the turn machine."""

from pathlib import Path

from rulewright.cli.options import GameName, OutputFolder, Run


def diagram(run: Run, game: GameName, output: OutputFolder = Path("build/diagrams")) -> None:
    """Draw the board and the turn machine, as SVG, DOT and GraphML.

    Example: rulewright diagram beanstalk -o pictures
    """
    from rulewright.common.files import write_generated
    from rulewright.generators.diagrams.diagrams import MARK, diagrams
    from rulewright.generators.view.view_file import read_looks
    from rulewright.model.runtime.machine import read_machine

    looks = read_looks(run.load(game))
    drawn = diagrams(looks, read_machine(looks.model))
    files = {output / name: text for each in drawn for name, text in each.files().items()}
    write_generated(files, MARK, overwrite=run.overwrite)
    run.report({"files": list(map(str, files))}, [f"Wrote {path}" for path in files])
