"""Demand, and the business day."""
