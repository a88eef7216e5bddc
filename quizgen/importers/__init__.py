"""Reading teachers' existing question banks: one module a format, listed in `readers.READERS`."""
