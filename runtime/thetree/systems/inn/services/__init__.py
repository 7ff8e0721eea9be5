"""Queues, and the services that guests pay for."""
