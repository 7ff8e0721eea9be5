"""Guests, from their arrival to their leaving."""
