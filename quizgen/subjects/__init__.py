"""The subjects: each gives templates its functions and slips, and has a bank."""
