"""Reading YAML files, with the place of every value and of every fault."""
