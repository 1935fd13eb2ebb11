"""Writes drawings as PNG and PDF."""
