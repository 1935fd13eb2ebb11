"""What the pages call. Arguments and answers are JSON values."""
