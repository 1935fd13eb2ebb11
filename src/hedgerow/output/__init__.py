"""Writers and readers of files. Each imports its libraries only when it is used."""
