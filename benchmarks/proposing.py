"""Shows what finding questions adds to a usual audit: python -m benchmarks.proposing GAME..."""

import sys

from benchmarks.measuring import rulewright


def main() -> None:
    for game in sys.argv[1:]:
        whole, finding = (rulewright("audit", game, "--jobs", "1", *flags).cpu for flags in ([], ["--proposed"]))
        print(f"{game}: {finding:.0f} s of the {whole:.0f} s of CPU, which adds {finding / (whole - finding):.2f}")


if __name__ == "__main__":
    main()
