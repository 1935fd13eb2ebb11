"""Writes a PDF, for the command and the pages alike.

A host does what needs a library: it decodes pictures, and compresses each stream.
"""
