"""Writes a PDF, for the command and the pages alike.

A host adds what needs a library: it decodes pictures, and compresses each object.
"""
