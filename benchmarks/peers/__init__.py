"""Our engines beside SPIN, Storm and OpenSpiel, on the same work. docs/benchmarks.md gives the method."""
