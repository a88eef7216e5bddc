"""From the sources on a command line to an exam's versions, and to a folder of files."""
