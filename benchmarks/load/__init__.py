"""The server under load, on loopback. Run `python -m benchmarks.load --help` in the checkout."""
