"""Counts a PRISM model's states with Storm, and fails if one is bad. Its arguments are the file, and sparse or dd."""

import json
import sys

import stormpy

# Sylvan clears all that it is given, so the 4,096 that it takes unless told would slow the small models.
MEGABYTES = 1024


def count(file: str, engine: str) -> int:
    program = stormpy.parse_prism_program(file)
    if engine == "sparse":
        model = stormpy.build_model(program)
        bad = model.labeling.get_states("bad").get_number_of_set_bits() > 0
    else:
        environment = stormpy.Environment()
        sylvan = environment.dd().sylvan()
        sylvan.number_of_threads, sylvan.maximal_memory = 1, MEGABYTES
        model = stormpy.build_symbolic_model(program, environment=environment)
        # The diagram of no states is a single node.
        bad = model.get_states(program.get_label_expression("bad")).node_count > 1
    if bad:
        sys.exit("Storm reached a bad state.")
    return model.nr_states


if __name__ == "__main__":
    print(json.dumps({"count": count(*sys.argv[1:])}))
