"""Spreadsheets of a pack's texts and translations, out and back."""
