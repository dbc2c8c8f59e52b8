"""What any CSV that we write needs, to be safe to open."""


def not_a_formula(cell: str) -> str:
    return f"'{cell}" if cell.lstrip().startswith(tuple("=+-@\uff1d\uff0b\uff0d\uff20")) else cell
