class InputError(ValueError):
    """A fault in what the user gave us. Its message names the cause, and is shown as it is."""
