"""The predictions calculator: its speed beside pandas and scikit-learn, and at its limits."""
