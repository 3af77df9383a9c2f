"""Reading files, with a file and line for every fault, and writing them safely."""
