"""Systems that run what writers script."""
