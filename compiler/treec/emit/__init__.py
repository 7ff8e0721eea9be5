"""The event graph and the balance report, as text and as pages."""
