"""The property `keeps-secrets`: no seat is shown what the model keeps from it."""
