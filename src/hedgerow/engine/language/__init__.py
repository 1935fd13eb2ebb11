"""The languages, and the words on a sheet."""
