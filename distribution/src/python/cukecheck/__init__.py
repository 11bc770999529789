"""Holds the cukecheck command and its Java runtime."""
